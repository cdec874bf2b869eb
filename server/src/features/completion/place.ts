import { getLocation } from 'jsonc-parser';
import type { Project } from '../../model/project';
import { analysesOf } from '../../project/analyses';
import type { PathStep } from '../../schema/schemas';
import { analyse, type Analysis } from '../../sources/analysis';
import { isJson, type FileKind } from '../../sources/detect';
import type { Edit } from '../../syntax/edits';
import { child, itemsOf, type Node } from '../../syntax/nodes';
import { SourceFile, type Span } from '../../syntax/source';
import { documentAt, locate } from '../navigation/locate';

export interface Completion {
  readonly label: string;
  readonly kind: 'key' | 'value' | 'id' | 'variable' | 'file' | 'snippet' | 'class' | 'method';
  readonly detail?: string;
  /** Markdown. */
  readonly documentation?: string;
  /** What to insert in place of the label, in snippet syntax. */
  readonly snippet?: string;
  readonly deprecated?: boolean;
  /** Changes elsewhere in the file, which add what the snippet refers to. */
  readonly alsoEdits?: readonly Edit[];
}

export interface Completions {
  /** The text that each one replaces. */
  readonly word: Span;
  readonly items: readonly Completion[];
  /** The word may be whole as it is, unlike a key that lacks its colon. */
  readonly takesValue: boolean;
}

/** Where the cursor is, in a copy of the file that has been repaired enough to parse. */
export interface Place {
  readonly analysis: Analysis;
  /** The steps to the map or list that holds the cursor. */
  readonly parents: readonly PathStep[];
  /** The key whose value is being typed; nothing when a key is. */
  readonly key: string | undefined;
  /** The text to replace, in the real file. */
  readonly word: Span;
  readonly inQuotes: boolean;
  /** The cursor is on a line that holds no more than an optional dash and the word. */
  readonly startsLine: boolean;
  /** The word is where the next item of a list would have its dash. The repaired file has one there. */
  readonly lacksDash: boolean;
  /** The node that a path leads to in the repaired file. */
  readonly nodeAt: (path: readonly PathStep[]) => Node | undefined;
}

export const MARK = 'cursor__';

export function placeAt(file: SourceFile, offset: number, kind: FileKind, project: Project): Place | undefined {
  const before = file.text.slice(file.lineStart(offset), offset);
  const after = file.text.slice(offset, file.lineEnd(offset));
  const unquoted = before.replace(/"(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'/g, (text) => '_'.repeat(text.length));
  const [, quote, quoted] = /("|(?<!\w)')(.*)$/.exec(unquoted) ?? [];
  if (/(?:^|\s)(?:#|\/\/)/.test(quote ? unquoted.slice(0, -(quoted ?? '').length) : unquoted)) return undefined;
  const closesAt = quote ? after.indexOf(quote) : -1;
  const typed = quoted ?? /(?:[\u00aa-\uffff\w$./][\u00aa-\uffff\w$./-]*)?$/.exec(before)?.[0] ?? '';
  // No key or value starts after another word, or after a closing quote.
  const lead = unquoted.slice(0, before.length - typed.length);
  if (!/(?:^|[[{,]|[:-]\s|_:)\s*["']?$/.test(lead)) return undefined;
  const word = file.span(
    offset - typed.length,
    offset + (closesAt >= 0 ? closesAt : (/^[\u00aa-\uffff\w$./-]*/.exec(after)?.[0].length ?? 0)),
  );
  const startsLine =
    /^[ -]*["']?$/.test(before.slice(0, before.length - typed.length)) &&
    /^["']?\s*(?:#.*)?$/.test(file.text.slice(word.end, file.lineEnd(offset)));
  const lacksDash = kind === 'flux' && startsLine && isUnderDash(word);
  const common = { word, inQuotes: quote !== undefined, startsLine, lacksDash };

  if (isJson(kind)) {
    const analysis = analyse(file, kind, project);
    const { path, isAtPropertyKey } = getLocation(file.text, offset);
    const key = isAtPropertyKey ? undefined : String(path.at(-1));
    return {
      ...common,
      analysis,
      parents: path.slice(0, -1),
      key,
      nodeAt: (steps) => nodeAt(analysis.documents[0]?.root, steps),
    };
  }

  const closing = quote && closesAt < 0 ? quote : '';
  const line = before.slice(0, before.length - typed.length) + MARK + closing + file.text.slice(word.end, file.lineEnd(offset));
  const dash = lacksDash ? '- ' : '';
  const repairedLine = startsLine
    ? `${line.replace(/\s*#.*/, '').replace(MARK, dash + MARK)}: x`
    : withBracketsClosed(line, file.text.slice(file.lineEnd(offset)));
  const repaired = file.withText(
    file.text.slice(0, file.lineStart(offset)) + repairedLine + file.text.slice(file.lineEnd(offset)),
  );
  const changed = project.withFiles([repaired]);
  const analysis = analysesOf(file.path, changed)[0] ?? analyse(repaired, kind, changed);
  const document = documentAt(file.path, analysis);
  const location = document && locate(document, word.start + dash.length + 1);
  if (!location) return undefined;
  const { path } = location;
  const isKey = path.at(-1) === MARK;
  const inList = typeof path.at(-1) === 'number';
  return {
    ...common,
    analysis,
    parents: isKey || !inList ? path.slice(0, -1) : path,
    key: isKey || inList ? undefined : String(path.at(-1)),
    nodeAt: (steps) => nodeAt(document.root, steps),
  };
}

/** Whether a word starts its line in the column of the dashes of an indented list. */
function isUnderDash({ file, start }: Span): boolean {
  const indent = file.text.slice(file.lineStart(start), start);
  if (!/^ +$/.test(indent)) return false;
  let isUnder = false;
  for (let end = file.lineStart(start); end > 0; end = file.lineStart(end - 1)) {
    const line = file.text.slice(file.lineStart(end - 1), end);
    const depth = line.search(/\S/);
    if (depth < 0 || depth > indent.length || line[depth] === '#') continue;
    // A key in the same column as the dashes makes this the place of a key as well.
    if (depth < indent.length || line[depth] !== '-') return isUnder && depth < indent.length;
    isUnder = true;
  }
  return false;
}

function nodeAt(root: Node | undefined, path: readonly PathStep[]): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, step) => (typeof step === 'number' ? itemsOf(node)[step] : child(node, step)),
    root,
  );
}

/** Closes the brackets that a half-typed line has opened, unless the lines below it do. */
function withBracketsClosed(line: string, below: string): string {
  const open: string[] = [];
  for (const [token] of line.matchAll(/"(?:[^"\\]|\\.)*"|'[^']*'|\s#.*|[[\]{}]/g)) {
    if (token === '[' || token === '{') open.push(token === '[' ? ']' : '}');
    else if (token === ']' || token === '}') open.pop();
  }
  return open.length === 0 || /^[^[{]*[\]}]/.test(below) ? line : line.replace(/\s+#[^"']*$/, '') + open.reverse().join('');
}

/** Text that stays as it is inside a snippet. */
export function literal(text: string): string {
  return text.replace(/[$}\\]/g, '\\$&');
}

/** A snippet as plain text, with each field left at its default. */
export function withDefaults(snippet: string): string {
  return snippet.replace(/\\([$}\\])|\$\{\d+:([^}]*)\}/g, '$1$2');
}
