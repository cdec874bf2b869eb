import { memoized } from '../syntax/memo';
import type { SourceFile, Span } from '../syntax/source';

const DIRECTIVE = /(?:#|\/\/)[ \t]*storm-flux-disable(-line|-next-line)?(?![\w-])([ \t\w,-]*)/g;
const WHOLE_FILE = -1;

interface Directive {
  readonly line: number;
  /** Empty for all rules. */
  readonly rules: readonly string[];
}

export function isSuppressed(rule: string, { file, start }: Span): boolean {
  return directivesIn(file).some(
    ({ line, rules }) =>
      (line === WHOLE_FILE || line === file.positionAt(start).line) && (rules.length === 0 || rules.includes(rule)),
  );
}

const directivesIn = memoized((file: SourceFile): readonly Directive[] =>
  Array.from(file.text.matchAll(DIRECTIVE), ({ 1: scope, 2: names = '', index }) => {
    let line = scope ? file.positionAt(index).line : WHOLE_FILE;
    // Several directives may stand above one line.
    if (scope === '-next-line') while (/^\s*(?:#|\/\/)/.test(lineText(file, ++line)));
    return { line, rules: (names.split(' --')[0] ?? '').split(/[\s,]+/).filter(Boolean) };
  }),
);

function lineText(file: SourceFile, line: number): string {
  const start = file.offsetAt({ line, character: 0 });
  return file.text.slice(start, file.lineEnd(start));
}
