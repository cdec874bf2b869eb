import { asMap, child, isNull, type Mapping, type Node, type Tree } from './nodes';
import { escapeProperty } from './properties';
import { resolvePlain, type Literal } from './scalars';
import { SourceFile, textOf, type Span } from './source';

/** Fixes are small edits to the text as written: printing a tree again would reformat the file. */
export interface Edit extends Span {
  readonly text: string;
}

/** A key, and its value as it is to be written. */
export type Pair = readonly [key: string, text: string];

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

export function overlap(a: Span, b: Span): boolean {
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
  const existing = path.reduce<Node | undefined>(child, map);
  return existing
    ? setScalar(existing, value)
    : addKeys(map, path.slice(0, -1), [[path.at(-1) ?? '', format(value, map.style === 'json')]]);
}

/** Adds keys to the map at a path, with the maps on the way that do not exist yet. */
export function addKeys(map: Mapping, parents: readonly string[], pairs: readonly Pair[]): Edit[] | undefined {
  const [key, ...rest] = parents;
  const entry = key === undefined ? undefined : map.entries.get(key);
  if (!entry) return addEntries(map, entriesText(map, parents, pairs));
  if (entry.value.kind === 'map') return addKeys(entry.value, rest, pairs);
  if (!isNull(entry.value) || textOf(entry.span).includes('${')) return undefined;
  return [replace(entry.span, entriesText(map, parents, pairs))];
}

export function setPathInTree(tree: Tree, path: readonly string[], value: Literal): Edit[] | undefined {
  if (tree.gaps.length > 0) return undefined;
  const root = asMap(tree.root);
  if (tree.root) return root && setPath(root, path, value);
  return [appendLine(tree.file, blockLines(path.slice(0, -1), [[path.at(-1) ?? '', format(value)]]).join(tree.file.lineBreak))];
}

export function addProperties(file: SourceFile, pairs: readonly Pair[]): Edit {
  // A backslash at the very end would join the new line to the last value.
  const separator = /\\(?:\r\n?|\n)?$/.test(file.text) ? file.lineBreak : '';
  const lines = pairs.map(([name, value]) => `${escapeProperty(name, 'key')}=${escapeProperty(value, 'value')}`);
  return appendLine(file, separator + lines.join(file.lineBreak));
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

export function indentOf({ file, start }: Span): string {
  return file.text.slice(file.lineStart(start), start).replace(/[^\t]/g, ' ');
}

/** A scalar as YAML or JSON text; strings are quoted wherever YAML would read them as something else. */
export function format(value: Literal, quote = false): string {
  const isPlain =
    typeof value !== 'string' || (!quote && /^[\w./][\w./$-]*$/.test(value) && resolvePlain(value).type === 'string');
  return isPlain ? String(value) : JSON.stringify(value);
}

function addEntries(map: Mapping, text: string): Edit[] | undefined {
  const { file } = map.span;
  const last = map.written.at(-1);
  if (map.style === 'block') return [linesAfter(map.span, [indentOf(map.span) + text])];
  if (map.style === 'generated' || file.text[map.span.start] !== '{') return undefined;
  if (!last) return [replace(file.span(map.span.start + 1), text)];
  return [replace(file.span(last.span.end), `,${startsLine(last.span) ? file.lineBreak + indentOf(last.span) : ' '}${text}`)];
}

function entriesText({ style, span }: Mapping, parents: readonly string[], pairs: readonly Pair[]): string {
  if (style === 'block') return blockLines(parents, pairs).join(span.file.lineBreak + indentOf(span));
  const keyText = (key: string): string => `${format(key, style === 'json')}: `;
  const entries = pairs.map(([key, text]) => keyText(key) + text).join(', ');
  return parents.reduceRight((inner, key) => `${keyText(key)}{ ${inner} }`, entries);
}

function blockLines(parents: readonly string[], pairs: readonly Pair[]): string[] {
  return [
    ...parents.map((key, depth) => `${'  '.repeat(depth)}${format(key)}:`),
    ...pairs.map(([key, text]) => `${'  '.repeat(parents.length)}${format(key)}: ${text}`),
  ];
}

function linesAfter({ file, end }: Span, lines: readonly string[]): Edit {
  return replace(file.span(file.lineEnd(end)), lines.map((line) => file.lineBreak + line).join(''));
}

function appendLine(file: SourceFile, line: string): Edit {
  return replace(file.span(file.text.length), (/[^\r\n]$/.test(file.text) ? file.lineBreak : '') + line + file.lineBreak);
}

export function startsLine({ file, start }: Span): boolean {
  return file.text.slice(file.lineStart(start), start).trim() === '';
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
  return Array.from(
    Map.groupBy(edits, ({ file }) => file),
    ([file, own]) => file.withText(applyEdits(file.text, own)),
  );
}
