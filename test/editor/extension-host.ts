// Runs a module beside the packaged extension: in a downloaded VS Code, or in code-server if CODE_SERVER_PREFIX is set.
import { runTests, runVSCodeCommand } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { startCodeServer, VSIX } from './code-server';

const extensionDevelopmentPath = join(REPOSITORY, '.cache', 'editor-harness');
const extensionTestsPath = join(extensionDevelopmentPath, 'suite.js');

async function inDownloadedEditor(workspace, env) {
  const profile = folderWith();
  const launchArgs = [`--extensions-dir=${join(profile, 'extensions')}`, `--user-data-dir=${join(profile, 'data')}`];
  await runVSCodeCommand(['--install-extension', VSIX, ...launchArgs]);
  await runTests({
    extensionDevelopmentPath,
    extensionTestsPath,
    extensionTestsEnv: env,
    launchArgs: [workspace, '--disable-workspace-trust', ...launchArgs],
  });
}

async function inCodeServer(workspace, env) {
  const { page, open, stop } = await startCodeServer({ env });
  try {
    let exited = false;
    await page.exposeFunction('codeAutomationLog', (_, args) => console.log(...args));
    await page.exposeFunction('codeAutomationExit', () => (exited = true));
    await open(workspace, { extensionDevelopmentPath, extensionTestsPath });
    await until('the editor suite to end', () => exited, 300_000);
  } finally {
    await stop();
  }
}

/** An extension host that is killed reports success, so the module must write RESULT_FILE, whose text is returned. */
export async function runInEditor(entryPoint, workspace) {
  cpSync(join(__dirname, 'harness'), extensionDevelopmentPath, { recursive: true });
  buildSync({
    entryPoints: [entryPoint],
    outfile: extensionTestsPath,
    bundle: true,
    platform: 'node',
    packages: 'external',
  });
  const env = { RESULT_FILE: join(folderWith(), 'result') };
  await (process.env.CODE_SERVER_PREFIX ? inCodeServer : inDownloadedEditor)(workspace, env);
  if (!existsSync(env.RESULT_FILE)) throw new Error('The run in the editor failed.');
  return readFileSync(env.RESULT_FILE, 'utf8');
}
