// Compiling the main bundle is much of the time to a first result, so Node keeps the compiled code beside it.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type * as Main from './main';

const { directory } = enableCompileCache(join(__dirname, '.cache'));
// Node keeps only what V8 compiles as a file loads, which is otherwise little more than its top level.
if (directory) setFlagsFromString('--no-lazy');
// eslint-disable-next-line @typescript-eslint/no-require-imports -- it must load after the cache is on
const { main } = require('./main') as typeof Main;
setFlagsFromString('--lazy');
// An editor ends the server with a signal, which leaves no time to write the cache.
flushCompileCache();

main();
// The server keeps little of what each edit allocates, so a heap that grows eagerly only takes memory. On Node 22,
// optimising code that is not very hot costs more than it earns. Node's own modules load slowly once a flag is set.
setImmediate(setFlagsFromString, '--semi-space-growth-factor=1 --heap-growing-percent=30 --invocation-count-for-turbofan=40000');
