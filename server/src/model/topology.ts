import type { Span } from '../syntax/source';
import { quote } from '../words/phrases';
import { ACKERS, MAX_TASKS, TASKS, WORKERS, type Config } from './config';
import type { Facts } from './context';
import type { Traits } from './framework';
import type { KafkaSource } from './kafka';
import type { Setting } from './setting';
import type { Window } from './windows';

/** What will run, whichever source describes it. It is plain values; one that no file describes has no spans. */
export interface Topology {
  readonly name: string | undefined;
  /** Where to report something about the topology that no line states. */
  readonly anchor?: Span;
  readonly config: Config;
  readonly facts: Facts;
  /** Spouts, then bolts, including those that will not be deployed. */
  readonly vertices: readonly Vertex[];
  readonly streams: readonly Stream[];
  readonly windows: readonly Window[];
  /** Every spout, bolt and stream is known. */
  readonly complete: boolean;
}

/** Where a file states a spout, bolt or stream. */
interface Stated {
  readonly anchor?: Span;
  /** The text that is about it alone. */
  readonly spans?: readonly Span[];
}

export interface Vertex extends Size, Stated {
  readonly id: string;
  readonly kind: 'spout' | 'bolt';
  readonly className: string | undefined;
  readonly parallelism: Setting;
  readonly numTasks: Setting;
  /** False for a bolt that no stream points to; `undefined` when we cannot tell. */
  readonly deployed: boolean | undefined;
  readonly kafka?: KafkaSource;
  readonly traits?: Traits;
  /** The threads of its own on which each task works. */
  readonly threads?: Setting;
  /** The intervals at which a bolt writes what it holds. */
  readonly flushes?: readonly { readonly seconds: number; readonly at?: Span }[];
}

export interface Size {
  readonly tasks: number | undefined;
  readonly executors: number | undefined;
  /** The setting that decides the number of tasks. */
  readonly tasksFrom: Setting;
}

export interface Stream extends Stated {
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly streamId: string | undefined;
  readonly grouping: string | undefined;
  readonly fields: readonly (string | undefined)[];
  readonly origins?: Readonly<Record<'from' | 'to' | 'grouping', Span | undefined>>;
}

/** A spout or bolt that will run, with a size that we know. */
export type SizedVertex = Vertex & { readonly tasks: number; readonly executors: number };

/** Nimbus's arithmetic: tasks come from the first setting that is given, and cap the executors. */
export function sizeOf(parallelism: Setting, numTasks: Setting, config: Config): Size {
  const hint = typeof parallelism.value === 'number' && parallelism.value > 0 ? parallelism.value : undefined;
  const asked =
    [numTasks, config.number(TASKS)].find((setting) => setting.value !== null && !isUnseenDefault(setting)) ?? parallelism;
  const cap = config.number(MAX_TASKS);
  const wanted = asked === parallelism ? hint : (asked.value ?? undefined);
  if (wanted === undefined || (cap.value === undefined && cap.origin))
    return { tasks: undefined, executors: undefined, tasksFrom: asked };
  const tasks = Math.min(wanted, cap.value ?? Infinity);
  return { tasks, executors: hint && Math.min(hint, tasks), tasksFrom: tasks < wanted ? cap : asked };
}

/** An unread include could set topology.tasks, but so few do that hiding every executor count would mislead more. */
function isUnseenDefault(setting: Setting): boolean {
  return setting.name === TASKS && setting.value === undefined && !setting.origin;
}

export function sizedVertices({ vertices }: Topology): SizedVertex[] {
  return vertices.filter(
    (vertex): vertex is SizedVertex => vertex.deployed !== false && vertex.executors !== undefined && vertex.tasks !== undefined,
  );
}

/** All that will run, or nothing when the size of a part is unknown. */
export function allSizedVertices(topology: Topology): SizedVertex[] | undefined {
  const sized = sizedVertices(topology);
  const running = topology.vertices.filter((vertex) => vertex.deployed !== false);
  return topology.complete && sized.length === running.length ? sized : undefined;
}

/** The worker count, where the scheduler heeds it. */
export function workersOf({ config, facts }: Topology): number | undefined {
  return facts.scheduler === 'resource-aware' ? undefined : (config.number(WORKERS).value ?? undefined);
}

/** Unset, there is one acker for each worker. */
export function ackersOf(topology: Topology): number | undefined {
  const { value } = topology.config.number(ACKERS);
  return value === null ? workersOf(topology) : value;
}

export function streamsBySource(streams: readonly Stream[]): Map<string | undefined, Stream[]> {
  return Map.groupBy(streams, ({ from }) => from);
}

/** Storm keeps one grouping for each of these. */
export function endsOf({ from, to, streamId }: Stream): string {
  return `${from}\0${to}\0${streamId}`;
}

/** `Bolt "enrich"` */
export function nameOf({ kind, id }: { kind: string; id: string | undefined }): string {
  if (id === undefined) return `This ${kind}`;
  return `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${quote(id)}`;
}
