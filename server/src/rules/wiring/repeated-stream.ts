import { endsOf } from '../../model/topology';
import type { FluxStream } from '../../sources/flux/topology';
import { headOf } from '../../syntax/nodes';
import { removeItem } from '../../syntax/removal';
import { placeOf } from '../../syntax/source';
import { quote } from '../../words/phrases';
import { fix, type Rule } from '../rule';
import { sectionHolding } from './definitions';

const stream = '- from: "source"\n  to: "enrich"\n  grouping:\n    type: FIELDS\n    args: ["id"]';

export const repeatedStream: Rule = {
  name: 'repeated-stream',
  severity: 'warning',
  summary: 'Two streams have the same source, target and streamId.',
  why: 'A bolt has one subscription to each stream, so the last grouping replaces the earlier one. The `name` of a stream does not tell them apart; `grouping.streamId` does.',
  bad: { streams: stream },
  good: { streams: `${stream}\n    streamId: "errors"` },
  *flux({ streams }, analysis) {
    const seen = new Map<string, FluxStream>();
    for (const stream of streams) {
      const { from, to, streamId, node } = stream;
      if (from === undefined || to === undefined || streamId === undefined) continue;
      const key = endsOf(stream);
      const earlier = seen.get(key);
      seen.set(key, stream);
      if (!earlier || earlier.node === node) continue;
      yield {
        at: headOf(node),
        message: `${quote(to)} already reads stream ${quote(streamId)} of ${quote(from)}, at ${placeOf(earlier.node.span)}. Only this later grouping applies.`,
        related: [{ at: headOf(earlier.node), message: 'The stream that is replaced' }],
        fixes: () => [
          fix('Remove the earlier stream', removeItem(sectionHolding(earlier.node, 'streams', analysis), earlier.node)),
        ],
      };
    }
  },
};
