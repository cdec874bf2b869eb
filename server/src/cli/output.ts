import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** How a pipe or a socket says that its reader, such as `head`, has had enough. */
const READER_LEFT = ['EPIPE', 'ECONNRESET', 'EOF'];

/**
 * Runs a command to its end, whatever becomes of its output. The exit code is the command's own,
 * unless output that someone still wanted was lost.
 */
export function runWithOutput(command: () => Promise<number>): void {
  let isLost = false;
  for (const stream of [process.stdout, process.stderr]) {
    if (fstatSync(stream.fd).isFile()) reportShortWrites(stream);
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (!isLost && !READER_LEFT.includes(error.code ?? '')) {
        isLost = true;
        process.exitCode = 2;
        console.error(`storm-flux: The output could not be written: ${causeOf(error)}.`);
      }
      // A watch or a server would otherwise go on with no one to read it.
      if (stream === process.stdout) void finished.then(() => process.stderr.write('', () => process.exit()));
    });
  }
  const finished = command().then((code) => (process.exitCode = isLost ? 2 : code));
}

/** "no space left on device" */
export function causeOf({ errno, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** When a disk fills in the middle of a write, Node's stream drops the rest and reports nothing. */
function reportShortWrites(stream: NodeJS.WriteStream & { fd: number }): void {
  stream._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stream.fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}
