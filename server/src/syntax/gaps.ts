import { unknownAt, type Node } from './nodes';
import type { Span } from './source';

/** Marks the collections that skipped text may have belonged to. An empty value that it follows becomes unknown. */
export function withGap(node: Node, gap: Span, isRoot = true): Node {
  if (node.kind === 'scalar') return node.type === 'null' ? unknownAt(node.span) : node;
  if (node.kind === 'unknown') return node;
  const text = gap.file.text.slice(gap.file.lineStart(gap.start), gap.end);
  const indent = text.search(/\S/);
  const column = gap.file.positionAt(node.span.start).character;
  const isDirective = /^\s*(?:\{%|\{\{|<%|\$\{|@)/.test(text);
  const startsItem = text.charAt(indent) === '-';
  if (!isRoot && !isDirective && node.kind === 'map' && startsItem && indent < column && gap.start >= node.span.end) return node;

  if (!isRoot || (indent <= column && !startsItem) || isDirective) node.partial = true;
  if (node.kind === 'map') {
    const entry = node.written.findLast(({ span }) => span.start < gap.start) as { value: Node } | undefined;
    if (entry) entry.value = withGap(entry.value, gap, false);
  } else {
    const item = node.items.findLast(({ span }) => span.start < gap.start);
    if (item?.kind === 'map' || item?.kind === 'list') withGap(item, gap, false);
  }
  return node;
}
