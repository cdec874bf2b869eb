import { asMap, isNull, type Entry, type Mapping, type Node, type Tree } from './nodes';
import { escapeProperty, type Properties } from './properties';
import { resolvePlain } from './scalars';
import { SourceFile, textOf, type Span } from './source';

/** Fixes are small edits to the text as written: printing a tree again would reformat the file. */
export interface Edit extends Span {
  readonly text: string;
}

export type Literal = string | number | boolean;

export function replace(span: Span, text: string): Edit {
  return { file: span.file, start: span.start, end: span.end, text };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

export function overlap(a: Edit, b: Edit): boolean {
  return a.file === b.file && a.start < b.end && b.start < a.end;
}

/** Joins edits into one change. Nothing when a part is impossible, or two parts disagree about a shared value. */
export function combine(...parts: (readonly Edit[] | undefined)[]): Edit[] | undefined {
  if (parts.includes(undefined)) return undefined;
  const distinct = new Map(
    parts
      .flatMap((part) => part ?? [])
      .map((edit, index) => [edit.start === edit.end ? index : `${edit.start} ${edit.end} ${edit.file.path} ${edit.text}`, edit]),
  );
  const edits = [...distinct.values()];
  const ordered = edits.toSorted((a, b) => (a.file === b.file ? a.start - b.start : a.file.path < b.file.path ? -1 : 1));
  return ordered.some((edit, index) => index > 0 && overlap(edit, ordered[index - 1] as Edit)) ? undefined : edits;
}

/** Changes a scalar where its text lives, which may be the properties file. Strings keep their quotes. */
export function setScalar(node: Node, value: Literal): Edit[] | undefined {
  if (node.kind !== 'scalar' || !node.home) return undefined;
  const { home } = node;
  const written = textOf(home);
  if (home.file !== node.span.file && !/^["']/.test(written)) return [replace(home, escapeProperty(String(value), 'value'))];
  let text = format(value, written.startsWith('"'));
  if (typeof value === 'string' && written.startsWith("'")) text = `'${value.replaceAll("'", "''")}'`;
  return [replace(home, written === '' && home.file.text[home.start - 1] === ':' ? ` ${text}` : text)];
}

/** Sets the value at a path of keys, adding the maps on the way that do not exist yet. */
export function setPath(map: Mapping, path: readonly string[], value: Literal): Edit[] | undefined {
  const [key = '', ...rest] = path;
  const entry = map.entries.get(key);
  if (!entry) return addEntry(map, path, value);
  if (rest.length === 0) return setScalar(entry.value, value);
  if (entry.value.kind === 'map') return setPath(entry.value, rest, value);
  if (!isNull(entry.value) || textOf(entry.span).includes('${')) return undefined;
  return [replace(entry.span, entryText(map, path, value))];
}

export function setPathInTree(tree: Tree, path: readonly string[], value: Literal): Edit[] | undefined {
  if (tree.gaps.length > 0) return undefined;
  const root = asMap(tree.root);
  if (tree.root) return root && setPath(root, path, value);
  return [appendLine(tree.file, blockLines(path, value, '', '  ').join(tree.file.lineBreak))];
}

export function addProperty({ file }: Properties, name: string, value: string): Edit[] {
  // A backslash at the very end would join the new line to the last value.
  const separator = /\\(?:\r\n?|\n)?$/.test(file.text) ? file.lineBreak : '';
  return [appendLine(file, `${separator}${escapeProperty(name, 'key')}=${escapeProperty(value, 'value')}`)];
}

/** Appends to a block list. `lines` are those of the item, without its dash. */
export function addItem(root: Mapping, section: string, lines: readonly string[]): Edit[] | undefined {
  const { file } = root.span;
  const entry = root.entries.get(section);
  if (root.style !== 'block' || (entry && (entry.value.kind !== 'list' || entry.value.style !== 'block'))) return undefined;
  const first = entry?.value.kind === 'list' ? entry.value.items[0] : undefined;
  const lead = first ? file.text.slice(file.lineStart(first.span.start), first.span.start) : '';
  const dash = /^ *- +$/.test(lead) ? lead : `${entry ? indentOf(entry.value.span) : `${indentOf(root.span)}  `}- `;
  const item = lines.map((line, index) => (index === 0 ? dash : ' '.repeat(dash.length)) + line);
  return [linesAfter(entry?.span ?? root.span, entry ? item : [`${indentOf(root.span)}${section}:`, ...item])];
}

export function removeEntry(map: Mapping, entry: Entry): Edit[] | undefined {
  const { file, start, end } = entry.span;
  const index = map.written.indexOf(entry);
  // An alias elsewhere may need an anchor in the text.
  if (index < 0 || map.style === 'generated' || (map.style !== 'json' && /(?:^|\s)&\S/.test(textOf(entry.span))))
    return undefined;
  const [previous, next] = [map.written[index - 1], map.written[index + 1]];
  if (map.style === 'block') {
    if (!previous && !next) return undefined;
    return startsLine(entry.span) ? [removeLines(entry.span)] : next && [replace(file.span(start, next.span.start), '')];
  }
  const comma = next ? commaAfter(entry.span) : previous && commaAfter(previous.span);
  const through = next && comma && textOf(file.span(end, comma.start)).trim() === '' ? comma.end : end;
  const alone = startsLine(entry.span) && file.text.slice(through, file.lineEnd(through)).trim() === '';
  const removal = alone
    ? removeLines(entry.span)
    : replace(file.span(start, through + (next && file.text[through] === ' ' ? 1 : 0)), '');
  return comma && through === end ? [replace(comma, ''), removal] : [removal];
}

/** Removes an item of a block list that has others. */
export function removeItem(list: Node | undefined, item: Node): Edit[] | undefined {
  const { file, start } = item.span;
  const removable =
    list?.kind === 'list' && list.style === 'block' && list.items.length > 1 && !/(?:^|\s)&\S/.test(textOf(item.span));
  return removable && /^ *- +$/.test(file.text.slice(file.lineStart(start), start)) ? [removeLines(item.span)] : undefined;
}

export function removeLines({ file, start, end }: Span): Edit {
  return replace(file.span(file.lineStart(start), file.nextLineStart(end)), '');
}

export function indentOf({ file, start }: Span): string {
  return file.text.slice(file.lineStart(start), start).replace(/[^\t]/g, ' ');
}

/** A scalar as YAML or JSON text; strings are quoted wherever YAML would read them as something else. */
export function format(value: Literal, quote = false): string {
  const isPlain =
    typeof value !== 'string' || (!quote && /^[\w./][\w./$-]*$/.test(value) && resolvePlain(value).type === 'string');
  return isPlain ? String(value) : JSON.stringify(value);
}

function addEntry(map: Mapping, path: readonly string[], value: Literal): Edit[] | undefined {
  const { file } = map.span;
  const last = map.written.at(-1);
  const text = entryText(map, path, value);
  if (map.style === 'block') return [linesAfter(map.span, [indentOf(map.span) + text])];
  if (map.style === 'generated' || file.text[map.span.start] !== '{') return undefined;
  if (!last) return [replace(file.span(map.span.start + 1), text)];
  return [replace(file.span(last.span.end), `,${startsLine(last.span) ? file.lineBreak + indentOf(last.span) : ' '}${text}`)];
}

function entryText(map: Mapping, path: readonly string[], value: Literal): string {
  if (map.style === 'block') {
    const indent = indentOf(map.span);
    return blockLines(path, value, indent, '  ').join(map.span.file.lineBreak).slice(indent.length);
  }
  const quote = map.style === 'json';
  return path.map((key) => `${format(key, quote)}: `).join('{ ') + format(value, quote) + ' }'.repeat(path.length - 1);
}

function blockLines(path: readonly string[], value: Literal, indent: string, step: string): string[] {
  return path.map(
    (key, depth) => `${indent}${step.repeat(depth)}${format(key)}:${depth === path.length - 1 ? ` ${format(value)}` : ''}`,
  );
}

function linesAfter({ file, end }: Span, lines: readonly string[]): Edit {
  return replace(file.span(file.lineEnd(end)), lines.map((line) => file.lineBreak + line).join(''));
}

function appendLine(file: SourceFile, line: string): Edit {
  return replace(file.span(file.text.length), (/[^\r\n]$/.test(file.text) ? file.lineBreak : '') + line + file.lineBreak);
}

function startsLine({ file, start }: Span): boolean {
  return file.text.slice(file.lineStart(start), start).trim() === '';
}

function commaAfter({ file, end }: Span): Span | undefined {
  const comma = /(?:\s|(?:\/\/|#).*|\/\*[^]*?\*\/)*,/y;
  comma.lastIndex = end;
  return comma.test(file.text) ? file.span(comma.lastIndex - 1, comma.lastIndex) : undefined;
}

/** One edit, from the first changed line to the last. */
export function difference(before: SourceFile, after: string): Edit {
  const { text } = before;
  let start = 0;
  while (start < text.length && text[start] === after[start]) start++;
  start = before.lineStart(start);
  let shared = 0;
  while (shared < Math.min(text.length, after.length) - start && text.at(-1 - shared) === after.at(-1 - shared)) shared++;
  const end = before.nextLineStart(text.length - shared);
  return replace(before.span(start, end), after.slice(start, after.length - (text.length - end)));
}

/** The files as they are after some edits. */
export function edited(edits: readonly Edit[]): SourceFile[] {
  const files = new Set(edits.map(({ file }) => file));
  return [...files].map(
    (file) =>
      new SourceFile(
        file.path,
        applyEdits(
          file.text,
          edits.filter((edit) => edit.file === file),
        ),
      ),
  );
}
