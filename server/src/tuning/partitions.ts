import { MAX_TASKS } from '../model/config';
import { assignmentOf } from '../model/kafka';
import type { Topology, Vertex } from '../model/topology';
import { divisorsOf, greatestCommonDivisor } from './multiples';
import type { Share } from './placement';
import { sumIfKnown, sumOf } from './sums';

function partitionsByTopic({ kafka }: Vertex, { facts }: Topology): number[] | undefined {
  const counts = kafka?.topics?.map(({ name }) => facts.partitions.get(name));
  return counts?.every((count) => count !== undefined) ? counts : undefined;
}

/** The partitions that a Kafka spout reads, over all of its topics. */
export function partitionsOf(vertex: Vertex, topology: Topology): number | undefined {
  return sumIfKnown(partitionsByTopic(vertex, topology));
}

/** The sizes of the lots in which the partitions are dealt. Each lot starts again at the first task. */
function lotsOf(vertex: Vertex, topology: Topology): number[] | undefined {
  const counts = partitionsByTopic(vertex, topology);
  if (!vertex.kafka || !counts || counts.length === 1) return counts;
  const assignment = assignmentOf(vertex.kafka, topology.facts.stormVersion);
  return assignment && (assignment === 'by-topic' ? counts : [sumOf(counts, (count) => count)]);
}

export function isAssignedByTopic(vertex: Vertex, topology: Topology): boolean {
  return (lotsOf(vertex, topology)?.length ?? 0) > 1;
}

/** How many partitions a Kafka spout's tasks read, the fullest first. */
export function partitionShares(vertex: Vertex, topology: Topology): Share[] | undefined {
  const [lots, { tasks }] = [lotsOf(vertex, topology), vertex];
  if (!lots || !tasks) return undefined;
  // The first tasks take what is left over of a lot, so the share drops after each remainder.
  const ends = [...new Set(lots.map((lot) => lot % tasks || tasks)).add(tasks)].sort((a, b) => a - b);
  return ends.map((end, index) => ({
    holders: end - (ends[index - 1] ?? 0),
    items: sumOf(lots, (lot) => Math.floor(lot / tasks) + Number(end <= lot % tasks)),
  }));
}

/** The tasks of a Kafka spout that get no partition. */
export function idleTasks(vertex: Vertex, topology: Topology): number {
  return partitionShares(vertex, topology)?.find(({ items }) => items === 0)?.holders ?? 0;
}

/**
 * The task counts that give a Kafka spout's tasks equal shares, ascending, and last the most that leave none idle.
 * Only for topics that are dealt apart can that last one be uneven. A spout that must keep its tasks has only those.
 */
export function suitedTaskCounts(vertex: Vertex, topology: Topology): number[] | undefined {
  if (vertex.traits?.keepsTasks && vertex.tasks) return [vertex.tasks];
  const lots = lotsOf(vertex, topology);
  return lots && [...new Set(divisorsOf(lots.reduce(greatestCommonDivisor))).add(Math.max(...lots))];
}

/** Whether a task count is within the topology's cap, and suits what a spout reads. */
export function suitsTasks(vertex: Vertex, tasks: number, topology: Topology): boolean {
  const cap = topology.config.number(MAX_TASKS).value ?? Infinity;
  return tasks <= cap && suitedTaskCounts(vertex, topology)?.includes(tasks) !== false;
}

/** The partitions that all Kafka spouts read together, when every one is known. */
export function inboundPartitions(topology: Topology): number | undefined {
  return sumIfKnown(topology.vertices.filter(({ kafka }) => kafka).map((spout) => partitionsOf(spout, topology)));
}
