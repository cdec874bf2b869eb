// Runs the main bundle from V8's code cache, since compiling it is most of the time to a first result.
// Node 22 has this built in, as module.enableCompileCache, but Node 20 does not.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** A hash of the main bundle, set by the build. V8 itself checks only the source's length. */
declare const BUNDLE_HASH: string;

/** The cache holds the functions that have run. A short session still leaves one, and a longer one a fuller one. */
const SAVE_AFTER_MS = [500, 5000];

const isServer = process.argv[2] === 'lsp';
const bundle = join(__dirname, 'main.js');
const cache = join(__dirname, `${BUNDLE_HASH}-${process.versions.v8}-${process.arch}-${isServer ? 'server' : 'command'}.cache`);

/** The cache is only ever a help: a folder that cannot be written, say, must not stop the command. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// A code cache is valid only under the flags that it was written with, and that goes for Node's own modules too.
void process.stdout;
// Optimising costs time and memory that a short check never earns back, so it is left to code that stays hot.
setFlagsFromString(
  process.versions.v8.startsWith('11.') ? '--interrupt-budget=1000000' : '--invocation-count-for-turbofan=40000',
);

const script = new Script(readFileSync(bundle, 'utf8'), { filename: bundle, cachedData: attempt(readCache) });

/** V8 crashes on damaged data, so the file holds it twice. Comparing the copies is quicker than loading a library to hash one. */
function readCache(): Buffer | undefined {
  const bytes = readFileSync(cache);
  const data = bytes.subarray(0, bytes.length >> 1);
  return data.equals(bytes.subarray(data.length)) ? data : undefined;
}

function saveCache(): void {
  const draft = `${cache}.${process.pid}`;
  attempt(() => {
    const data = script.createCachedData();
    writeFileSync(draft, Buffer.concat([data, data]));
    renameSync(draft, cache);
  });
  attempt(() => rmSync(draft, { force: true }));
}

/** A server keeps little of what each edit allocates, so a heap that grows eagerly only takes memory. */
function keepHeapSmall(isOn: boolean): void {
  setFlagsFromString(`--semi-space-growth-factor=${isOn ? 1 : 2}`);
  setFlagsFromString(`--heap-growing-percent=${isOn ? 30 : 0}`);
}

const isCached = script.cachedDataRejected === false;
(script.runInThisContext() as (...args: unknown[]) => void)(exports, require, module, bundle, __dirname);
if (isServer) setImmediate(keepHeapSmall, true);
if (!isCached && isServer) {
  for (const delay of SAVE_AFTER_MS) setTimeout(() => [keepHeapSmall(false), saveCache(), keepHeapSmall(true)], delay).unref();
} else if (!isCached && process.argv[2] === 'check') process.once('exit', saveCache);
