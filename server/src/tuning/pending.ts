import { PENDING, TIMEOUT, TIMEOUTS_ENABLED } from '../model/config';
import { ackersOf, sizedVertices, streamsBySource, type SizedVertex, type Stream, type Topology } from '../model/topology';
import { windowSpan, type Window } from '../model/windows';
import { sumIfKnown } from './sums';

/** How many of the tuples in flight each of a bolt's executors has to get through, for each unit of the cap. */
export interface Backlog {
  readonly bolt: SizedVertex;
  readonly perExecutor: number;
  readonly latencyMs: number | undefined;
}

export interface Bottleneck extends Backlog {
  readonly latencyMs: number;
  /** How long the bolt needs for the tuples that one unit of the cap lets in. */
  readonly msPerPending: number;
}

/** The cap applies to each spout task. */
export function spoutTasks(topology: Topology): number | undefined {
  return sumIfKnown(topology.vertices.filter(({ kind }) => kind === 'spout').map(({ tasks }) => tasks));
}

/** The most that the cap lets in. With no ackers, a tuple is never pending and the cap does nothing. */
export function tuplesInFlight(topology: Topology): number | undefined {
  const [pending, tasks] = [topology.config.number(PENDING).value, spoutTasks(topology)];
  return pending && tasks && ackersOf(topology) !== 0 ? pending * tasks : undefined;
}

/** The message timeout, where tuples can time out. */
export function timeoutMs({ config }: Topology): number | undefined {
  const seconds = config.number(TIMEOUT).value;
  return seconds && config.boolean(TIMEOUTS_ENABLED).value !== false ? seconds * 1000 : undefined;
}

/** Takes each tuple to pass once through every bolt on its main path, which understates bolts that emit several. */
export function backlogs(topology: Topology): Backlog[] {
  const vertices = new Map(sizedVertices(topology).map((vertex) => [vertex.id, vertex]));
  const outgoing = streamsBySource(mainStreams(topology));
  const perExecutor = new Map<SizedVertex, number>();
  for (const spout of vertices.values()) {
    if (spout.kind !== 'spout') continue;
    const shares = new Map<SizedVertex, number>();
    const reached = new Set([spout.id]);
    for (const id of reached) {
      for (const { to = '', grouping } of outgoing.get(id) ?? []) {
        reached.add(to);
        const bolt = vertices.get(to);
        if (bolt?.kind !== 'bolt' || bolt.executors === 0) continue;
        const share =
          grouping === 'ALL' ? Math.ceil(bolt.tasks / bolt.executors) : grouping === 'GLOBAL' ? 1 : 1 / bolt.executors;
        shares.set(bolt, Math.max(share, shares.get(bolt) ?? 0));
      }
    }
    for (const [bolt, share] of shares) perExecutor.set(bolt, (perExecutor.get(bolt) ?? 0) + share * spout.tasks);
  }
  return [...perExecutor].map(([bolt, load]) => ({ bolt, perExecutor: load, latencyMs: topology.facts.latencies.get(bolt.id) }));
}

/** The tuples that one executor works on at once. A number of threads that is not known sets no limit. */
function threadsOf({ threads, tasks, executors }: SizedVertex): number {
  return threads ? (threads.value || Infinity) * Math.ceil(tasks / executors) : 1;
}

/** The bolt, among those with a known latency, that takes longest to clear a full queue. */
export function bottleneckOf(topology: Topology): Bottleneck | undefined {
  if (topology.facts.latencies.size === 0) return undefined;
  return backlogs(topology)
    .flatMap(({ latencyMs, ...backlog }) =>
      latencyMs ? { ...backlog, latencyMs, msPerPending: (backlog.perExecutor * latencyMs) / threadsOf(backlog.bolt) } : [],
    )
    .sort((a, b) => b.msPerPending - a.msPerPending)[0];
}

/** A cap that drains in half the timeout, rounded down to two digits. */
export function safePendingCap(msPerPending: number, timeout: number): number | undefined {
  const cap = Math.floor(timeout / 2 / msPerPending);
  const rounding = 10 ** Math.max(0, String(cap).length - 2);
  return cap >= 1 && cap < 1e9 ? cap - (cap % rounding) : undefined;
}

/** A named stream beside a default one, such as an error stream, may carry next to nothing, so it is left out. */
export function mainStreams({ streams }: Topology): Stream[] {
  const withDefault = new Set(streams.filter(({ streamId }) => streamId === 'default').map(({ from }) => from));
  return streams.filter(
    ({ from, streamId = '' }) => streamId === 'default' || !(withDefault.has(from) || /^__|err|fail|invalid/i.test(streamId)),
  );
}

/** The tuples that a count window holds, over all of its bolt's tasks, before the first one is acked. */
export function tuplesToFill({ boltId, length, slide }: Window, { vertices, streams }: Topology): number {
  const isShared = streams.every(({ to, grouping }) => to !== boltId || (grouping !== 'ALL' && grouping !== 'GLOBAL'));
  const tasks = isShared ? (vertices.find(({ id }) => id === boltId)?.tasks ?? 1) : 1;
  return tasks * Math.max(length.unit === 'tuples' ? length.size : 0, slide.unit === 'tuples' ? slide.size : 0);
}

/** The lowest cap that starves no window and no batch. */
export function pendingFloor(topology: Topology): number {
  const tasks = spoutTasks(topology) || 1;
  const windows = topology.windows.map((window) =>
    Math.max(windowSpan(window, 'tuples'), Math.ceil(tuplesToFill(window, topology) / tasks)),
  );
  return Math.max(topology.config.number('topology.producer.batch.size').value ?? 1, ...windows);
}
