import { CST } from 'yaml';

/** The text of the scalars that the `yaml` package reads otherwise than SnakeYAML. */

/** `written` starts at the `|` or `>`. The package adds a line break at the end of a file, and trims lines of spaces. */
export function blockText(written: string, indent: number): string {
  const [header = '', ...lines] = written.split(/\r?\n/);
  const kept = lines.map((line) => line.slice(indent)).join('\n');
  const text = header.startsWith('>')
    ? kept.replace(/^([^ \t\n].*)\n(\n*)(?=[^ \t\n])/gm, (_, line: string, breaks: string) => line + (breaks || ' '))
    : kept;
  if (/^.\d?\+/.test(header)) return text;
  const stripped = text.replace(/(?<!\n)\n+$/, '');
  return /^.\d?-/.test(header) || stripped === '' ? stripped : text.slice(0, stripped.length + 1);
}

/** Each blank line after an escaped line break is a line break, where the package makes a space of the first. */
export function doubleQuotedText(written: string, asRead: string): string {
  if (!/\\\r?\n[ \t]*\r?\n/.test(written)) return asRead;
  const source = written.replace(/\\(?:\r?\n([ \t\r\n]*)|.)/g, (escape, blanks: string | undefined) =>
    blanks === undefined ? escape : `${blanks.replace(/[^\n]/g, '').replaceAll('\n', '\\n')}\\\n`,
  );
  return CST.resolveAsScalar({ type: 'double-quoted-scalar', offset: 0, indent: 0, source }).value;
}
