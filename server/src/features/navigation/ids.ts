import type { Document } from '../../sources/document';
import { definitionOf } from '../../sources/flux/objects';
import { memoized } from '../../syntax/memo';
import { child, mapsIn, type Mapping, type Node, type Scalar } from '../../syntax/nodes';
import { textOf, type Span } from '../../syntax/source';

/** One place where a Flux file names a spout, bolt or component. Spouts and bolts share their ids. */
export interface IdOccurrence {
  readonly space: 'vertex' | 'component';
  readonly node: Scalar;
  readonly isDefinition: boolean;
}

/** Every id in a file as written, including those of definitions that another file overrides. */
export const idsIn = memoized((document: Document): readonly IdOccurrence[] => {
  const occurrences = new Map<Node, IdOccurrence>();
  const add = (space: IdOccurrence['space'], node: Node | undefined, isDefinition: boolean): void => {
    if (node?.kind === 'scalar' && node.type !== 'null' && !occurrences.has(node))
      occurrences.set(node, { space, node, isDefinition });
  };
  const section = (key: string): Mapping[] => mapsIn(child(document.map, key));
  for (const node of section('components')) add('component', child(node, 'id'), true);
  for (const node of [...section('spouts'), ...section('bolts')]) add('vertex', child(node, 'id'), true);
  for (const stream of section('streams')) for (const key of ['from', 'to']) add('vertex', child(stream, key), false);
  const customClasses = section('streams').map((stream) => child(child(stream, 'grouping'), 'customClass'));
  for (const node of [
    ...['components', 'spouts', 'bolts', 'workerHooks'].flatMap(section),
    ...customClasses,
    child(document.map, 'topologySource'),
  ]) {
    if (node?.kind === 'map') for (const { id } of definitionOf('component', node).references) add('component', id, false);
  }
  return [...occurrences.values()];
});

/** A scalar without its quotes. */
export function innerSpan({ span, quoted }: Scalar): Span {
  return quoted && /^(["']).*\1$/.test(textOf(span)) ? span.file.span(span.start + 1, span.end - 1) : span;
}
