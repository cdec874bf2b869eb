import { quote } from '../../words/phrases';
import { fix, type Rule } from '../rule';
import { removeDefinition, sectionHolding } from './definitions';

const spouts = '- id: "refunds"\n  className: "com.acme.OrderSpout"';

export const unusedSpout: Rule = {
  name: 'unused-spout',
  severity: 'warning',
  summary: 'No stream leaves a spout.',
  why: 'The spout runs and its tuples are acked at once, so a Kafka spout commits offsets for records that nothing processed. A topology with no bolts at all is taken to be meant that way.',
  bad: { spouts },
  good: { spouts, streams: '- from: "refunds"\n  to: "enrich"\n  grouping:\n    type: SHUFFLE' },
  *flux({ vertices, streams, streamsComplete }, analysis) {
    const sources = new Set(streams.map(({ from }) => from));
    const ids = new Set(vertices.map(({ id }) => id));
    // A stream from an unknown id may have been meant to leave this spout.
    const allKnown = [...sources].every((from) => from !== undefined && (ids.has(from) || from.startsWith('__')));
    if (!streamsComplete || !allKnown || streams.length === 0) return;
    for (const { id, kind, anchor, node, definition } of vertices) {
      if (kind !== 'spout' || sources.has(id) || definition.id === undefined) continue;
      yield {
        at: anchor,
        message: `No stream leaves spout ${quote(id)}. It runs, and what it emits is dropped.`,
        fixes: () => [fix(`Remove spout ${quote(id)}`, removeDefinition(sectionHolding(node, 'spouts', analysis), node))],
      };
    }
  },
};
