import { MAX_TASKS } from '../model/config';
import type { Topology, Vertex } from '../model/topology';

/** The partitions that a Kafka spout reads, over all of its topics. */
export function partitionsOf({ kafka }: Vertex, { facts }: Topology): number | undefined {
  const counts = kafka?.topics?.map(({ name }) => facts.partitions.get(name));
  return counts?.every((count) => count !== undefined) ? counts.reduce((total, count) => total + count, 0) : undefined;
}

/** Whether a task count is within the topology's cap, and divides a Kafka spout's partitions. */
export function suitsTasks(vertex: Vertex, tasks: number, topology: Topology): boolean {
  return tasks <= (topology.config.number(MAX_TASKS).value ?? Infinity) && (partitionsOf(vertex, topology) ?? 0) % tasks === 0;
}

/** The partitions that all Kafka spouts read together, when every one is known. */
export function inboundPartitions(topology: Topology): number | undefined {
  const counts = topology.vertices.filter(({ kafka }) => kafka).map((spout) => partitionsOf(spout, topology));
  return counts.length > 0 && counts.every((count) => count !== undefined)
    ? counts.reduce((total, count) => total + count, 0)
    : undefined;
}
