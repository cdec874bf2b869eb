import { shellOutputsOf } from '../../sources/flux/outputs';
import { combine, setScalar } from '../../syntax/edits';
import { child, stringOf } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { fix, type Rule } from '../rule';

export const reservedId: Rule = {
  name: 'reserved-id',
  severity: 'error',
  summary: 'An id starts with two underscores.',
  why: 'Storm keeps such ids for its own components and streams, and Nimbus refuses the topology.',
  bad: {
    spouts: '- id: "__refunds"\n  className: "com.acme.OrderSpout"',
    streams: '- from: "__refunds"\n  to: "enrich"\n  grouping:\n    type: SHUFFLE',
  },
  good: {
    spouts: '- id: "refunds"\n  className: "com.acme.OrderSpout"',
    streams: '- from: "refunds"\n  to: "enrich"\n  grouping:\n    type: SHUFFLE',
  },
  *flux(flux) {
    const deployed = flux.vertices.filter(({ deployed }) => deployed);
    for (const { id, kind, anchor, node, definition } of deployed) {
      if (definition.id?.startsWith('__')) {
        const plain = id.replace(/^_+/, '');
        const uses = [child(node, 'id'), ...flux.streams.flatMap(({ node }) => [child(node, 'from'), child(node, 'to')])].filter(
          (use) => stringOf(use) === id,
        );
        const isFree = plain !== '' && !flux.vertices.some((other) => other.id === plain);
        yield {
          at: anchor,
          message: `Ids that start with __ are reserved for Storm's own components.`,
          fixes: () => [
            isFree ? fix(`Rename to ${quote(plain)}`, combine(...uses.map((use) => use && setScalar(use, plain)))) : undefined,
          ],
        };
      }
      for (const stream of shellOutputsOf(definition)?.keys() ?? []) {
        if (stream.startsWith('__'))
          yield {
            at: anchor,
            message: `This ${kind} declares the stream ${quote(stream)}, but ids that start with __ are reserved for Storm's own streams.`,
          };
      }
    }
  },
};
