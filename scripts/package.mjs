// Packs the built extension as storm-flux.vsix.
import { createVSIX } from '@vscode/vsce';
import { readFileSync, writeFileSync } from 'node:fs';
import { extensionPage } from './extension-page.mjs';

const PAGE = 'dist/extension-page.md';

// With a public repository, vsce points the README's own pictures and links at it.
const { repository } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!repository) writeFileSync(PAGE, extensionPage());
await createVSIX({
  packagePath: 'storm-flux.vsix',
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: Boolean(repository),
  readmePath: repository ? 'README.md' : PAGE,
});
