import { Composer, Parser, Schema, type CST, type Document, type YAMLError } from 'yaml';
import { MAX_NESTING, PastLimit, TOO_DEEP } from './limits';
import type { TextFault, TextRange } from './yaml-dialect';
import { lex, type Lexed } from './yaml-lexer';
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

/** The failsafe schema leaves scalars as text, for `resolvePlain` to type as SnakeYAML does. */
const OPTIONS = { schema: new Schema({ schema: 'failsafe', resolveKnownTags: false }), uniqueKeys: false };

export function parseBlock(text: string): ParsedBlock {
  const lexed = lex(text);
  const tabAt = (range: TextRange): TextFault => ({ kind: 'tab', range, message: 'YAML does not allow a tab here.' });
  const faults = [...lexed.tabs.map(tabAt), ...lexed.tabsInBrackets.map((range) => ({ ...tabAt(range), isTabInBrackets: true }))];
  // How deep a tab was meant to indent is anyone's guess.
  if (lexed.tabs.some((tab) => indents(text, tab))) return { contents: undefined, failed: true, faults, open: undefined };

  const document = compose(lexed.lexemes);
  const error = document && firstError(document, text);
  const fault = error ? faultOf(error, lexed, text) : lexed.fault;
  if (fault) return { contents: undefined, failed: true, faults: [...faults, fault], open: lexed.open };
  const contents = document?.contents ? compact(document.contents, text, lexed.blockIndents) : undefined;
  return { contents, failed: false, faults, open: undefined };
}

function indents(text: string, [start, end]: TextRange): boolean {
  while (text[start - 1] === ' ') start--;
  return (start === 0 || text[start - 1] === '\n') && /[^\s#]/.test(text.charAt(end));
}

function compose(lexemes: readonly string[]): Document.Parsed | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of lexemes) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MAX_NESTING) throw new PastLimit(TOO_DEEP);
  }
  tokens.push(...parser.end());
  const [document] = new Composer(OPTIONS).compose(tokens);
  return document;
}

/** SnakeYAML lets a comment touch a quote or bracket, and a colon touch an anchor. */
function firstError(document: Document.Parsed, text: string): YAMLError | undefined {
  const isAllowed = ({ message, pos }: YAMLError): boolean =>
    message.startsWith('Comments must be separated') || (message.startsWith('Tags and anchors must') && text[pos[0]] === ':');
  return document.errors.filter((error) => !isAllowed(error)).sort((a, b) => a.pos[0] - b.pos[0])[0];
}

function faultOf(error: YAMLError, lexed: Lexed, text: string): TextFault {
  const open = leftOpenBefore(error.pos[0], lexed, text);
  const at = open ?? Math.min(error.pos[0] + Math.max(0, text.slice(error.pos[0]).search(/\S/)), text.trimEnd().length - 1);
  const line = lineAround(text, at);
  const message = open === undefined ? explain(error) : `This ${text[open]} is never closed.`;
  return { kind: 'syntax', range: [at, Math.max(at + 1, line[1])], message };
}

/** The bracket or quote that is to blame for an error: one that is not closed, or only by the mark of a later value. */
function leftOpenBefore(error: number, { shallow, open }: Lexed, text: string): number | undefined {
  const runaway = shallow.findLast(([start]) => start <= error);
  if (runaway && error <= lineAround(text, runaway[1])[1]) return runaway[0];
  return open !== undefined && open <= error ? open : undefined;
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
