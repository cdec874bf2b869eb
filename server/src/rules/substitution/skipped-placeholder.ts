import { PER_LINE_SUBSTITUTION } from '../../sources/flux/document';
import { replace, type Edit } from '../../syntax/edits';
import { nodesOf, type Tree } from '../../syntax/nodes';
import { covers, textOf, type Span } from '../../syntax/source';
import { fix, type Rule } from '../rule';

const base = {
  settings: 'stormVersion: 2.8.4\nfilter: prod.properties',
  files: { 'prod.properties': 'host=db\nport=5432\naddress=db:5432\n' },
};

export const skippedPlaceholder: Rule = {
  name: 'skipped-placeholder',
  severity: 'warning',
  summary: 'Flux 2.2 and later fill only the last placeholder on a line.',
  why: 'From Storm 2.2, Flux takes the text from the last `${` of a line to its last `}` as the name. Other placeholders stay as they are, and a later `}` or a placeholder in a trailing comment has the same effect.',
  bad: { ...base, bolt: 'constructorArgs: ["${host}:${port}"]' },
  good: { ...base, bolt: 'constructorArgs: ["${address}"]' },
  *document(document) {
    const { placeholders } = document;
    for (const placeholder of placeholders) {
      const { span, shadowed, position, outcome } = placeholder;
      if (!shadowed || position === 'comment') continue;
      const rest = textOf(span.file.span(span.end, span.file.lineEnd(span.end)));
      const cause = rest.includes('${')
        ? 'only the last placeholder on a line is filled'
        : 'the last } on the line is taken for its end';
      yield {
        at: span,
        only: PER_LINE_SUBSTITUTION,
        isCause: outcome === 'left',
        severity: outcome === 'left' && position === 'bare-in-brackets' ? 'error' : undefined,
        message: `Flux leaves ${textOf(span)} as it is, because ${cause}.`,
        fixes: () => [fix('Give each placeholder a line of its own', splitLine(span, document))],
      };
    }
  },
};

/** Inside brackets a line may break after any value, and a comment may move up a line. */
function splitLine({ file, start }: Span, tree: Tree): Edit[] | undefined {
  const line = file.span(file.lineStart(start), file.lineEnd(start));
  const nodes = nodesOf(tree).filter((node) => covers(line, node.span));
  const values = nodes.filter((node) => (node.kind === 'scalar' || node.kind === 'unknown') && node.placeholders.length > 0);
  const indent = file.lineBreak + (/^[ -]*/.exec(textOf(line))?.[0] ?? '').replaceAll('-', ' ');
  const lastEnd = Math.max(...nodes.map(({ span }) => span.end));
  const comment = /^\s+(#.*\}.*)$/.exec(file.text.slice(lastEnd, line.end));
  const edits = comment
    ? [
        replace(file.span(line.start), (/^ */.exec(textOf(line))?.[0] ?? '') + comment[1] + file.lineBreak),
        replace(file.span(lastEnd, line.end), ''),
      ]
    : [];
  for (const { span } of values) {
    if (new Set(textOf(span).match(/\$\{.*?\}|\}/g)).size > 1) return undefined;
    const [separator = ''] = /^\s*,\s*|^\s*(?=[\]}])/.exec(file.text.slice(span.end, line.end)) ?? [];
    if (file.text.slice(span.end, lastEnd).includes('}'))
      edits.push(replace(file.span(span.end, span.end + separator.length), `${separator.trim()}${indent}  `));
  }
  return edits;
}
