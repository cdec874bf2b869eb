import { setTimeout as sleep } from 'node:timers/promises';
import type { Edit } from '../syntax/edits';
import type { SourceFile } from '../syntax/source';
import { OPEN_AS_LATIN1 } from './protocol';
import type { Session } from './session';

const SYNC_PAUSE_MS = 20;
const SYNC_PAUSES = 50;

/**
 * The files that are not UTF-8, and that the editor does not hold in their own encoding.
 * Saving one after an edit would turn each of its other letters into U+FFFD.
 */
export function misreadFiles(edits: readonly Edit[], { openPaths }: Session): SourceFile[] {
  const files = [...new Set(edits.map(({ file }) => file))];
  return files.filter(
    ({ path, text, encoding }) => encoding === 'latin1' && (!openPaths.includes(path) || text.includes('\uFFFD')),
  );
}

export function whyMisread({ name }: SourceFile): string {
  return `${name} is not UTF-8, so saving it would damage its other text. Open it in its own encoding, then try again.`;
}

/** Has the editor open such files as Latin-1, which keeps every byte, and then makes the edits for what it holds. */
export async function withFaithfulFiles<T extends { edits: readonly Edit[] } | undefined>(
  make: () => T,
  session: Session,
): Promise<T> {
  const first = make();
  const files = misreadFiles(first?.edits ?? [], session);
  for (const file of files) {
    const isOpened =
      session.options.interactive && (await session.connection.sendRequest<boolean>(OPEN_AS_LATIN1, session.uriOf(file.path)));
    if (!isOpened) throw new Error(whyMisread(file));
    // The new text travels apart from the reply.
    for (let pause = 0; pause < SYNC_PAUSES && session.workspace().read(file.path) === file; pause++) await sleep(SYNC_PAUSE_MS);
  }
  return files.length > 0 ? make() : first;
}
