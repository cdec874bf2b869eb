import { MAX_SYNTAX_ERRORS } from './limits';
import { memoized } from './memo';
import { pastedTextIn } from './pasted-text';
import { lastIndexAtOrBefore } from './source';
import { EXPECTED_ENTRY, lineAround, parseBlock, type ParsedBlock } from './yaml-block';
import { emojiFault, NON_PRINTABLE, type TextFault, type TextRange } from './yaml-dialect';
import { closingOf, lex } from './yaml-lexer';
import type { Parsed } from './yaml-parsed';

/**
 * A file is parsed in blocks: its top-level keys, and the items or entries under each. A syntax error then costs
 * one block, and after an edit only the block that changed is parsed again.
 */

export interface Block {
  readonly offset: number;
  readonly contents: Parsed;
  /** For a top-level key that stands alone on its line, the blocks that make up its value. */
  readonly inner?: readonly Block[];
}

interface Outline {
  readonly blocks: readonly Block[];
  readonly faults: readonly TextFault[];
  /** The blocks that could not be parsed. */
  readonly gaps: readonly TextRange[];
}

/** A line with content. */
interface Line {
  readonly start: number;
  readonly indent: number;
  readonly isItem: boolean;
  /** It holds the value of the key above: the `:` after a `? key`, or a block scalar. */
  readonly isValue: boolean;
}

const LONE_KEY = /["']?[\w.-]+["']? *: *(?:#.*)?\r?\n/y;
const KEY = /["']?[\w.<-]+["']? *:\s/y;
const OPENING = /^(?:[ \r\n]|#.*\r?\n|%.*\r?\n)*(?<![^\n])---(?=\s|$)/;

/** The blocks of the revision that was parsed last, by their text. */
const lastParseOf = memoized((): { blocks?: ReadonlyMap<string, ParsedBlock> } => ({}));

export function outlineYaml(source: string, lineage: object = {}): Outline {
  const { text, faults } = firstDocument(source);
  const reader = new BlockReader(text, faults, lastParseOf(lineage).blocks);
  const blocks = reader.readRoot();
  lastParseOf(lineage).blocks = reader.parsed;
  return { blocks, faults, gaps: reader.gaps };
}

/** The text up to the end of the first document, with what the parser would misread blanked. Offsets do not move. */
function firstDocument(source: string): { text: string; faults: TextFault[] } {
  const faults: TextFault[] = [];
  const text = source
    // YAML 1.1 has more line breaks than 1.2.
    .replace(/^\uFEFF|\r(?!\n)|[\x85\u2028\u2029]/g, '\n')
    .replace(NON_PRINTABLE, (char, at: number) => {
      const code = char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
      if (faults.length === 0)
        faults.push({ kind: 'syntax', range: [at, at + 1], message: `YAML does not allow the control character U+${code}.` });
      return ' ';
    });
  const emoji = emojiFault(text);
  if (emoji) faults.push(emoji);
  const body = text.replace(OPENING, (opening) => opening.replace(/[^\n]/g, ' '));
  const end = body.search(/^(?:---|\.\.\.)(?=\s|$)/m);
  if (end < 0) return { text: body, faults };
  const second = body.slice(end).search(/^ *(?!\.\.\.\s*(?:#.*)?$)[^\s#]/m);
  if (second >= 0)
    faults.push({
      kind: 'second-document',
      range: lineAround(body, end + second),
      message: 'A second YAML document starts here, but Flux reads exactly one.',
    });
  return { text: body.slice(0, end), faults };
}

/** The least indentation, but for that of lines inside brackets and quotes, which means nothing. */
function rootIndentOf(lines: readonly Line[], text: string): number {
  const leastOf = (some: readonly Line[]): number => some.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  const least = leastOf(lines);
  if (least === lines[0]?.indent) return least;
  const { shallow } = lex(text);
  const isInside = (offset: number): boolean =>
    offset < (shallow[lastIndexAtOrBefore(shallow, offset, ([start]) => start + 1)]?.[1] ?? 0);
  return leastOf(lines.filter(({ start }) => !isInside(start)));
}

class BlockReader {
  readonly parsed = new Map<string, ParsedBlock>();
  readonly gaps: TextRange[] = [];
  private readonly lines: Line[] = [];
  private readonly rootIndent: number;
  /** The first line that has not been read, and the first character. */
  private next = 0;
  private offset = 0;

  constructor(
    private readonly text: string,
    private readonly faults: TextFault[],
    private readonly earlier: ReadonlyMap<string, ParsedBlock> | undefined,
  ) {
    const content = /^( *)(?:(-)(?![^ \t\r\n])|(:(?![^ \t\r\n])|[|>])|[^ \t\r\n#])/gm;
    for (let match; (match = content.exec(text));) {
      const indent = match[0].length - 1;
      this.lines.push({ start: match.index, indent, isItem: match[2] !== undefined, isValue: match[3] !== undefined });
    }
    this.rootIndent = rootIndentOf(this.lines, text);
  }

  readRoot(): Block[] {
    const [first] = this.lines;
    if (!first || first.isItem || /[[{!&]/.test(this.text.charAt(first.start + first.indent))) return this.read(() => false);
    const isTopKey = ({ indent, isItem, isValue }: Line): boolean => indent === this.rootIndent && !isItem && !isValue;
    const blocks: Block[] = [];
    for (let line; (line = this.lines[this.next]);) {
      const child = this.lines[this.next + 1];
      const hasChildren = child && !isTopKey(child) && this.matches(LONE_KEY, line) && (child.isItem || this.matches(KEY, child));
      if (!hasChildren || !isTopKey(line)) {
        blocks.push(...this.read(isTopKey, line));
        continue;
      }
      const [key] = this.read(() => true, line);
      const isSibling = (other: Line): boolean =>
        other.indent === child.indent && other.isItem === child.isItem && !other.isValue;
      const inner: Block[] = [];
      for (let sibling; (sibling = this.lines[this.next]) && !isTopKey(sibling);)
        inner.push(...this.read((other) => isSibling(other) || isTopKey(other), sibling));
      if (key) blocks.push({ ...key, inner });
    }
    return blocks;
  }

  /** Reads up to the next line that starts a block. A block with a first line must be the list or map that it looks like. */
  private read(startsBlock: (line: Line) => boolean, first?: Line): Block[] {
    const { offset, text } = this;
    const startOf = (index: number): number => this.lines[index]?.start ?? text.length;
    const endAfter = (position: number): number => {
      let index = this.next + 1;
      for (let line; (line = this.lines[index]) && (line.start < position || !startsBlock(line));) index++;
      return index;
    };
    let end = endAfter(offset);
    let block = this.parse(offset, startOf(end));
    // A bracket or quote may run on over lines that look like the start of a block.
    for (let longer = block; longer.open !== undefined && this.gaps.length < MAX_SYNTAX_ERRORS;) {
      const closing = closingOf(text, offset + longer.open);
      if (closing === undefined) break;
      longer = this.parse(offset, startOf(endAfter(closing)));
      if (!longer.failed) [block, end] = [longer, endAfter(closing)];
    }
    this.next = end;
    this.offset = startOf(end);

    const misfit = first && !block.failed ? this.misfitOf(first, block.contents) : undefined;
    for (const fault of block.faults) this.report({ ...fault, range: [offset + fault.range[0], offset + fault.range[1]] });
    if (misfit) this.report(misfit);
    if (block.failed || misfit) this.gaps.push([first?.start ?? offset, this.offset]);
    return block.contents && !misfit ? [{ offset, contents: block.contents }] : [];
  }

  private report(fault: TextFault): void {
    const line = this.text.slice(...lineAround(this.text, fault.range[0]));
    const message = pastedTextIn(line) ?? fault.message;
    if (fault.kind === 'tab' || this.gaps.length < MAX_SYNTAX_ERRORS) this.faults.push({ ...fault, message });
  }

  private misfitOf(line: Line, contents: Parsed | undefined): TextFault | undefined {
    const isStray = line === this.lines[0] && line.indent !== this.rootIndent;
    if (!isStray && (line.isItem ? contents?.kind === 'list' : contents?.kind === 'map' && !contents.delimited)) return undefined;
    const at = line.start + line.indent;
    return {
      kind: 'syntax',
      range: [at, lineAround(this.text, at)[1]],
      message: isStray ? 'This line is not indented like its neighbours.' : EXPECTED_ENTRY,
    };
  }

  private parse(start: number, end: number): ParsedBlock {
    const written = this.text.slice(start, end);
    const block = this.earlier?.get(written) ?? this.parsed.get(written) ?? parseBlock(written);
    this.parsed.set(written, block);
    return block;
  }

  private matches(pattern: RegExp, { start, indent }: Line): boolean {
    pattern.lastIndex = start + indent;
    return pattern.test(this.text);
  }
}
