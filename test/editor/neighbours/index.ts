// Small extensions that play the ones which ours is installed beside.
import { createVSIX } from '@vscode/vsce';
import { buildSync } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';

export const neighbourFolder = (name) => join(__dirname, name);

/** Gives the path of a .vsix. */
export async function packNeighbour(name) {
  const source = join(neighbourFolder(name), 'extension.ts');
  const cwd = folderWith({ 'package.json': readFileSync(join(neighbourFolder(name), 'package.json')), '.vscodeignore': '' });
  if (existsSync(source))
    buildSync({
      entryPoints: [source],
      outdir: cwd,
      bundle: true,
      minify: true,
      platform: 'node',
      external: ['vscode'],
      define: { SERVER: JSON.stringify(require.resolve('yaml-language-server/out/src/server.js')) },
    });
  const packagePath = join(cwd, `${name}.vsix`);
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}
