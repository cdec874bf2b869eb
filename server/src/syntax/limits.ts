import type { Tree } from './nodes';
import { firstLineOf, type SourceFile } from './source';

export const MAX_FILE_LENGTH = 4 * 1024 * 1024;
export const MAX_NESTING = 100;
export const MAX_MERGED_KEYS = 100_000;
export const MAX_SYNTAX_ERRORS = 20;

const UTF16_MARK = /^[\xfe\xff\uFFFD]{2}(?:[^]\0|\0)|^[^\0]\0[^\0]\0/;

/** A UTF-16 file read byte by byte shows its ASCII text between NULs. */
export function withoutUtf16Padding(text: string): string {
  return UTF16_MARK.test(text) ? text.replace(/[\0\xfe\xff\uFFFD]/g, '') : text;
}

/** The tree of a file that cannot be parsed at all, or nothing when parsing may go ahead. */
export function refusal(file: SourceFile, text: string): Tree | undefined {
  if (UTF16_MARK.test(text))
    return unread(file, 'syntax', 'This file is saved as UTF-16, which Storm cannot read. Save it as UTF-8.');
  if (text.length > MAX_FILE_LENGTH) return notChecked(file, `the file is larger than ${MAX_FILE_LENGTH / 2 ** 20} MB`);
  return undefined;
}

/** The message completes "Not checked: ...". */
export class PastLimit extends Error {}

export const TOO_DEEP = `values are nested more than ${MAX_NESTING} deep`;

export function notChecked(file: SourceFile, reason: string): Tree {
  return unread(file, 'limit', `Not checked: ${reason}.`);
}

function unread(file: SourceFile, kind: 'syntax' | 'limit', message: string): Tree {
  const span = firstLineOf(file);
  const root = { kind: 'unknown', span, placeholders: [] } as const;
  return { file, root, faults: [{ kind, span, message }], gaps: [], placeholders: [], collectionAliases: [] };
}
