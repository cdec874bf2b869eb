import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Each layer of the server may import only those before it.
const core = [
  'words',
  'syntax',
  'schema',
  'model',
  'tuning',
  'catalogues',
  'sources',
  'secrets',
  'java',
  'frameworks',
  'rules',
  'project',
  'lint',
  'features',
];
const adapters = ['host', 'cluster'];
const entryPoints = ['lsp', 'cli'];

const layers = (names) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message: 'Imports run one way; see CONTRIBUTING.md.' });
const inputOutput = {
  regex: '^(node:(?!path$)|fs$|axios$|kafkajs$|vscode$|vscode-languageserver(/|$))',
  message: 'Only host, cluster and the entry points do I/O.',
};
const forbid = (files, ...patterns) => ({ files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } });

// What works on a topology's values must work for every source, so it sees no nodes and makes no edits.
const plain = [
  '{model,tuning,catalogues}/**',
  'features/{graph/**,hover/sizes.ts,live/text.ts,live/hover.ts}',
  'rules/{acking/**,parallelism/**,time/**,live/**,setting-problems.ts}',
];
const aboutText = String.raw`ImportDeclaration[source.value=/\u002F(sources\u002F|text-fixes$|syntax\u002F(?!(source|scalars|memo)$))/]`;
const topologyRule = 'Program:has(Property[key.name=/^(topology|kafka)$/][method=true])';
const spreadLiteral = { selector: 'ObjectExpression > SpreadElement > ObjectExpression', message: 'Write these properties out.' };
const forbidText = (selector) => ({
  'no-restricted-syntax': [
    'error',
    spreadLiteral,
    { selector, message: 'This knows no nodes and no edits; see CONTRIBUTING.md.' },
  ],
});

export default tseslint.config(
  { ignores: ['dist', '.cache', '.vscode-test', '**/target', 'server/src/schema/validators.js'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-restricted-syntax': ['error', spreadLiteral] } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['client/**/*.ts', 'server/src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
    },
  },
  core.map((layer, index) =>
    forbid(`server/src/${layer}/**`, layers([...core.slice(index + 1), ...adapters, ...entryPoints]), inputOutput),
  ),
  // A framework's rules lie in its folder, and belong to the layer of the rules.
  forbid(
    'server/src/frameworks/*/rules/**',
    layers([...core.slice(core.indexOf('rules') + 1), ...adapters, ...entryPoints]),
    inputOutput,
  ),
  adapters.map((layer) => forbid(`server/src/${layer}/**`, layers(['rules', 'lint', 'features', ...entryPoints]))),
  { files: ['server/src/rules/**'], rules: forbidText(`${topologyRule} > ${aboutText}`) },
  {
    files: plain.map((files) => `server/src/${files}`),
    // The files of a project, and the graph's way in from them.
    ignores: ['server/src/model/project.ts', 'server/src/features/graph/index.ts'],
    rules: forbidText(aboutText),
  },
  forbid('client/**', { regex: 'server/src/(?!lsp/[\\w-]*protocol$)', message: 'The client holds no Storm logic.' }),
);
