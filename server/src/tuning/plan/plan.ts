import { MAX_TASKS, PENDING, TIMEOUT } from '../../model/config';
import type { Context } from '../../model/context';
import { currentMeasurements, measuredComponent } from '../../model/observation';
import { ackersOf, sizedVertices, workersOf, type SizedVertex, type Topology } from '../../model/topology';
import { listed, quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import { ackerCeiling, submittedAckers } from '../ackers';
import { diagnose } from '../diagnosis/diagnose';
import { suitsTasks } from '../partitions';
import { ageNote, lastReading } from '../reading';
import { maxBy } from '../sums';
import { ackersFor, pendingFor } from './acking';
import { changesFor } from './changes';
import { goalOf, type StatedGoal } from './goal';
import { coreCeiling, coresFor } from './layout';
import { notesOn } from './notes';
import { NoPlan, type PlanRequest } from './request';
import type { Draft, Plan, PlannedComponent, Totals } from './result';
import type { Sizing } from './sizing';
import { loadOf, ROUNDING, type Stage } from './stage';
import { broadcastReceivers, executedOf, trafficOf } from './traffic';
import { chooseLayout } from './workers';
import { stagesOf } from './workload';

/** Sizes the whole graph at once. Throws `NoPlan`. */
export function planFor(topology: Topology, context: Context, request: PlanRequest): Plan {
  const plan = sized(topology, lastReading(context), request);
  const age = ageNote(context.observation);
  return age ? { ...plan, notes: [age, ...plan.notes] } : plan;
}

/** Each task that ALL feeds emits for its own copy, so more of them mean more traffic further on, and another pass. */
function sized(topology: Topology, context: Context, request: PlanRequest, grown = new Map<string, number>()): Plan {
  const plan = sizedOnce(topology, context, request, grown);
  const broadcastTo = broadcastReceivers(topology);
  const growing = plan.components.flatMap(({ vertex: { id, tasks }, after }) =>
    broadcastTo.has(id) && after.tasks > (grown.get(id) ?? tasks) ? [[id, after.tasks] as const] : [],
  );
  return growing.length > 0
    ? { ...sized(topology, context, request, new Map([...grown, ...growing])), before: plan.before }
    : plan;
}

function sizedOnce(topology: Topology, context: Context, request: PlanRequest, grown: ReadonlyMap<string, number>): Plan {
  const vertices = plannable(topology, request);
  const measurements = currentMeasurements(context.observation);
  const goal = goalOf(request, vertices, context);
  const fanOut = new Map([...context.fanOut, ...(request.fanOut ?? [])]);
  const traffic = trafficOf(vertices, topology.streams, measurements, fanOut, grown);
  const growth = goal.target && goal.target / (goal.today ?? goal.target);
  const growOnly = request.growOnly ?? goal.isLowerBound;
  const sizing: Sizing = { topology, context, request: { ...request, growOnly }, traffic, growth };
  const stages = stagesOf(vertices, sizing, goal.rate);
  if (stages.every((stage) => loadOf(stage, 1) === 0))
    throw new NoPlan(
      'No bolt that gets tuples has a known latency. Connect a cluster, declare `latencies` in the project settings, or pass --latency BOLT=MS.',
    );

  const layout = chooseLayout(stages, goal, sizing);
  const components = stages.map((stage, index): PlannedComponent => {
    const { vertex, latencyMs, restriction, threads } = stage;
    const running = measuredComponent(measurements, vertex.id);
    const executors = layout.executors[index] ?? vertex.executors;
    const after = { executors, tasks: tasksOf(stage, executors, topology) };
    const inflow = traffic.inflows.get(vertex.id);
    return {
      vertex,
      after,
      latencyMs,
      restriction,
      threads,
      before: { executors: running?.executors ?? vertex.executors, tasks: running?.tasks ?? vertex.tasks },
      tuplesPerInput: traffic.shares.get(vertex.id) ?? (inflow ? executedOf(inflow, after.tasks) : 0),
      ceiling: 1 / loadOf(stage, executors, after.tasks),
    };
  });

  const ackers = ackersFor(layout.workers, goal.rate ?? (layout.cores ? undefined : layout.throughput), sizing);
  const throughput = tidy(Math.min(layout.throughput, ackerCeiling(ackers, context)));
  const resized = {
    ...topology,
    vertices: components.map(({ vertex, after, threads }) => ({
      ...vertex,
      ...after,
      ...(threads && { threads: { ...threads.setting, value: threads.after } }),
    })),
  };
  const pending = pendingFor(resized, stages, throughput, sizing);
  const narrowest = maxBy(components, ({ ceiling }) => -ceiling) as PlannedComponent;
  const isAt = (ceiling: number): boolean => ceiling <= throughput * (1 + 1e3 * ROUNDING);
  const plan: Draft = {
    topology,
    goal,
    components,
    before: totalsToday(stages, components, goal, sizing),
    after: { throughput, workers: layout.workers, ackers, pending: pending.cap, timeoutSeconds: pending.timeoutSeconds },
    bottleneck: isAt(narrowest.ceiling) ? narrowest : isAt(ackerCeiling(ackers, context)) ? 'ackers' : 'cores',
    reached: goal.target === undefined ? undefined : throughput >= goal.target * (1 - 1e3 * ROUNDING),
  };
  const notes = [...notesOn(plan, stages, layout, sizing), pending.note ?? [], goal.notes, traffic.assumptions].flat();
  return { ...plan, changes: changesFor(plan), notes };
}

function totalsToday(
  stages: readonly Stage[],
  components: readonly PlannedComponent[],
  goal: StatedGoal,
  sizing: Sizing,
): Totals {
  const { topology, context } = sizing;
  const measurements = currentMeasurements(context.observation);
  const running = (key: string): number | undefined => {
    const value = measurements && key in measurements.config ? measurements.config[key] : topology.config.number(key).value;
    return typeof value === 'number' ? value : undefined;
  };
  const workersBefore = workersOf(topology) && (measurements?.topology.workers ?? workersOf(topology));
  const isThrottled = diagnose(topology, context).some(({ kind }) => kind === 'throttled');
  const ackersBefore = measurements?.ackers?.executors ?? submittedAckers(measurements) ?? ackersOf(topology);
  const loadsBefore = stages.map((stage, index) => {
    const { executors, tasks } = components[index]?.before ?? stage.vertex;
    const { before = 1, after = 1 } = stage.threads ?? {};
    return stage.skewedLoad ?? (loadOf(stage, executors, tasks) * after) / before;
  });
  return {
    throughput: tidy(
      Math.min(
        1 / Math.max(...loadsBefore),
        ackerCeiling(ackersBefore, context),
        coreCeiling(stages, coresFor(workersBefore, goal, sizing)),
        isThrottled ? (goal.today ?? Infinity) : Infinity,
      ),
    ),
    workers: workersBefore,
    ackers: ackersBefore,
    pending: running(PENDING),
    timeoutSeconds: running(TIMEOUT),
  };
}

function plannable(topology: Topology, { pinned = [], fanOut = new Map<string, number>() }: PlanRequest): SizedVertex[] {
  const unknown = topology.vertices
    .filter(({ deployed, executors }) => deployed !== false && !executors)
    .map(({ id }) => quote(id));
  if (unknown.length > 0)
    throw new NoPlan(
      `The size of ${listed(unknown)} is not known. If it comes from a \${property}, name the properties file (--filter).`,
    );
  if (topology.streams.length === 0)
    throw new NoPlan(
      topology.complete
        ? 'The topology has no streams, so there is nothing to size.'
        : 'The topology is built in Java or cannot be read, so it cannot be sized.',
    );
  const vertices = sizedVertices(topology);
  const ids = vertices.map(({ id }) => id);
  const senders = [...ids, ...topology.streams.map(({ from, streamId }) => `${from}:${streamId}`)];
  const stray = pinned.find((id) => !ids.includes(id)) ?? [...fanOut.keys()].find((key) => !senders.includes(key));
  if (stray !== undefined) throw new NoPlan(`The topology has no ${quote(stray)}.${didYouMean(closest(stray, senders))}`);
  return vertices;
}

/** Today's tasks are kept where they divide, so that a rebalance is enough. Under ALL, each further task is more work. */
function tasksOf({ vertex, fixedTasks, broadcast }: Stage, executors: number, topology: Topology): number {
  if (fixedTasks !== undefined) return fixedTasks;
  if (broadcast > 0) return executors;
  const { tasks, tasksFrom, parallelism } = vertex;
  const above = Math.ceil(tasks / executors) * executors;
  // Spare tasks are room for a later rebalance, so they are rounded up.
  return tasksFrom !== parallelism && suitsTasks(vertex, above, topology) && tasksFrom.name !== MAX_TASKS ? above : executors;
}

/** Drops the last digits, which hold only the error of floating point. */
function tidy(rate: number): number {
  return Number(rate.toPrecision(10));
}
