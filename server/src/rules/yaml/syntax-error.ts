import { replace } from '../../syntax/edits';
import { child, headOf, nodesOf, type Tree } from '../../syntax/nodes';
import { parseProperties } from '../../syntax/properties';
import { covers, placeOf, textOf, type Span } from '../../syntax/source';
import type { Placeholder } from '../../syntax/substitution';
import { isStandardTag } from '../../syntax/yaml-dialect';
import { fix, type Problem, type Rule } from '../rule';

export const syntaxError: Rule = {
  name: 'syntax-error',
  severity: 'error',
  summary: 'The file is not valid YAML, JSON or properties text.',
  why: 'Storm stops at the first syntax error. The list item or entry that holds the error is skipped here, and the rest of the file is still checked.',
  bad: { bolt: 'constructorArgs: ["a", "b"' },
  good: { bolt: 'constructorArgs: ["a", "b"]' },
  *document(document, { kind, flux, context }) {
    const { faults, root, file, placeholders } = document;
    const isOldParser = flux && context.facts.stormVersion?.isIn({ before: '2.2.0' });
    for (const { kind, span, message } of faults)
      if (kind === 'syntax' || (kind === 'old-parser' && isOldParser))
        yield { at: span, message: message + substitutionNote(span, placeholders) };
    if (flux && file.text.includes('!')) yield* classTagsIn(document);
    if (root || faults.some(({ kind }) => kind !== 'old-parser') || kind === 'settings') return;
    const include = flux?.layers.find(({ document }) => document?.file === file)?.include;
    const at = include ? headOf(child(include, 'file') ?? include) : file.span(0, file.lineEnd(0));
    yield {
      at,
      message: `${file.name} is empty, and ${flux ? 'Flux fails on a file with no keys' : 'Metron needs at least {}'}.`,
    };
  },
  *flux(_, { context: { filter } }) {
    for (const at of filter ? parseProperties(filter).malformedEscapes : []) {
      const fixes: Problem['fixes'] = () => [fix('Escape the backslash', [replace(at, '\\\\u')])];
      yield {
        at,
        message: 'Java cannot load this file: \\u must be followed by four hex digits. Write a backslash as \\\\.',
        fixes,
      };
    }
  },
};

/** SnakeYAML 2 builds no class that a tag names. A tag that is not a `!!` one is a fault on every version. */
function* classTagsIn(tree: Tree): Iterable<Problem> {
  for (const node of nodesOf(tree)) {
    if (node.kind !== 'unknown' || !node.tag || isStandardTag(node.tag) || /[!:]/.test(node.tag)) continue;
    const { file, start, end } = node.span;
    const at = file.span(start, Math.min(end, file.lineEnd(start)));
    yield { at, only: { from: '2.5.0' }, message: `Flux refuses a tag that names a class, such as !!${node.tag}.` };
  }
}

/** The line may look fine, and break only once a property's value is in it. */
function substitutionNote({ file, start }: Span, placeholders: readonly Placeholder[]): string {
  const line = file.span(file.lineStart(start), file.lineEnd(start));
  const { property, span } = placeholders.find((placeholder) => placeholder.property && covers(line, placeholder.span)) ?? {};
  if (!property || !span) return '';
  const quotes = /^["']/.test(property.value) ? ' A properties file keeps the quotes around a value.' : '';
  return ` The line is parsed after ${textOf(span)} is filled in from ${placeOf(property.valueSpan)}.${quotes}`;
}
