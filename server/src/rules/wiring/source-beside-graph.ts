import { headOf } from '../../syntax/nodes';
import { placeOf } from '../../syntax/source';
import type { Rule } from '../rule';

const topologySource = 'topologySource:\n  className: "com.acme.Source"';

export const sourceBesideGraph: Rule = {
  name: 'source-beside-graph',
  severity: 'error',
  summary: 'A topologySource stands beside spouts, bolts or streams.',
  why: 'A topology is built either by Java code or from the lists in the file. Flux refuses a mix, even when the lists come from an include.',
  bad: { top: topologySource },
  good: { instead: ['topology.yaml', `name: "orders"\n${topologySource}\n`] },
  *flux({ main, vertices, streams }) {
    const source = main.map?.entries.get('topologySource');
    const other = vertices[0] ?? streams[0];
    if (source?.value.kind !== 'map' || !other) return;
    yield {
      at: source.key.span,
      message: `A topologySource cannot be combined with spouts, bolts or streams, such as the one at ${placeOf(other.node.span)}.`,
      related: [{ at: headOf(other.node), message: 'Defined here' }],
    };
  },
};
