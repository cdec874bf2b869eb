import { streamsBySource, type Stream } from '../../model/topology';
import { tuplesInFlight } from '../../tuning/pending';
import { figure } from '../../words/figures';
import type { Rule } from '../rule';

const RECEIVE_QUEUE = 'topology.executor.receive.buffer.size';
/** The cap counts a spout's tuples, and each may grow into several. */
const ROOM = 20;

const bolts = '- id: "retry"\n  className: "com.acme.WriteBolt"';
const stream = (from: string, to: string): string => `- from: "${from}"\n  to: "${to}"\n  grouping:\n    type: SHUFFLE`;

export const streamCycle: Rule = {
  name: 'stream-cycle',
  severity: 'warning',
  summary: 'Streams form a loop.',
  why: 'Storm accepts a loop and logs a warning. When the queues in it fill, each bolt waits for the next and the topology stalls for good. Send retries back through Kafka, or keep the pending cap well below the queue size. Where a queue holds twenty times what the cap lets in, the finding is info. A loop that a known bolt is made for, such as the `throttle` stream of the simple fetcher in StormCrawler, is not reported.',
  bad: { bolts, streams: `${stream('enrich', 'retry')}\n${stream('retry', 'enrich')}` },
  good: { bolts, streams: stream('enrich', 'retry') },
  *topology(topology) {
    const { vertices, streams, config } = topology;
    const [inFlight = Infinity, queue] = [tuplesInFlight(topology), config.number(RECEIVE_QUEUE).value ?? 0];
    const hasRoom = inFlight * ROOM <= queue;
    const bolts = new Map(vertices.filter(({ kind }) => kind === 'bolt').map((bolt) => [bolt.id, bolt]));
    const isRequeue = ({ from, to = '', streamId = '' }: Stream): boolean =>
      from === to && bolts.get(to)?.traits?.requeuesOn === streamId;
    const outgoing = streamsBySource(streams.filter((stream) => bolts.has(stream.to ?? '') && !isRequeue(stream)));
    const visited = new Set<string>();
    for (const { id: start } of vertices) {
      if (visited.has(start)) continue;
      // Depth first, without recursion, as a chain can be thousands long.
      const path = [{ id: start, next: 0 }];
      const onPath = new Set([start]);
      for (let step = path.at(-1); step; step = path.at(-1)) {
        visited.add(step.id);
        const { to, anchor } = outgoing.get(step.id)?.[step.next++] ?? {};
        if (to === undefined) {
          onPath.delete(step.id);
          path.pop();
        } else if (onPath.has(to)) {
          const loop = [...path.slice(path.findIndex(({ id }) => id === to)).map(({ id }) => id), to];
          const shown = loop.length > 8 ? [...loop.slice(0, 4), '...', ...loop.slice(-3)] : loop;
          yield {
            at: anchor,
            severity: hasRoom ? 'info' : undefined,
            message: `This stream closes the loop ${shown.join(' → ')}, which can deadlock under back pressure.${hasRoom ? ` With ${figure(inFlight)} tuples in flight and queues of ${figure(queue)}, that takes a bolt which emits many for each.` : ''}`,
          };
        } else if (!visited.has(to)) {
          onPath.add(to);
          path.push({ id: to, next: 0 });
        }
      }
    }
  },
};
