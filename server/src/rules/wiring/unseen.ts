import { isKnown } from '../../sources/flux/includes';
import type { FluxTopology, FluxVertex, IdSection } from '../../sources/flux/topology';
import { memoized } from '../../syntax/memo';
import { child, stringOf } from '../../syntax/nodes';
import { listed, quote } from '../../words/phrases';

/** The includes that were not found, listed for a message, when nothing else hides a part of these sections. */
export function unseenIncludes(flux: FluxTopology, ...sections: (IdSection | 'streams')[]): string | undefined {
  const hidesIds = sections.some((section) =>
    section === 'streams' ? flux.streams.some(({ to }) => to === undefined) : flux.sections[section].hasUnknownIds,
  );
  const hiding = flux.layers.filter((layer) => sections.some((section) => !isKnown(layer, section)));
  const names = hiding.flatMap(({ document, include }) => (document ? [] : (stringOf(child(include, 'file')) ?? [])));
  return flux.isFragment || hidesIds || names.length === 0 || names.length < hiding.length
    ? undefined
    : listed(names.map(quote), 'or');
}

/** The bolts that no stream in sight points to. None when they outnumber the streams, which are then kept elsewhere. */
export const unfedBolts = memoized((flux: FluxTopology): FluxVertex[] => {
  const bolts = flux.vertices.filter(({ kind, definition }) => kind === 'bolt' && definition.id !== undefined);
  const unfed = bolts.filter(({ deployed }) => !deployed);
  return unseenIncludes(flux, 'streams') && unfed.length <= flux.streams.length ? unfed : [];
});
