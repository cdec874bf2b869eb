import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extensionPage } from '../../scripts/extension-page.mjs';
import { noticesFor } from '../../scripts/notices.mjs';
import { folderWith, REPOSITORY } from '../support/folder';

describe('the third-party notices', () => {
  it('are built for the libraries of every bundle, and not for our tools', () => {
    const notices = readFileSync(join(REPOSITORY, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['yaml', 'ajv', 'kafkajs', 'node-stream-zip', 'vscode-languageclient', '@dagrejs/graphlib'])
      assert.match(notices, new RegExp(`^${name} \\d[^=]+Copyright`, 'm'));
    assert.doesNotMatch(notices, /^(?:mocha|esbuild) /m);
  });

  it('stop the build for a library with no licence', () => {
    const folder = folderWith({ 'node_modules/bare/package.json': '{ "name": "bare" }' }).replaceAll('\\', '/');
    assert.throws(() => noticesFor([`${folder}/node_modules/bare/index.js`]), /bare has no licence/);
  });
});

describe("the extension's page", () => {
  it('links only to the web and to its own sections', () => {
    const page = extensionPage((path) => readFileSync(join(REPOSITORY, path), 'utf8'));
    const targets = Array.from(page.replace(/^```[^]*?^```/gm, '').matchAll(/\]\((?!https?:)([^)]*)\)/g), ([, target]) => target);
    assert.ok(targets.length > 10);
    assert.deepEqual(
      targets.filter((target) => !page.includes(`<a id="${target.slice(1)}">`)),
      [],
    );
  });

  it('leaves code as it is', () => {
    const code = '```sh\n# not a heading\necho "[a](b.md)"\n```';
    assert.equal(
      extensionPage(() => code),
      code,
    );
  });
});
