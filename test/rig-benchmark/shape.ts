// A short way to write a topology of the rig's spouts and bolts.
import { stringify } from 'yaml';

export interface Part {
  executors?: number;
  tasks?: number;
  /** A class in com.acme.rig. */
  type?: string;
  /** Further output streams, with the tuples on each for one tuple in. */
  streams?: Record<string, number>;
  /** Anything else is a property of the class. */
  [property: string]: unknown;
}

export interface Shape {
  config?: Record<string, unknown>;
  spouts: Record<string, Part>;
  bolts: Record<string, Part>;
  streams: [from: string, to: string, grouping?: string, streamId?: string][];
}

const definitions = (parts: Record<string, Part>, usualType: string) =>
  Object.entries(parts).map(([id, { executors = 1, tasks, type = usualType, streams, ...properties }]) => ({
    id,
    className: `com.acme.rig.${type}`,
    parallelism: executors,
    numTasks: tasks,
    properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
    configMethods: streams && Object.entries(streams).map((args) => ({ name: 'withStream', args })),
  }));

export function fluxOf(name: string, { config, spouts, bolts, streams }: Shape) {
  return stringify({
    name,
    config: { 'topology.workers': 1, 'topology.max.spout.pending': 200, ...config },
    spouts: definitions(spouts, 'RateSpout'),
    bolts: definitions(bolts, 'WorkBolt'),
    streams: streams.map(([from, to, type = 'SHUFFLE', streamId]) => ({
      from,
      to,
      grouping: { type, streamId, args: type === 'FIELDS' ? ['key'] : undefined },
    })),
  });
}

/** Changes each of some parts. `change` gives the keys to replace. */
export const mapParts = (parts: Record<string, Part>, change: (part: Part, id: string) => Part | undefined) =>
  Object.fromEntries(Object.entries(parts).map(([id, part]) => [id, { ...part, ...change(part, id) }]));
