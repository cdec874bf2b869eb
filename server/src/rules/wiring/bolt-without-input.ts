import { outputsOf } from '../../java/outputs';
import type { Vertex } from '../../model/topology';
import type { Analysis } from '../../sources/analysis';
import type { FluxTopology, FluxVertex } from '../../sources/flux/topology';
import { addItem, format } from '../../syntax/edits';
import { lacks } from '../../syntax/nodes';
import { removeItem } from '../../syntax/removal';
import { quote } from '../../words/phrases';
import { closest } from '../../words/spelling';
import { fix, type Fix, type Rule } from '../rule';
import { sectionHolding } from './definitions';
import { unfedBolts, unseenIncludes } from './unseen';

const MAX_OFFERS = 3;

const bolts = '- id: "audit"\n  className: "com.acme.WriteBolt"';

export const boltWithoutInput: Rule = {
  name: 'bolt-without-input',
  severity: 'warning',
  summary: 'No stream points to a bolt, so it is never deployed.',
  why: "Flux adds a bolt to the topology when it meets a stream to it. A bolt without one is built, listed in Flux's output, and silently left out. While an include cannot be found, the message names it, as it could hold the stream.",
  bad: { bolts },
  good: { bolts, streams: '- from: "enrich"\n  to: "audit"\n  grouping:\n    type: SHUFFLE' },
  *flux(flux, analysis) {
    const sources = new Set(flux.streams.map(({ from }) => from));
    const unseen = unseenIncludes(flux, 'streams');
    const unfed = unseen
      ? unexplained(flux)
      : flux.vertices.filter(({ deployed, node }) => deployed === false && !lacks(node, 'id'));
    for (const bolt of unfed) {
      const connections = (): (Fix | undefined)[] =>
        likelySources(bolt, flux, analysis).map(({ id }) => {
          const lines = [`from: ${format(id, true)}`, `to: ${format(bolt.id, true)}`, 'grouping:', '  type: SHUFFLE'];
          return fix(`Connect it to ${quote(id)}`, flux.main.map && addItem(flux.main.map, 'streams', lines));
        });
      const removal = (): Fix | undefined =>
        unseen || sources.has(bolt.id)
          ? undefined
          : fix(`Remove bolt ${quote(bolt.id)}`, removeItem(sectionHolding(bolt.node, 'bolts', analysis), bolt.node));
      yield {
        at: bolt.anchor,
        inert: !unseen,
        message: `No stream points to bolt ${quote(bolt.id)}, so it is never deployed${unseen ? `, unless such a stream is in ${unseen}, which was not found` : ''}.`,
        fixes: () => [...connections(), removal()],
      };
    }
  },
};

/** A stream whose target is a slip for a bolt has a finding of its own. */
function unexplained(flux: FluxTopology): FluxVertex[] {
  const strays = flux.streams.flatMap(({ to }) => (to === undefined || flux.sections.bolts.winners.has(to) ? [] : to));
  return unfedBolts(flux).filter(({ id }) => !strays.some((to) => closest(to, [id])));
}

/** The running spouts and bolts just above the bolt in the file, nearest first, that may emit a default stream. */
function likelySources(bolt: FluxVertex, flux: FluxTopology, analysis: Analysis): Vertex[] {
  // Once deployed, a bolt like this would make Storm refuse the topology.
  if (bolt.id.startsWith('__') || flux.sections.spouts.winners.has(bolt.id) || !bolt.executors) return [];
  return flux.vertices
    .slice(0, flux.vertices.indexOf(bolt))
    .filter(
      ({ deployed, definition }) =>
        deployed && definition.id !== undefined && outputsOf(definition, analysis)?.streams.has('default') !== false,
    )
    .slice(-MAX_OFFERS)
    .reverse();
}
