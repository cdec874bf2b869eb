import type { Measurements } from '../../model/measurements';
import { measuredComponent } from '../../model/observation';
import { endsOf, streamsBySource, type SizedVertex, type Stream, type Topology } from '../../model/topology';
import { listed, quote } from '../../words/phrases';
import { arrivalRate } from '../arrivals';
import { sumOf } from '../sums';
import { NoPlan } from './request';

/** The tuples that reach a bolt for each one that the spouts emit, by how they fall on its tasks. */
export interface Inflow {
  /** Spread over the tasks. */
  shared: number;
  /** All to one task: a GLOBAL grouping. */
  serial: number;
  /** A copy to every task: an ALL grouping. */
  broadcast: number;
}

export interface Traffic {
  readonly inflows: ReadonlyMap<string, Inflow>;
  /** Each spout's part of the throughput. */
  readonly shares: ReadonlyMap<string, number>;
  /** The streams that carry tuples, without those that close a cycle. Senders come before their receivers. */
  readonly forward: readonly (Edge & {
    /** Its part of what the receiver gets. */
    readonly share: number;
  })[];
  readonly assumptions: readonly string[];
}

export interface Edge {
  readonly from: SizedVertex;
  readonly to: SizedVertex;
  readonly stream: Stream;
  readonly closesCycle: boolean;
}

const SIDE_STREAM = /err|fail|invalid|dead/i;
/** Storm's JoinBolt, and Metron's EnrichmentJoinBolt and ThreatIntelJoinBolt. */
const JOIN_CLASS = /JoinBolt$/;
const MAX_ROUNDS = 2000;

/** Follows one tuple a second from the spouts through the graph. Ratios hold even while the topology is held back. */
export function trafficOf(
  vertices: readonly SizedVertex[],
  streams: readonly Stream[],
  measurements: Measurements | undefined,
  declared: ReadonlyMap<string, number>,
  plannedTasks: ReadonlyMap<string, number>,
): Traffic {
  const spouts = vertices.filter(({ kind }) => kind === 'spout');
  const edges = edgesFrom(spouts, vertices, streams);
  const guesses = { one: new Set<string>(), none: new Set<string>(), joins: new Set<string>() };
  const gains = edges.map((edge) => {
    const { from, to } = edge;
    const { streamId = 'default' } = edge.stream;
    const known =
      declared.get(`${from.id}:${streamId}`) ??
      (streamId === 'default' ? declared.get(from.id) : undefined) ??
      measuredGain(edge, measurements);
    if (known !== undefined) return known;
    if (isRare(edge)) {
      guesses.none.add(`${from.id} → ${to.id}`);
      return 0;
    }
    const joined = JOIN_CLASS.test(from.className ?? '')
      ? edges.filter((other) => other.to === from && !isRare(other)).length
      : 1;
    if (from.kind === 'bolt') guesses[joined > 1 ? 'joins' : 'one'].add(from.id);
    return 1 / Math.max(1, joined);
  });

  const feeding = spouts.filter((spout) => edges.some(({ from }) => from === spout));
  const rates = feeding.map(({ id }) => (measurements && arrivalRate(measurements, id)) ?? 0);
  const total = sumOf(rates, (rate) => rate);
  const shares = new Map(feeding.map(({ id }, index) => [id, total > 0 ? (rates[index] ?? 0) / total : 1 / feeding.length]));
  const assumptions = [
    guesses.one.size > 0 &&
      `The plan assumes that these bolts emit one tuple for each that they receive: ${listed([...guesses.one])}. If one emits more or fewer, declare its fanOut in the project settings.`,
    guesses.joins.size > 0 &&
      `The plan assumes that these bolts join a tuple from each input into one: ${listed([...guesses.joins])}.`,
    guesses.none.size > 0 &&
      `The plan assumes that these streams carry next to nothing, because each looks like an error stream or closes a loop: ${listed([...guesses.none])}.`,
    total === 0 && feeding.length > 1 && 'The plan assumes that all spouts emit at the same rate.',
  ].filter((text) => text !== false);
  const { inflows, carried } = settle(edges, gains, shares, plannedTasks);
  const forward = edges.flatMap((edge, index) => {
    const [flow, inflow] = [carried[index], inflows.get(edge.to.id)];
    return flow && inflow && !edge.closesCycle ? { ...edge, share: flow / executedOf(inflow, 1) } : [];
  });
  return { inflows, shares, forward, assumptions };
}

function isRare({ closesCycle, stream: { streamId = 'default' } }: Edge): boolean {
  return closesCycle || SIDE_STREAM.test(streamId);
}

export function broadcastReceivers({ streams }: Topology): Set<string | undefined> {
  return new Set(streams.filter(({ grouping }) => grouping === 'ALL').map(({ to }) => to));
}

export function executedOf({ shared, serial, broadcast }: Inflow, tasks: number): number {
  return shared + serial + broadcast * tasks;
}

/** The receiver's count is used for a direct stream, whose own is for all receivers, and for a sender that has no page. */
function measuredGain({ from, to, stream }: Edge, measurements: Measurements | undefined): number | undefined {
  const { streamId = 'default', grouping } = stream;
  const [sender, receiver] = [measuredComponent(measurements, from.id), measuredComponent(measurements, to.id)];
  const taken = (sender?.kind === 'bolt' ? sender.executed : sender?.emitted)?.perSecond;
  if (!sender || !taken) return undefined;
  if (receiver?.kind === 'bolt' && receiver.inputs && (grouping === 'DIRECT' || !sender.outputs)) {
    const input = receiver.inputs.find((each) => each.component === sender.id && each.stream === streamId);
    const copies = grouping === 'ALL' ? (receiver.tasks ?? to.tasks) : 1;
    return (input?.executed.perSecond ?? 0) / copies / taken;
  }
  return sender.outputs && (sender.outputs.find((each) => each.stream === streamId)?.emitted.perSecond ?? 0) / taken;
}

/** The streams that the spouts can reach, ordered by a depth-first search, which also finds those that lead back. */
function edgesFrom(spouts: readonly SizedVertex[], vertices: readonly SizedVertex[], streams: readonly Stream[]): Edge[] {
  const bolts = new Map<string | undefined, SizedVertex>(
    vertices.flatMap((bolt) => (bolt.kind === 'bolt' ? [[bolt.id, bolt]] : [])),
  );
  const outgoing = streamsBySource(streams);
  const states = new Map<SizedVertex, 'open' | 'done'>();
  const finished: Edge[][] = [];
  const visit = (from: SizedVertex): void => {
    states.set(from, 'open');
    const own = new Map<string, Edge>();
    for (const stream of outgoing.get(from.id) ?? []) {
      const to = bolts.get(stream.to);
      if (!to || stream.streamId?.startsWith('__')) continue;
      // Storm keeps the last grouping of a stream that is written twice.
      own.set(endsOf(stream), { from, to, stream, closesCycle: states.get(to) === 'open' });
      if (!states.has(to)) visit(to);
    }
    states.set(from, 'done');
    finished.push([...own.values()]);
  };
  spouts.forEach(visit);
  return finished.reverse().flat();
}

/** One round is exact without cycles. With them, each round adds one more trip around. */
function settle(
  edges: readonly Edge[],
  gains: readonly number[],
  shares: ReadonlyMap<string, number>,
  plannedTasks: ReadonlyMap<string, number>,
): { inflows: Map<string, Inflow>; carried: number[] } {
  const inflows = new Map<string, Inflow>();
  const inflowOf = ({ id }: SizedVertex): Inflow =>
    inflows.get(id) ?? (inflows.set(id, { shared: 0, serial: 0, broadcast: 0 }).get(id) as Inflow);
  const carried = edges.map(() => 0);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    let isSettled = true;
    edges.forEach(({ from, to, stream: { grouping } }, index) => {
      const tasks = plannedTasks.get(from.id) ?? from.tasks;
      const flow = (shares.get(from.id) ?? executedOf(inflowOf(from), tasks)) * (gains[index] ?? 0);
      const added = flow - (carried[index] ?? 0);
      inflowOf(to)[grouping === 'ALL' ? 'broadcast' : grouping === 'GLOBAL' ? 'serial' : 'shared'] += added;
      carried[index] = flow;
      if (!(added <= flow * 1e-12)) isSettled = false;
    });
    if (isSettled && carried.every(Number.isFinite)) return { inflows, carried };
  }
  const loops = edges.filter(({ closesCycle }) => closesCycle).map(({ to }) => quote(to.id));
  throw new NoPlan(`The cycle through ${listed(loops)} sends back about as many tuples as it takes in, so no size is enough.`);
}
