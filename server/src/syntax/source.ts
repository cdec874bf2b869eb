/** A line and a UTF-16 column, both counted from 0. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** One revision of a file. Caches are keyed on its identity, so changed text is a new object. */
export class SourceFile {
  private lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    /** False for a file that a fix would have to create. */
    readonly exists = true,
    /** How the text stands on the disk. Latin-1 keeps every byte of a file that is not valid UTF-8. */
    readonly encoding: 'utf8' | 'utf8-with-mark' | 'latin1' = 'utf8',
    /** One object for all revisions of a file that is being edited. What they have in common is kept on it. */
    readonly lineage?: object,
  ) {}

  /** The next revision. */
  withText(text: string): SourceFile {
    return new SourceFile(this.path, text, true, this.encoding, this.lineage ?? {});
  }

  get name(): string {
    return this.path.slice(Math.max(this.path.lastIndexOf('/'), this.path.lastIndexOf('\\')) + 1);
  }

  get lineBreak(): string {
    return /\r\n|\r|\n/.exec(this.text)?.[0] ?? '\n';
  }

  span(start: number, end = start): Span {
    return { file: this, start, end };
  }

  positionAt(offset: number): Position {
    const line = this.lineOf(offset);
    return { line, character: offset - (this.lines()[line] ?? 0) };
  }

  offsetAt({ line, character }: Position): number {
    const start = this.lines()[line];
    return start === undefined ? this.text.length : Math.min(start + character, this.lineEnd(start));
  }

  lineStart(offset: number): number {
    return offset - this.positionAt(offset).character;
  }

  /** The end of the line's text, before its line break. */
  lineEnd(offset: number): number {
    const next = this.lines()[this.lineOf(offset) + 1];
    if (next === undefined) return this.text.length;
    return Math.max(offset, next - (this.text.startsWith('\r\n', next - 2) ? 2 : 1));
  }

  nextLineStart(offset: number): number {
    return this.lines()[this.lineOf(offset) + 1] ?? this.text.length;
  }

  private lineOf(offset: number): number {
    return lastIndexAtOrBefore(this.lines(), offset, (start) => start);
  }

  private lines(): number[] {
    if (!this.lineStarts) {
      this.lineStarts = [0];
      for (const lineBreak = /\r\n?|\n/g; lineBreak.test(this.text);) this.lineStarts.push(lineBreak.lastIndex);
    }
    return this.lineStarts;
  }
}

export function textOf(span: Span): string {
  return span.file.text.slice(span.start, span.end);
}

/** Where to report something about a whole file. */
export function firstLineOf(file: SourceFile): Span {
  return file.span(0, Math.min(file.lineEnd(0), 80));
}

export function covers(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether two spans overlap or touch, in any revision of one file. */
export function meets(a: Span, b: Span): boolean {
  return a.file.path === b.file.path && a.start <= b.end && b.start <= a.end;
}

/** "conf.yaml:12", for messages that point at another place. */
export function placeOf(span: Span): string {
  return `${span.file.name}:${span.file.positionAt(span.start).line + 1}`;
}

/** Binary search in items sorted by a key, such as an offset; -1 when all come later. */
export function lastIndexAtOrBefore<T, Key extends number | string>(
  items: readonly T[],
  key: Key,
  keyOf: (item: T) => Key,
): number {
  let low = -1;
  for (let high = items.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (keyOf(items[middle] as T) <= key) low = middle;
    else high = middle - 1;
  }
  return low;
}
