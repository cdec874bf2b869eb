import { fix, type Fix } from '../rules/rule';
import { replace, setPathInTree, type Edit } from '../syntax/edits';
import { memoized } from '../syntax/memo';
import { nodesOf } from '../syntax/nodes';
import { SourceFile, type Span } from '../syntax/source';
import type { Finding } from './run';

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

/** The three ways to turn a rule off: for the line, the file and the project. */
export function suppressionsOf({ rule, at: { file, start }, analysis }: Finding): Fix[] {
  const comment = analysis.kind === 'flux' || analysis.kind === 'settings' ? '#' : '//';
  const lineStart = file.lineStart(start);
  const indent = /^[ \t]*/.exec(file.text.slice(lineStart, start))?.[0] ?? '';
  const insert = (offset: number, text: string): Edit[] => [replace(file.span(offset), text + file.lineBreak)];
  // A comment inside a value that spans lines would become part of the value.
  const isInsideValue = analysis.documents.some(
    (document) =>
      document.file === file &&
      nodesOf(document).some(
        ({ kind, span }) => kind !== 'map' && kind !== 'list' && span.start < lineStart && lineStart < span.end,
      ),
  );
  return [
    isInsideValue
      ? undefined
      : fix(`Turn off ${rule} for this line`, insert(lineStart, `${indent}${comment} storm-flux-disable-next-line ${rule}`)),
    fix(`Turn off ${rule} for this file`, insert(0, `${comment} storm-flux-disable ${rule}`)),
    analysis.kind === 'settings'
      ? undefined
      : fix(`Turn off ${rule} for the project`, setPathInTree(analysis.context.settings, ['rules', rule], 'off')),
  ].filter((option) => option !== undefined);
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
