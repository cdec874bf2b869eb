import { MAX_TASKS, TASKS } from '../model/config';
import { changeSetting, together, type Change } from '../model/setting';
import type { SizedVertex, Topology, Vertex } from '../model/topology';
import { multiplesAround } from './multiples';
import { suitsTasks } from './partitions';

/** The tasks that go with a new number of executors: the same again, or the nearest multiple where they are set apart. */
export function tasksFor(vertex: SizedVertex, executors: number, topology: Topology): number | undefined {
  const { tasks, tasksFrom, parallelism } = vertex;
  const options =
    tasksFrom === parallelism ? [executors] : tasks > 0 && tasks % executors === 0 ? [tasks] : multiplesAround(tasks, executors);
  return [...options, executors].find((option) => suitsTasks(vertex, option, topology));
}

/** The changes that make a spout or bolt run with these executors and tasks; nothing if a value cannot be reached. */
export function resize(vertex: Vertex, executors: number, tasks: number | undefined, topology: Topology): Change[] | undefined {
  const { parallelism, numTasks } = vertex;
  const cap = topology.config.number(MAX_TASKS).value ?? Infinity;
  if (tasks === undefined || tasks > cap) return undefined;
  const tasksUnchanged = Math.min(cap, numTasks.value ?? topology.config.number(TASKS).value ?? executors) === tasks;
  return together(
    parallelism.value === executors ? [] : changeSetting(parallelism, executors),
    tasksUnchanged ? [] : changeSetting(numTasks, tasks),
  );
}
