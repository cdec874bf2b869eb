// Compiles the schemas to validators, then bundles the command (which is also the server) and the VS Code client.
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { noticesFor } from './notices.mjs';

const SCHEMAS = { flux: 'flux', spoutConfig: 'spout-config', sensor: 'metron-sensor', settings: 'storm-flux' };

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

/** Leaves a folder's code, with its libraries, to a bundle that is loaded on first use. */
const separate = (name) => ({
  name: `separate-${name}`,
  setup: (bundler) =>
    bundler.onResolve({ filter: new RegExp(`/${name}/index$`) }, () => ({ path: `./${name}.js`, external: true })),
});

/** The protocol's libraries require these for transports that we do not use. */
const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(crypto|child_process)$/ }, ({ path }) => ({ path, namespace: 'lazy' }));
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require('node:${path}')[name] });`,
    }));
  },
};

rmSync('dist', { recursive: true, force: true });
compileValidators();
cpSync('server/src/host/classpath/signatures.tsv', 'dist/signatures.tsv');
const bundles = await Promise.all([
  build({
    ...common,
    entryPoints: ['server/src/cli/main.ts'],
    outfile: 'dist/main.js',
    plugins: [separate('cluster'), separate('jars'), separate('layout'), lazyBuiltins],
    // The launcher compiles it as it is. Adding Node's wrapper there would copy the text.
    banner: { js: '(function (exports, require, module, __filename, __dirname) {' },
    footer: { js: '})' },
    // The build of `yaml` for Node reads process.env for every token, and cannot be tree-shaken.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    supported: { 'dynamic-import': false },
  }),
  build({ ...common, entryPoints: ['server/src/cluster/index.ts'], outfile: 'dist/cluster.js' }),
  build({ ...common, entryPoints: ['server/src/host/jars/index.ts'], outfile: 'dist/jars.js' }),
  build({ ...common, entryPoints: ['server/src/features/graph/layout/index.ts'], outfile: 'dist/layout.js' }),
  build({ ...common, entryPoints: ['client/webview/graph.ts'], outfile: 'dist/graph.js', platform: 'browser', target: 'es2024' }),
  build({ ...common, entryPoints: ['client/src/extension.ts'], outfile: 'dist/extension.js', external: ['vscode'] }),
]);
const launcher = await build({
  ...common,
  entryPoints: ['server/src/cli/launcher.ts'],
  outfile: 'dist/storm-flux.js',
  banner: { js: '#!/usr/bin/env node' },
  define: { BUNDLE_HASH: JSON.stringify(createHash('sha256').update(readFileSync('dist/main.js')).digest('hex').slice(0, 16)) },
});
chmodSync('dist/storm-flux.js', 0o755);
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  noticesFor([...bundles, launcher].flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
