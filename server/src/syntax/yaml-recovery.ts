import { Composer, CST, isCollection, isScalar, Lexer, Parser, visit, type Document, type YAMLError } from 'yaml';
import { MAX_NESTING, MAX_SYNTAX_ERRORS } from './limits';
import { emojiFault, NON_PRINTABLE, refusedTabs, type TextFault, type TextRange } from './yaml-dialect';

export interface Recovered {
  readonly document: Document.Parsed | undefined;
  readonly faults: readonly TextFault[];
  readonly gaps: readonly TextRange[];
}

export class NestingError extends Error {}

const FLOW_TOKEN = /"(?:[^"\\]|\\[^])*"|(?<![\w])'(?:[^']|'')*'|(?<=\s)#.*|[[\]{}]/g;

/**
 * Parses YAML and, at each syntax error, blanks the list item or entry that holds it and parses again, so that one
 * mistake gives one fault and the rest is still read. Every repair keeps the text's length, and so its offsets.
 */
export function parseWithRecovery(source: string): Recovered {
  const faults: TextFault[] = [];
  const gaps: TextRange[] = [];
  // YAML 1.1 has more line breaks than 1.2.
  let text = source.replace(/\r(?!\n)|[\x85\u2028\u2029]/g, '\n').replace(NON_PRINTABLE, (char, at: number) => {
    const code = char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    if (faults.length === 0)
      faults.push({ kind: 'syntax', range: [at, at + 1], message: `YAML does not allow the control character U+${code}.` });
    return ' ';
  });
  const skip = (range: TextRange): void => {
    gaps.push(range);
    text = rewrite(text, range, (part) => part.replace(/[^\n]/g, ' '));
  };

  const emoji = emojiFault(text);
  if (emoji) faults.push(emoji);
  const tabs = refusedTabs(text);
  if (tabs.length > 0) {
    faults.push(...tabs.map((range) => ({ kind: 'tab' as const, range, message: 'YAML does not allow a tab here.' })));
    text = text.replace(/(?<=^ *)\t[ \t]*/gm, (blanks) => ' '.repeat(blanks.length));
    // How deep a tab was meant to indent is anyone's guess, so those blocks are not read.
    const indenting = tabs.filter(
      ([start, end]) => /^ *$/.test(text.slice(lineStart(text, start), start)) && /[^\s#]/.test(text.charAt(end)),
    );
    if (indenting.length > MAX_SYNTAX_ERRORS) skip([0, text.length]);
    else for (const block of indenting.map(([, end]) => blockAround(text, end))) skip(block);
  }

  let documents = compose(text);
  for (let repairs = 0, error; documents[0] && (error = firstError(documents[0]));) {
    const open = unclosedNodeAt(documents[0], text, error.pos[0]);
    const joined = open === undefined ? undefined : joinContinuationLines(text, open);
    if (joined) {
      ({ text, documents } = joined);
      continue;
    }
    const at = open ?? Math.min(error.pos[0] + Math.max(0, text.slice(error.pos[0]).search(/\S/)), text.trimEnd().length - 1);
    const block = blockAround(text, at);
    const followsGap = gaps.some(
      ([, end]) =>
        end <= at &&
        text.slice(end, Math.max(end, block[0])).trim() === '' &&
        /^[ -]/.test(text.slice(block[0])) &&
        parsesAlone(text, block),
    );
    if (!followsGap) {
      const message =
        open === undefined
          ? explain(error, text.slice(lineStart(text, at), lineEnd(text, at)))
          : `This ${text[open]} is never closed.`;
      faults.push({ kind: 'syntax', range: [at, Math.max(at + 1, lineEnd(text, at))], message });
    }
    skip(++repairs < MAX_SYNTAX_ERRORS ? block : [repairs === MAX_SYNTAX_ERRORS ? block[0] : 0, text.length]);
    documents = compose(text);
  }

  const second = documents[1]?.range[0];
  if (second !== undefined) {
    const message = 'A second YAML document starts here, but Flux reads exactly one.';
    faults.push({ kind: 'second-document', range: [second, lineEnd(text, second)], message });
  }
  return { document: documents[0], faults, gaps };
}

function compose(text: string): Document.Parsed[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MAX_NESTING) throw new NestingError();
  }
  tokens.push(...parser.end());
  // The failsafe schema leaves scalars as text, for `resolvePlain` to type as SnakeYAML does.
  return [...new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false }).compose(tokens)];
}

/** SnakeYAML lets a comment touch a quote or bracket. */
function firstError(document: Document.Parsed): YAMLError | undefined {
  const errors = document.errors.filter((error) => !error.message.startsWith('Comments must be separated'));
  return errors.sort((a, b) => a.pos[0] - b.pos[0])[0];
}

function parsesAlone(text: string, block: TextRange): boolean {
  return compose(text.slice(...block)).every((document) => !firstError(document));
}

/** Where the bracket or quote opens that the parser gave up on at `offset`. */
function unclosedNodeAt(document: Document.Parsed, text: string, offset: number): number | undefined {
  let open: number | undefined;
  visit(document, {
    Node(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const delimited = (isCollection(node) && node.flow) || (isScalar(node) && node.type?.startsWith('QUOTE'));
      if (!delimited) return undefined;
      const closing = closingOf(text, start);
      if (start > offset || (closing !== undefined && closing <= end)) return visit.SKIP;
      open = start;
      return visit.BREAK;
    },
  });
  return open;
}

function closingOf(text: string, open: number): number | undefined {
  let depth = 0;
  FLOW_TOKEN.lastIndex = open;
  for (let match; (match = FLOW_TOKEN.exec(text));) {
    if (depth === 0 && match.index !== open) return undefined;
    if (match[0] === '[' || match[0] === '{') depth++;
    else if (match[0] === ']' || match[0] === '}') depth--;
    if (depth === 0) return FLOW_TOKEN.lastIndex;
  }
  return undefined;
}

/** SnakeYAML ignores indentation inside brackets and quotes, where YAML 1.2 demands it. */
function joinContinuationLines(text: string, open: number): { text: string; documents: Document.Parsed[] } | undefined {
  const closing = closingOf(text, open);
  if (closing === undefined) return undefined;
  const joined = rewrite(text, [open, closing], (part) =>
    part
      .replace(FLOW_TOKEN, (token) => (token.startsWith('#') ? ' '.repeat(token.length) : token))
      .replace(/\r?\n/g, (gap) => ' '.repeat(gap.length)),
  );
  if (joined === text) return undefined;
  const documents = compose(joined);
  const error = documents[0] && firstError(documents[0]);
  return error && error.pos[0] <= lineEnd(joined, closing) ? undefined : { text: joined, documents };
}

/** The item or entry of a top-level section that holds `offset`, judged by indentation alone. */
function blockAround(text: string, offset: number): TextRange {
  const lines = Array.from(text.matchAll(/^( *)([^\s#])/gm), (match) => ({
    start: match.index,
    indent: match[0].length - 1,
    dash: match[2] === '-' && !text.startsWith('---', match.index),
  }));
  const rootIndent = lines.reduce((least, line) => Math.min(least, line.indent), Infinity);
  const isHeader = (line: (typeof lines)[number]): boolean => line.indent === rootIndent && !line.dash;
  const at = lines.findLastIndex((line) => line.start <= offset);
  const header = lines.findLastIndex((line, index) => index <= at && isHeader(line));
  const first = lines[header + 1];
  const startsBlock = (line: (typeof lines)[number]): boolean =>
    isHeader(line) || (at !== header && line.indent === first?.indent && line.dash === first.dash);
  const start = lines.findLast((line, index) => index <= at && startsBlock(line))?.start ?? 0;
  return [start, lines.find((line, index) => index > at && startsBlock(line))?.start ?? text.length];
}

function explain(error: YAMLError, line: string): string {
  if (/^(?:<{7}|={7}|>{7})/.test(line)) return 'This is a merge conflict marker.';
  if (/^ *[\u00a0\u2000-\u200b\u3000]|:\u00a0/.test(line))
    return 'This line has a non-breaking space, which YAML takes for text. Type plain spaces.';
  switch (error.code) {
    case 'BAD_INDENT':
      return 'This line is not indented like its neighbours.';
    case 'BLOCK_AS_IMPLICIT_KEY':
      return 'A key cannot start inside this value. Check the indentation of the next line, or quote the value if it holds ": ".';
    case 'MULTILINE_IMPLICIT_KEY':
      return 'Expected "key: value" here. Check the colon, the space after it and the indentation.';
    default:
      if (error.message.startsWith('Implicit map keys'))
        return 'Expected "key: value" here. Check the colon and the space after it.';
      if (error.message.startsWith('Sequence item without'))
        return 'Expected a list item, "- ", or a line indented under the one above.';
      return `Invalid YAML: ${error.message}.`;
  }
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/\r?\n|$/);
}

function rewrite(text: string, [start, end]: TextRange, change: (part: string) => string): string {
  return text.slice(0, start) + change(text.slice(start, end)) + text.slice(end);
}
