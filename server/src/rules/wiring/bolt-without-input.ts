import { outputsOf } from '../../java/outputs';
import type { Vertex } from '../../model/topology';
import type { Analysis } from '../../sources/analysis';
import type { FluxTopology, FluxVertex } from '../../sources/flux/topology';
import { addItem, format } from '../../syntax/edits';
import { lacks } from '../../syntax/nodes';
import { removeItem } from '../../syntax/removal';
import { quote } from '../../words/phrases';
import { fix, type Fix, type Rule } from '../rule';
import { sectionHolding } from './definitions';

const MAX_OFFERS = 3;

const bolts = '- id: "audit"\n  className: "com.acme.WriteBolt"';

export const boltWithoutInput: Rule = {
  name: 'bolt-without-input',
  severity: 'warning',
  summary: 'No stream points to a bolt, so it is never deployed.',
  why: "Flux adds a bolt to the topology when it meets a stream to it. A bolt without one is built, listed in Flux's output, and silently left out.",
  bad: { bolts },
  good: { bolts, streams: '- from: "enrich"\n  to: "audit"\n  grouping:\n    type: SHUFFLE' },
  *flux(flux, analysis) {
    const sources = new Set(flux.streams.map(({ from }) => from));
    for (const bolt of flux.vertices) {
      if (bolt.deployed !== false || lacks(bolt.node, 'id')) continue;
      const connections = (): (Fix | undefined)[] =>
        likelySources(bolt, flux, analysis).map(({ id }) => {
          const lines = [`from: ${format(id, true)}`, `to: ${format(bolt.id, true)}`, 'grouping:', '  type: SHUFFLE'];
          return fix(`Connect it to ${quote(id)}`, flux.main.map && addItem(flux.main.map, 'streams', lines));
        });
      const removal = (): Fix | undefined =>
        sources.has(bolt.id)
          ? undefined
          : fix(`Remove bolt ${quote(bolt.id)}`, removeItem(sectionHolding(bolt.node, 'bolts', analysis), bolt.node));
      yield {
        at: bolt.anchor,
        inert: true,
        message: `No stream points to bolt ${quote(bolt.id)}, so it is never deployed.`,
        fixes: () => [...connections(), removal()],
      };
    }
  },
};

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
