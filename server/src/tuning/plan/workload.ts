import { MAX_TASKS } from '../../model/config';
import { currentMeasurements, measuredComponent } from '../../model/observation';
import type { SizedVertex, Topology } from '../../model/topology';
import { diagnose } from '../diagnosis/diagnose';
import { normalLatency } from '../diagnosis/normal';
import { hotShareOf, imbalanceOf } from '../diagnosis/spread';
import type { VerdictKind } from '../diagnosis/verdict';
import { divisorsOf } from '../multiples';
import { isAssignedByTopic, suitedTaskCounts } from '../partitions';
import { resize } from '../resize';
import type { Restriction } from './restrictions';
import type { Sizing } from './sizing';
import type { Stage } from './stage';
import { threadsFor } from './threads';
import { executedOf } from './traffic';

/** Beyond any real topology. It keeps a slip in a target from giving a size that Storm cannot hold. */
const MAX_EXECUTORS = 100_000;
/** On the way to a target, executors are added until the work that they share is this part of what they cannot share. */
const DIMINISHED = 0.1;

const SCALING_IS_WRONG: Partial<Record<VerdictKind, Restriction>> = {
  'slow-external-system': 'slow-system',
  skew: 'skewed',
};

type Freedom = Partial<Pick<Stage, 'least' | 'choices' | 'fixedTasks' | 'restriction'>>;

/** What each spout and bolt has to do, and which sizes it may take. */
export function stagesOf(vertices: readonly SizedVertex[], sizing: Sizing, rate = 0): Stage[] {
  const { topology, context, request, traffic, growth } = sizing;
  const measurements = currentMeasurements(context.observation);
  const verdicts = diagnose(topology, context);
  const isCpuShort = verdicts.some(({ kind }) => kind === 'saturated-supervisors');
  const pinned = new Set([...context.pinned, ...(request.pinned ?? [])]);
  const cap = topology.config.number(MAX_TASKS).value ?? MAX_EXECUTORS;

  return vertices.map((vertex): Stage => {
    const { id, executors, tasks, parallelism } = vertex;
    const found = measuredComponent(measurements, id);
    const measured = found?.kind === 'bolt' ? found : undefined;
    const given = vertex.kind === 'bolt' ? topology.facts.latencies.get(id) : undefined;
    // A latency from the command line asks "what if", so what the cluster says about the real one does not apply.
    const isMeasured = given !== undefined && given === measured?.executeLatencyMs;
    const own = isMeasured ? verdicts.filter(({ component }) => component === id) : [];
    // A plan cures the skew that comes of placement.
    const kinds = own.flatMap(({ kind, isFromPlacement }) => (isFromPlacement ? [] : kind));
    const isInflated = isMeasured && (isCpuShort || kinds.includes('back-pressure'));
    const latencyMs = isInflated ? Math.min(given, normalLatency(id, context)?.ms ?? given) : given;

    const inflow = traffic.inflows.get(id) ?? { shared: 0, serial: 0, broadcast: 0 };
    // What a cluster measures of a bolt with its own threads is only the time that it takes to hand a tuple to them.
    const isOnThreads = vertex.threads !== undefined && latencyMs !== undefined && !isMeasured;
    const busy = (rate * (inflow.shared / tasks + inflow.serial + inflow.broadcast) * (latencyMs ?? 0)) / 1000;
    const threads = isOnThreads ? threadsFor(vertex, busy) : undefined;
    const sharers = isOnThreads ? (threads?.after ?? Infinity) * Math.ceil(tasks / executors) : 1;
    const seconds = (latencyMs ?? 0) / 1000 / sharers;
    const isKeyed = topology.streams.some(({ to, grouping }) => to === id && grouping === 'FIELDS');
    const hotShare = measured && inflow.serial === 0 && (isKeyed || kinds.includes('skew')) ? hotShareOf(measured) : 0;
    const shared = inflow.shared * (1 - hotShare) * seconds;
    const serial = (inflow.serial + inflow.shared * hotShare) * seconds;
    const broadcast = inflow.broadcast * seconds;

    const busiestShare = measured && own.some(({ kind }) => kind === 'skew') ? imbalanceOf(measured)?.share : undefined;
    const skewedLoad = busiestShare && busiestShare * executedOf(inflow, tasks) * seconds;

    const held = pinned.has(id)
      ? 'pinned'
      : vertex.threads
        ? 'own-threads'
        : parallelism.isEditable
          ? kinds.map((kind) => SCALING_IS_WRONG[kind]).find(Boolean)
          : 'fixed-parallelism';
    const freedom: Freedom = held
      ? { choices: [executors], fixedTasks: tasks, restriction: held }
      : vertex.kind === 'spout'
        ? spoutFreedom(vertex, cap, sizing)
        : boltFreedom(
            vertex,
            shared + serial + broadcast > 0 ? undefined : whyUnsized(latencyMs, measured?.executeLatencyMs),
            sizing,
          );
    const least = Math.max(freedom.least ?? 1, request.growOnly && !freedom.choices ? executors : 1);
    const knee =
      growth !== undefined && serial + broadcast > 0 ? Math.ceil(shared / (serial + broadcast) / DIMINISHED) : Infinity;
    // Without shared work, there is no knee to stop at, and none to stand in the way of a multiple of the workers.
    const most = Math.min(cap, shared > 0 ? Math.max(knee, executors) : Infinity);
    const restriction = freedom.restriction ?? (inflow.serial > 0 && inflow.shared === 0 ? 'global-grouping' : undefined);
    return { vertex, shared, serial, broadcast, latencyMs, skewedLoad, threads, most, ...freedom, least, restriction };
  });
}

function whyUnsized(latencyMs: number | undefined, measuredMs: number | undefined): Restriction {
  return latencyMs !== undefined ? 'no-traffic' : measuredMs === 0 ? 'too-fast' : 'unknown-latency';
}

/** More tasks of an unknown spout might each emit the same data. Kafka shares its partitions out, so that is safe. */
function spoutFreedom(spout: SizedVertex, cap: number, { topology, growth = 1 }: Sizing): Freedom {
  const suited = spout.kafka && suitedTaskCounts(spout, topology);
  if (!suited || !canSetTasks(spout, topology))
    return {
      choices: [spout.executors],
      fixedTasks: spout.tasks,
      restriction: spout.kafka && !suited ? 'unknown-partitions' : undefined,
    };
  const choices = suited.filter((count) => count <= cap);
  // A spout has no capacity figure, so no executor is asked for more than it is known to manage.
  const least = Math.min(Math.ceil(spout.executors * Math.max(1, growth)), choices.at(-1) ?? 1);
  const atMost = isAssignedByTopic(spout, topology) ? 'largest-topic' : 'partitions';
  return { choices, least, restriction: least === suited.at(-1) ? atMost : undefined };
}

function boltFreedom(bolt: SizedVertex, unsized: Restriction | undefined, { topology, request }: Sizing): Freedom {
  const groupings = topology.streams.filter(({ to }) => to === bolt.id).map(({ grouping }) => grouping);
  const isWindowed = topology.windows.some(({ boltId }) => boltId === bolt.id);
  const whyFixed = groupings.every((grouping) => grouping === 'ALL')
    ? 'all-grouping'
    : isWindowed && groupings.some((grouping) => grouping !== 'FIELDS' && grouping !== 'GLOBAL')
      ? 'windowed'
      : undefined;
  const restriction = whyFixed ?? (canSetTasks(bolt, topology) ? undefined : 'fixed-tasks');
  if (!restriction) return { least: unsized ? bolt.executors : 1, restriction: unsized };
  const keepsSize = unsized !== undefined || request.growOnly || bolt.tasksFrom === bolt.parallelism;
  return {
    choices: divisorsOf(bolt.tasks),
    fixedTasks: bolt.tasks,
    least: keepsSize ? bolt.executors : 1,
    restriction: unsized ?? restriction,
  };
}

function canSetTasks(vertex: SizedVertex, topology: Topology): boolean {
  const other = vertex.tasks === 1 ? 2 : 1;
  return resize(vertex, other, other, topology) !== undefined;
}
