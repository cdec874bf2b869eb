// A real VS Code that needs no download: code-server, in headless Chromium, on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { packNeighbour } from './neighbours';

export const VSIX = join(REPOSITORY, 'storm-flux.vsix');

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'chat.disableAIFeatures': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Dark Modern',
  'editor.minimap.enabled': false,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
};

const BROWSER_FLAGS = [
  ...['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((feature) => `--disable-${feature}`),
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Installs the packaged extension into a fresh profile, and logs a browser page in. */
export async function startCodeServer({ env = {}, settings = {}, trustAll = true, neighbours = [] } = {}) {
  const prefix = process.env.CODE_SERVER_PREFIX;
  if (!prefix) throw new Error('Set CODE_SERVER_PREFIX to a conda environment that has code-server.');
  const home = mkdtempSync(join(tmpdir(), 'code-server-'));
  const password = randomUUID();
  mkdirSync(join(home, 'data', 'User'), { recursive: true });
  writeFileSync(join(home, 'data', 'User', 'settings.json'), JSON.stringify({ ...SETTINGS, ...settings }));
  writeFileSync(join(home, 'config.yaml'), `auth: password\npassword: "${password}"\n`);

  const node = join(prefix, 'bin', 'node');
  const options = { env: { ...process.env, ...env, HOME: home, TMPDIR: home, EXTENSIONS_GALLERY: '{}' } };
  const args = [
    join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js'),
    ...[
      '--config',
      join(home, 'config.yaml'),
      '--user-data-dir',
      join(home, 'data'),
      '--extensions-dir',
      join(home, 'extensions'),
    ],
    ...['--disable-telemetry', '--disable-update-check'],
  ];
  const beside = new Set([...neighbours, ...(process.env.NEIGHBOURS?.split(',') ?? [])]);
  const packages = [VSIX, ...(await Promise.all([...beside].map(packNeighbour)))];
  execFileSync(node, [...args, ...packages.flatMap((path) => ['--install-extension', path])], options);
  const serving = ['--bind-addr', '127.0.0.1:0', '--disable-proxy', ...(trustAll ? ['--disable-workspace-trust'] : [])];
  const server = spawn(node, [...args, ...serving], { ...options, detached: true });
  let output = '';
  let browser;
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (output += chunk));
  async function stop() {
    await browser?.close();
    process.kill(-server.pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const host = await until('code-server to listen', () => /listening on http:\/\/([\d.:]+)/.exec(output)?.[1], 60_000);
    const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath, args: BROWSER_FLAGS });
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(60_000);
    await page.request.post(`http://${host}/login`, { form: { password } });
    /** Opens a folder. The payload's values are paths. */
    const open = (folder, payload) => {
      const pairs = Object.entries(payload).map(([key, path]) => [key, `vscode-remote://${host}${path}`]);
      return page.goto(
        `http://${host}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(pairs))}`,
      );
    };
    return { page, open, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
