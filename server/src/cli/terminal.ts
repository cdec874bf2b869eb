import { relative } from 'node:path';
import type { Span } from '../syntax/source';

/** Text from files or a cluster must not reach the terminal as escape sequences. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, (char) => (char === '\t' ? ' ' : '\uFFFD'));
}

export function plainLines(text: string): string {
  return text.split('\n').map(plain).join('\n');
}

const COLOURS = { error: 31, warning: 33, info: 36, hint: 2, faint: 2, bold: 1 };

export function paint(style: keyof typeof COLOURS, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[${COLOURS[style]}m${text}\x1b[0m` : text;
}

export function shownPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith('..') ? path : fromHere;
}

/** "conf/a.yaml:3:5", which terminals and editors make a link of. */
export function shownPlace({ file, start }: Span): string {
  const { line, character } = file.positionAt(start);
  return plain(`${shownPath(file.path)}:${line + 1}:${character + 1}`);
}

/** Rows of text in aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows
    .map((row) => `  ${row.map((cell, column) => plain(cell).padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd())
    .join('\n');
}
