import type { SourceFile, Span } from './source';

/** Whole lines of some files. */
export class LineSet {
  private readonly starts = new Map<SourceFile, Set<number>>();

  constructor(spans: Iterable<Span> = []) {
    for (const span of spans) this.add(span);
  }

  /** Adds each line that a span touches. */
  add({ file, start, end }: Span): void {
    const starts = this.starts.get(file) ?? new Set<number>();
    this.starts.set(file, starts.add(file.lineStart(start)));
    for (let at = file.nextLineStart(start); at < end; at = file.nextLineStart(at)) starts.add(at);
  }

  /** Whether it has the line on which a span starts. */
  has({ file, start }: Span): boolean {
    return this.starts.get(file)?.has(file.lineStart(start)) === true;
  }

  get lines(): Span[] {
    return [...this.starts].flatMap(([file, starts]) => [...starts].map((start) => file.span(start, file.lineEnd(start))));
  }
}
