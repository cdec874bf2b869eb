import { MAX_TASKS, TASKS } from '../model/config';
import { changeSetting, homeOf } from '../model/setting';
import { sizedVertices, type SizedVertex, type Topology, type Vertex } from '../model/topology';
import { combine, type Edit } from '../syntax/edits';
import { covers } from '../syntax/source';
import { multiplesAround } from './multiples';

/** The partitions that a Kafka spout reads, over all of its topics. */
export function partitionsOf({ kafka }: Vertex, { facts }: Topology): number | undefined {
  const counts = kafka?.topics?.map(({ name }) => facts.partitions.get(name));
  return counts?.every((count) => count !== undefined) ? counts.reduce((total, count) => total + count, 0) : undefined;
}

/** Whether a task count is within the topology's cap, and divides a Kafka spout's partitions. */
export function suitsTasks(vertex: Vertex, tasks: number, topology: Topology): boolean {
  return tasks <= (topology.config.number(MAX_TASKS).value ?? Infinity) && (partitionsOf(vertex, topology) ?? 0) % tasks === 0;
}

/** The tasks that go with a new number of executors: the same again, or the nearest multiple where they are set apart. */
export function tasksFor(vertex: SizedVertex, executors: number, topology: Topology): number | undefined {
  const { tasks, tasksFrom, parallelism } = vertex;
  const options =
    tasksFrom === parallelism ? [executors] : tasks > 0 && tasks % executors === 0 ? [tasks] : multiplesAround(tasks, executors);
  return [...options, executors].find((option) => suitsTasks(vertex, option, topology));
}

/** The edits that make a spout or bolt run with these executors and tasks; nothing if a value cannot be reached. */
export function resize(vertex: Vertex, executors: number, tasks: number | undefined, topology: Topology): Edit[] | undefined {
  const { parallelism, numTasks } = vertex;
  const cap = topology.config.number(MAX_TASKS).value ?? Infinity;
  if (tasks === undefined || tasks > cap) return undefined;
  const tasksUnchanged = Math.min(cap, numTasks.value ?? topology.config.number(TASKS).value ?? executors) === tasks;
  const hasNumTasks = numTasks.name !== 'numTasks' || topology.facts.stormVersion?.isIn({ from: '1.2.0' }) !== false;
  return combine(
    parallelism.value === executors ? [] : changeSetting(parallelism, executors),
    tasksUnchanged ? [] : hasNumTasks ? changeSetting(numTasks, tasks) : undefined,
  );
}

/** The partitions that all Kafka spouts read together, when every one is known. */
export function inboundPartitions(topology: Topology): number | undefined {
  const counts = topology.vertices.filter(({ kafka }) => kafka).map((spout) => partitionsOf(spout, topology));
  return counts.length > 0 && counts.every((count) => count !== undefined)
    ? counts.reduce((total, count) => total + count, 0)
    : undefined;
}

/** The spouts and bolts that change with one's setting, as an alias, a `<<` or a property gives them the same value. */
export function sharing(vertex: SizedVertex, setting: 'parallelism' | 'numTasks', topology: Topology): SizedVertex[] {
  const home = homeOf(vertex[setting]);
  return sizedVertices(topology).filter(
    (other) => other === vertex || (home && covers(home, homeOf(other[setting]) ?? other.anchor)),
  );
}
