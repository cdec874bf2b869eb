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

export default tseslint.config(
  { ignores: ['dist', '.cache', '.vscode-test', '**/target', 'server/src/schema/validators.js'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['client/**/*.ts', 'server/src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
    },
  },
  core.map((layer, index) =>
    forbid(`server/src/${layer}/**`, layers([...core.slice(index + 1), ...adapters, ...entryPoints]), inputOutput),
  ),
  adapters.map((layer) => forbid(`server/src/${layer}/**`, layers(['rules', 'lint', 'features', ...entryPoints]))),
  forbid('client/**', { regex: 'server/src/(?!lsp/[\\w-]*protocol$)', message: 'The client holds no Storm logic.' }),
);
