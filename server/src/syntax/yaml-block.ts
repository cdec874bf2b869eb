import { Composer, CST, isCollection, isScalar, Lexer, Parser, Schema, visit, type Document, type YAMLError } from 'yaml';
import { MAX_NESTING, PastLimit, TOO_DEEP } from './limits';
import { refusedTabs, type TextFault, type TextRange } from './yaml-dialect';
import { compact, type Parsed } from './yaml-parsed';

/** One list item or entry, parsed by itself. Offsets are from its start. */
export interface ParsedBlock {
  /** Absent when it holds no value, or could not be parsed. */
  readonly contents: Parsed | undefined;
  readonly failed: boolean;
  readonly faults: readonly TextFault[];
  /** A bracket or quote that is still open at the end, and may close in the text that follows. */
  readonly open: number | undefined;
}

export const EXPECTED_ENTRY = 'Expected "key: value" here. Check the colon and the space after it.';

const FLOW_TOKEN = /"(?:[^"\\]|\\[^])*"|(?<![\w])'(?:[^']|'')*'|(?<=\s)#.*|[[\]{}]/g;

/** The failsafe schema leaves scalars as text, for `resolvePlain` to type as SnakeYAML does. */
const OPTIONS = { schema: new Schema({ schema: 'failsafe', resolveKnownTags: false }), uniqueKeys: false };

export function parseBlock(written: string): ParsedBlock {
  const faults = refusedTabs(written).map((range): TextFault => ({
    kind: 'tab',
    range,
    message: 'YAML does not allow a tab here.',
  }));
  const failure = (open?: number): ParsedBlock => ({ contents: undefined, failed: true, faults, open });
  // How deep a tab was meant to indent is anyone's guess.
  if (
    faults.some(
      ({ range: [start, end] }) =>
        lineAround(written, start)[0] === start - indentBefore(written, start) && /[^\s#]/.test(written.charAt(end)),
    )
  )
    return failure();

  let text = faults.reduce((sofar, { range }) => rewrite(sofar, range, blank), written);
  let original: TextFault | undefined;
  for (let joinedUpTo = -1; ;) {
    const document = compose(text);
    const error = document && firstError(document);
    if (!error)
      return {
        contents: document?.contents ? compact(document.contents, written) : undefined,
        failed: false,
        faults,
        open: undefined,
      };
    const open = unclosedNodeAt(document, text, error.pos[0]);
    // If joining lines did not help, the first complaint was the right one.
    if (!original || error.pos[0] > joinedUpTo) original = faultOf(error, open, text);
    const closing = open === undefined ? undefined : closingOf(text, open);
    const joined = open === undefined || closing === undefined ? text : rewrite(text, [open, closing], onOneLine);
    if (joined === text) {
      faults.push(original);
      return failure(closing === undefined ? open : undefined);
    }
    text = joined;
    joinedUpTo = lineAround(text, closing ?? 0)[1];
  }
}

/** SnakeYAML ignores indentation inside brackets and quotes, where YAML 1.2 demands it. The length stays the same. */
function onOneLine(part: string): string {
  return part.replace(FLOW_TOKEN, (token) => (token.startsWith('#') ? blank(token) : token)).replace(/\r?\n/g, blank);
}

function compose(text: string): Document.Parsed | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MAX_NESTING) throw new PastLimit(TOO_DEEP);
  }
  tokens.push(...parser.end());
  const [document] = new Composer(OPTIONS).compose(tokens);
  return document;
}

/** SnakeYAML lets a comment touch a quote or bracket. */
function firstError(document: Document.Parsed): YAMLError | undefined {
  const errors = document.errors.filter((error) => !error.message.startsWith('Comments must be separated'));
  return errors.sort((a, b) => a.pos[0] - b.pos[0])[0];
}

function faultOf(error: YAMLError, open: number | undefined, text: string): TextFault {
  const at = open ?? Math.min(error.pos[0] + Math.max(0, text.slice(error.pos[0]).search(/\S/)), text.trimEnd().length - 1);
  const line = lineAround(text, at);
  const message = open === undefined ? explain(error) : `This ${text[open]} is never closed.`;
  return { kind: 'syntax', range: [at, Math.max(at + 1, line[1])], message };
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

/** The end of the bracketed or quoted text that opens at an offset. */
export function closingOf(text: string, open: number): number | undefined {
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

function explain(error: YAMLError): string {
  switch (error.code) {
    case 'BAD_INDENT':
      return 'This line is not indented like its neighbours.';
    case 'BLOCK_AS_IMPLICIT_KEY':
      return 'A key cannot start inside this value. Check the indentation of the next line, or quote the value if it holds ": ".';
    case 'MULTILINE_IMPLICIT_KEY':
      return 'Expected "key: value" here. Check the colon, the space after it and the indentation.';
    default:
      if (error.message.startsWith('Implicit map keys')) return EXPECTED_ENTRY;
      if (error.message.startsWith('Sequence item without'))
        return 'Expected a list item, "- ", or a line indented under the one above.';
      return `Invalid YAML: ${error.message}.`;
  }
}

export function lineAround(text: string, offset: number): TextRange {
  const lineBreak = /\r?\n|$/g;
  lineBreak.lastIndex = offset;
  return [offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, lineBreak.exec(text)?.index ?? text.length];
}

function indentBefore(text: string, offset: number): number {
  let spaces = 0;
  while (text[offset - spaces - 1] === ' ') spaces++;
  return spaces;
}

export function blank(text: string): string {
  return ' '.repeat(text.length);
}

function rewrite(text: string, [start, end]: TextRange, change: (part: string) => string): string {
  return text.slice(0, start) + change(text.slice(start, end)) + text.slice(end);
}
