import { applyEdits, indentOf, replace, startsLine, type Edit } from './edits';
import { descendants, type Entry, type Mapping, type Node } from './nodes';
import { covers, textOf, type Span } from './source';

export function removeEntry(map: Mapping, entry: Entry): Edit[] | undefined {
  const { file, start, end } = entry.span;
  const index = map.written.indexOf(entry);
  // An alias elsewhere may need an anchor in the text.
  if (index < 0 || map.style === 'generated' || (map.style !== 'json' && /(?:^|\s)&\S/.test(textOf(entry.span))))
    return undefined;
  const [previous, next] = [map.written[index - 1], map.written[index + 1]];
  if (map.style === 'block') {
    if ((!previous && !next) || isFollowedByPlaceholder(entry)) return undefined;
    if (startsLine(entry.span)) return [removeLines(entry.span, [entry.key, entry.value])];
    const removed = next && file.span(start, next.span.start);
    const lead = file.lineBreak + indentOf(entry.span);
    return (
      removed && [
        replace(
          removed,
          commentsIn(removed, [entry.key, entry.value])
            .map((comment) => comment + lead)
            .join(''),
        ),
      ]
    );
  }
  const comma = next ? commaAfter(entry.span) : previous && commaAfter(previous.span);
  const through = next && comma && textOf(file.span(end, comma.start)).trim() === '' ? comma.end : end;
  const alone = startsLine(entry.span) && file.text.slice(through, file.lineEnd(through)).trim() === '';
  const removal = alone
    ? removeLines(entry.span, [entry.key, entry.value])
    : replace(file.span(start, through + (next && file.text[through] === ' ' ? 1 : 0)), '');
  return comma && through === end ? [replace(comma, ''), removal] : [removal];
}

/** Removes an item of a block list that has others. */
export function removeItem(list: Node | undefined, item: Node): Edit[] | undefined {
  const { file, start } = item.span;
  const removable =
    list?.kind === 'list' && list.style === 'block' && list.items.length > 1 && !/(?:^|\s)&\S/.test(textOf(item.span));
  return removable && /^ *- +$/.test(file.text.slice(file.lineStart(start), start))
    ? [removeLines(item.span, [item])]
    : undefined;
}

/** Removes whole lines, but not the comments on them. `nodes` are the values there. */
export function removeLines(span: Span, nodes: readonly Node[] = []): Edit {
  const { file, start, end } = span;
  const lines = file.span(file.lineStart(start), file.nextLineStart(end));
  const indent = /^[ \t]*/.exec(textOf(lines))?.[0] ?? '';
  return replace(
    lines,
    commentsIn(lines, nodes)
      .map((comment) => indent + comment + file.lineBreak)
      .join(''),
  );
}

/** A placeholder that is empty here may go on with the value under another profile. */
function isFollowedByPlaceholder({ span }: Entry): boolean {
  const rest = /(?:\s|#.*$)*?^( *)\$\{[^{}]*\}\s*$/my;
  rest.lastIndex = span.end;
  return (rest.exec(span.file.text)?.[1]?.length ?? -1) >= indentOf(span).length;
}

function commentsIn(span: Span, nodes: readonly Node[]): string[] {
  const inner = nodes.flatMap((node) => [...descendants(node)]);
  const leaves = inner.flatMap((node) =>
    node.kind === 'map' ? node.written.map(({ key }) => key) : node.kind === 'list' ? [] : node,
  );
  // A value may hold what looks like a comment, so the values are blanked out first.
  const blanks = leaves.flatMap((leaf) => (covers(span, leaf.span) ? replace(leaf.span, '_') : []));
  const rest = applyEdits(
    textOf(span),
    blanks.map((blank) => ({ ...blank, start: blank.start - span.start, end: blank.end - span.start })),
  );
  return rest.match(/(?:#|\/\/).*|\/\*[^]*?\*\//g) ?? [];
}

function commaAfter({ file, end }: Span): Span | undefined {
  const comma = /(?:\s|(?:\/\/|#).*|\/\*[^]*?\*\/)*,/y;
  comma.lastIndex = end;
  return comma.test(file.text) ? file.span(comma.lastIndex - 1, comma.lastIndex) : undefined;
}
