import type { Document } from '../../sources/document';
import { child, mapsIn } from '../../syntax/nodes';
import { textOf, type Span } from '../../syntax/source';
import { idsIn, innerSpan } from './ids';

export const TOKEN_KINDS = ['placeholder', 'vertex', 'component', 'grouping'] as const;

export interface Token {
  readonly at: Span;
  readonly kind: (typeof TOKEN_KINDS)[number];
}

/** What to colour in a Flux file, in order. A grammar cannot do this for .yaml, as it would apply to all YAML. */
export function tokensIn(document: Document): Token[] {
  const groupings = mapsIn(child(document.map, 'streams')).map((stream) => child(child(stream, 'grouping'), 'type'));
  const words = [
    ...idsIn(document).map(({ node, space }) => ({ node, kind: space })),
    ...[...new Set(groupings)].map((node) => ({ node, kind: 'grouping' as const })),
  ];
  const placeholders = document.placeholders.filter(({ position }) => position !== 'comment');
  const tokens: Token[] = [
    ...placeholders.map(({ span }): Token => ({ at: span, kind: 'placeholder' })),
    ...words.flatMap(({ node, kind }) =>
      node?.kind === 'scalar' && node.placeholders.length === 0 ? { at: innerSpan(node), kind } : [],
    ),
  ];
  return tokens.filter(({ at }) => at.start < at.end && !/[\r\n]/.test(textOf(at))).sort((a, b) => a.at.start - b.at.start);
}
