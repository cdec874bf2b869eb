import { cached } from '../../syntax/memo';

const minors = (major: number, last: number): string[] => Array.from({ length: last + 1 }, (_, minor) => `${major}.${minor}`);

/** The lines of releases that the data covers, oldest first. 2.0 has the features of 1.17, so it lacks those of 1.18. */
export const LINES: readonly string[] = [...minors(1, 18), ...minors(2, 11), ...minors(3, 7), '4.0'];

/** The lines that were read from a later release than their first. */
export const LAST_RELEASES: Readonly<Record<string, string>> = {
  '1.1': '1.1.1',
  '1.5': '1.5.1',
  '1.12': '1.12.1',
  '3.5': '3.5.1',
};

/** Lines as the data writes them: `1.6`, `1.2..1.7`, `..2.11`, `3.0..` or `..`. Both ends are included. */
export type LineSpan = string;

export const linesIn = cached((span: LineSpan): readonly string[] => {
  const [from = '', to = from] = span.split('..');
  return LINES.slice(from ? LINES.indexOf(from) : 0, to ? LINES.indexOf(to) + 1 : undefined);
});
