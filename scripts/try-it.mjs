// Builds, packages and installs the extension, and opens the examples. Without VS Code, checks them in the terminal.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

// On Windows, npm and code are batch files, which need a shell.
const run = (command, args, stdio = 'inherit') =>
  spawnSync(command, args, { stdio, shell: process.platform === 'win32' }).status === 0;

if (!run('npm', ['run', '--silent', 'package'])) process.exit(1);

if (run('code', ['--version'], 'ignore')) {
  const opened =
    run('code', ['--install-extension', 'storm-flux.vsix', '--force']) &&
    run('code', ['examples', 'examples/orders/orders.flux']);
  process.exit(opened ? 0 : 1);
}

console.log('\nThere is no `code` command on PATH, so here are the examples, checked in the terminal:\n');
const checked = run('node', ['dist/storm-flux.js', 'check', 'examples']);
console.log(`\nThe extension is ${resolve('storm-flux.vsix')}. In VS Code, run "Extensions: Install from VSIX...".`);
process.exit(checked ? 0 : 1);
