// Builds on install. For `npm install --global GIT_URL`, npm passes --global on to the install that should fetch the
// build tools, so they are missing and have to be fetched here.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild'))
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
await import('./build.mjs');
