// Compiles the schemas to validators, then bundles the command (which is also the server) and the VS Code client.
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { noticesFor } from './notices.mjs';

const SCHEMAS = {
  flux: 'flux',
  spoutConfig: 'spout-config',
  sensor: 'metron-sensor',
  indexing: 'metron-indexing',
  settings: 'storm-flux',
};

function compileValidators() {
  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    inlineRefs: false,
    strictTypes: false,
    code: { source: true, esm: true },
  });
  ajv.addVocabulary(['x-since', 'x-expected', 'enumDescriptions']);
  for (const [name, file] of Object.entries(SCHEMAS))
    ajv.addSchema(JSON.parse(readFileSync(`schemas/${file}.schema.json`, 'utf8')), name);
  const exported = Object.fromEntries(Object.keys(SCHEMAS).map((name) => [name, name]));
  writeFileSync('server/src/schema/validators.js', standaloneCode(ajv, exported));
}

const common = {
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  // The extension and its server run on the Node inside VS Code, which is older than the command's.
  target: 'node22',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

/** What the server's source loads with `require` is a bundle of its own, under the same file name. */
const ownBundles = {
  name: 'own-bundles',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ kind, importer, path }) =>
      kind === 'require-call' && importer.endsWith('.ts') ? { path: `./${basename(path)}.js`, external: true } : undefined,
    ),
};

const server = (source, name = basename(source), options = {}) =>
  build({ ...common, entryPoints: [`server/src/${source}.ts`], outfile: `dist/${name}.js`, plugins: [ownBundles], ...options });

rmSync('dist', { recursive: true, force: true });
compileValidators();
cpSync('server/src/host/classpath/signatures.tsv', 'dist/signatures.tsv');
const bundles = await Promise.all([
  server('cli/launcher', 'storm-flux', { banner: { js: '#!/usr/bin/env node' } }),
  // The build of `yaml` for Node reads process.env for every token, and cannot be tree-shaken.
  server('cli/main', 'main', { alias: { yaml: './node_modules/yaml/browser/index.js' } }),
  server('cluster/clients'),
  server('cluster/snapshot'),
  server('host/classpath/jar'),
  build({ ...common, entryPoints: ['client/webview/graph.ts'], outfile: 'dist/graph.js', platform: 'browser', target: 'es2024' }),
  build({ ...common, entryPoints: ['client/src/extension.ts'], outfile: 'dist/extension.js', external: ['vscode'] }),
]);
chmodSync('dist/storm-flux.js', 0o755);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
