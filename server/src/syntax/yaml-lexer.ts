import { CST } from 'yaml';
import type { TextFault, TextRange } from './yaml-dialect';

/**
 * Cuts text into tokens where SnakeYAML does, for the `yaml` package to parse. That package's own lexer follows
 * YAML 1.2, which differs on tabs, on colons, and on the indentation inside brackets and quotes.
 */

export type Lexed = Readonly<Omit<Lexer, 'next' | 'offset'>>;

/** An open collection. */
interface Level {
  readonly column: number;
  /** It has had a `?`, and not yet its `:`. */
  hasExplicitKey: boolean;
  /** Where the value starts that a colon would make a key. */
  key: number | undefined;
}

const BLANKS = /[ \t]*/y;
const COMMENT = /.*/y;
const LINE_BREAK = /\r?\n/y;
const NAME = /[^ \t\r\n:,[\]{}]*/y;
const WORD = /[^ \t\r\n]*/y;
const DOUBLE_QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/y;
const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'(?!')/y;
const PLAIN_END = /:(?![^ \t\r\n])|[ \t]#|[\r\n]/g;
const PLAIN_END_IN_BRACKETS = /:(?![^ \t\r\n,[\]{}])|[ \t]#|[\r\n,[\]{}]/g;
const TRIVIA = /^[ \r\n#]/;
const TO_NEXT_TEXT = /[ \t]*\r?\n[ \r\n]*/y;

export function lex(text: string): Lexed {
  const lexer = new Lexer(text, 0);
  while (lexer.offset < text.length) lexer.next();
  return lexer;
}

/** The end of the bracketed or quoted text that opens at an offset. */
export function closingOf(text: string, open: number): number | undefined {
  const lexer = new Lexer(text, open);
  do lexer.next();
  while (lexer.open !== undefined && lexer.offset < text.length);
  return lexer.open === undefined ? lexer.offset : undefined;
}

class Lexer {
  readonly lexemes: string[] = [CST.DOCUMENT];
  /** SnakeYAML skips only spaces between tokens. These are handed on as spaces. */
  readonly tabs: TextRange[] = [];
  /** Those that the SnakeYAML of Storm 2.8.8 skips: inside brackets, with no space after them. */
  readonly tabsInBrackets: TextRange[] = [];
  /** The indentation of each block scalar's lines, by the offset of its header. */
  readonly blockIndents = new Map<number, number>();
  /** Brackets and quotes that hold a line with too little indentation. That is allowed, but often they were left open. */
  readonly shallow: TextRange[] = [];
  /** The first thing that SnakeYAML refuses and the parser may not. */
  fault: TextFault | undefined;
  /** A bracket or quote that is still open at the end. */
  open: number | undefined;
  private level: Level = { column: -1, hasExplicitKey: false, key: undefined };
  private readonly outer: Level[] = [];
  private brackets = 0;
  private lineStart = 0;

  constructor(
    private readonly text: string,
    public offset: number,
  ) {}

  next(): void {
    const char = this.text.charAt(this.offset);
    if (char === ' ' || char === '\t') return this.blanks();
    if (char === '#') return this.take(this.endOf(COMMENT));
    if (char === '\n' || char === '\r') return this.lineBreak();

    if (!this.brackets) while (this.level.column > this.offset - this.lineStart) this.leave();
    if (char === '-' || char === '?' || char === ':') {
      const standsAlone = this.endOf(WORD) === this.offset + 1;
      if (standsAlone || (this.brackets && char !== '-')) return this.indicator(char);
    }
    if (char === ']' || char === '}') return this.closingBracket();
    if (this.brackets && char === ',') return this.comma();
    if (!this.brackets && (char === '|' || char === '>')) return this.blockScalar();

    this.level.key ??= this.offset;
    if (char === '[' || char === '{') this.openingBracket();
    else if (char === '"' || char === "'") this.quoted(char === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED);
    else if (char === '&' || char === '*') this.take(this.endOf(NAME));
    else if (char === '!') this.take(this.endOf(WORD));
    else this.plain();
  }

  private blanks(): void {
    const end = this.endOf(BLANKS);
    const blanks = this.text.slice(this.offset, end);
    const tab = blanks.indexOf('\t');
    if (tab >= 0) (this.brackets && !blanks.includes('\t ') ? this.tabsInBrackets : this.tabs).push([this.offset + tab, end]);
    this.takeAsSpaces(end);
  }

  private lineBreak(): void {
    this.take(Math.max(this.endOf(LINE_BREAK), this.offset + 1));
    this.lineStart = this.offset;
    this.level.key = undefined;
  }

  private indicator(char: string): void {
    const key = char === ':' ? this.level.key : undefined;
    const isKeyOnThisLine = key !== undefined && key >= this.lineStart;
    const column = (isKeyOnThisLine ? key : this.offset) - this.lineStart;
    this.level.key = undefined;
    if (!this.brackets && column > this.level.column) this.enter(column);
    if (char === ':' && !isKeyOnThisLine && !this.level.hasExplicitKey)
      this.refuse('This colon needs a key before it, all on this line.');
    if (char !== '-') this.level.hasExplicitKey = char === '?';
    this.take(this.offset + 1);
  }

  private comma(): void {
    // The parser would carry an anchor or tag that has no value over to the next item.
    const last = this.lexemes.findLast((lexeme) => !TRIVIA.test(lexeme)) ?? '';
    if (last.startsWith('&') || last.startsWith('!')) this.lexemes.push(CST.SCALAR, '');
    this.indicator(',');
  }

  private openingBracket(): void {
    this.open ??= this.offset;
    this.brackets++;
    this.enter(this.level.column);
    this.take(this.offset + 1);
  }

  private closingBracket(): void {
    this.take(this.offset + 1);
    if (!this.brackets) return;
    this.leave();
    if (--this.brackets === 0) this.close();
  }

  private quoted(pattern: RegExp): void {
    const end = this.endOf(pattern);
    this.open ??= this.offset;
    if (end === this.offset) {
      this.refuse(`This ${this.text[end]} is never closed.`);
      return this.take(this.text.length);
    }
    this.takeLines(end);
    if (!this.brackets) this.close();
  }

  private close(): void {
    const start = this.open as number;
    this.open = undefined;
    if (start >= this.lineStart) return;
    for (const [indent] of this.text.slice(start, this.offset).matchAll(/(?<=\n) *(?=[^\s#])/g))
      if (indent.length <= this.level.column) return void this.shallow.push([start, this.offset]);
  }

  private plain(): void {
    let end = Math.max(this.endOfPlainLine(this.offset), this.offset + 1);
    for (let next; (next = this.endOf(TO_NEXT_TEXT, end)) > end;) {
      const isIndented = this.brackets || this.columnOf(next) > this.level.column;
      const further = isIndented && !/[\t#]/.test(this.text.charAt(next)) ? this.endOfPlainLine(next) : next;
      if (further === next) break;
      end = further;
    }
    this.lexemes.push(CST.SCALAR);
    this.takeLines(end);
    // The one place outside a scalar where a tab is allowed.
    this.takeAsSpaces(this.endOf(BLANKS));
  }

  private endOfPlainLine(from: number): number {
    let end = this.startOf(this.brackets ? PLAIN_END_IN_BRACKETS : PLAIN_END, from);
    while (end > from && (this.text[end - 1] === ' ' || this.text[end - 1] === '\t')) end--;
    return end;
  }

  private blockScalar(): void {
    const { text, offset: header } = this;
    if (header - this.lineStart === this.level.column) this.joinToLineAbove();
    this.take(this.endOf(WORD));
    const increment = /[1-9]/.exec(text.slice(header, this.offset));
    if (/#|\d.*\d/.test(text.slice(header, this.offset))) this.refuse('Only +, - and one digit may follow | or >.', header);
    this.blanks();
    this.take(this.endOf(COMMENT));
    this.take(this.endOf(LINE_BREAK));

    let indent = Math.max(1, this.level.column + 1);
    if (increment) indent += Number(increment[0]) - 1;
    // Blank lines before the first text count too.
    else
      for (const line of text.slice(this.offset, this.endOf(/[ \r\n]*/y)).split(/\r?\n/)) indent = Math.max(indent, line.length);
    this.blockIndents.set(header, indent);

    const end = this.startOf(new RegExp(`^ {0,${indent - 1}}[^ \\r\\n]`, 'gm'), this.offset);
    this.lexemes.push(CST.SCALAR, text.slice(this.offset, end));
    this.lineStart = this.offset = end;
    this.level.key = undefined;
  }

  /** SnakeYAML lets `|` or `>` stand right under its key, where the parser would expect the next key. */
  private joinToLineAbove(): void {
    for (let index = this.lexemes.length - 1, lexeme; TRIVIA.test((lexeme = this.lexemes[index] ?? '')); index--) {
      if (this.lexemes[index - 1] === CST.SCALAR) return;
      this.lexemes[index] = ' '.repeat(lexeme.length);
    }
  }

  private enter(column: number): void {
    this.outer.push(this.level);
    this.level = { column, hasExplicitKey: false, key: undefined };
  }

  private leave(): void {
    this.level = this.outer.pop() as Level;
    if (!this.brackets) this.level.key = undefined;
  }

  private refuse(message: string, at = this.offset): void {
    this.fault ??= { kind: 'syntax', range: [at, at + 1], message };
  }

  private columnOf(offset: number): number {
    return offset - this.text.lastIndexOf('\n', offset - 1) - 1;
  }

  /** Where a match ends, or `from` if there is none. */
  private endOf(pattern: RegExp, from = this.offset): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : from;
  }

  /** Where the next match starts, or the end of the text. */
  private startOf(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(this.text)?.index ?? this.text.length;
  }

  private take(end: number): void {
    if (end > this.offset) this.lexemes.push(this.text.slice(this.offset, end));
    this.offset = end;
  }

  private takeAsSpaces(end: number): void {
    if (end > this.offset) this.lexemes.push(' '.repeat(end - this.offset));
    this.offset = end;
  }

  /** Takes a token that may span lines. */
  private takeLines(end: number): void {
    const lastBreak = this.text.slice(this.offset, end).lastIndexOf('\n');
    if (lastBreak >= 0) this.lineStart = this.offset + lastBreak + 1;
    this.take(end);
  }
}
