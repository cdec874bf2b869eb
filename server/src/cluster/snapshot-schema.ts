import type { SchemaObject } from 'ajv';
import type {
  ComponentError,
  Flow,
  MeasuredBolt,
  MeasuredCluster,
  MeasuredExecutor,
  MeasuredInput,
  MeasuredOutput,
  MeasuredSpout,
  MeasuredTopic,
  MeasuredTopology,
  Measurements,
} from '../model/measurements';
import { TUNING_KEYS } from './config';

/** The type parameter makes a field that is added to the measurements, and not here, a compile error. */
function object<T>(properties: Record<keyof T, SchemaObject>, ...required: (keyof T)[]): SchemaObject {
  return { type: 'object', properties, required };
}

const list = (items: SchemaObject): SchemaObject => ({ type: 'array', items });
const text = { type: 'string' };
const amount = { type: 'number', minimum: 0 };
const count = { type: 'integer', minimum: 1 };
const time = { type: 'number', minimum: 0, maximum: 8.64e15 };
const flow = object<Flow>({ count: amount, perSecond: amount }, 'count');
const place = { host: text, port: count, logUrl: text };

const common = {
  id: text,
  executors: count,
  tasks: count,
  windowSeconds: amount,
  acked: flow,
  failed: flow,
  outputs: list(object<MeasuredOutput>({ stream: text, emitted: flow }, 'stream', 'emitted')),
  spread: list(
    object<MeasuredExecutor>(
      { id: text, ...place, uptimeSeconds: amount, tuples: flow, capacity: amount, latencyMs: amount },
      'id',
    ),
  ),
  lastError: object<ComponentError>({ message: text, ageSeconds: amount, ...place }, 'message'),
};

const spout = object<MeasuredSpout>(
  { kind: { const: 'spout' }, ...common, emitted: flow, completeLatencyMs: amount },
  'kind',
  'id',
);

const input = object<MeasuredInput>(
  { component: text, stream: text, executed: flow, executeLatencyMs: amount },
  'component',
  'stream',
  'executed',
);

const bolt = object<MeasuredBolt>(
  {
    kind: { const: 'bolt' },
    ...common,
    capacity: amount,
    executeLatencyMs: amount,
    processLatencyMs: amount,
    executed: flow,
    inputs: list(input),
  },
  'kind',
  'id',
);

const topic = object<MeasuredTopic>(
  { topic: text, partitions: count, takenAt: time, spout: text, lag: amount, lagGrowthPerSecond: { type: 'number' } },
  'topic',
  'partitions',
  'takenAt',
);

export const measurementsSchema = object<Measurements>(
  {
    takenAt: time,
    cluster: object<MeasuredCluster>({
      stormVersion: text,
      machines: count,
      slots: amount,
      freeSlots: amount,
      scheduler: { enum: ['default', 'resource-aware'] },
    }),
    topology: object<MeasuredTopology>(
      { id: text, name: text, status: text, uptimeSeconds: amount, workers: count },
      'id',
      'name',
    ),
    config: object(Object.fromEntries(TUNING_KEYS.map((key) => [key, { type: ['number', 'boolean', 'null'] }]))),
    components: list({ type: 'object', discriminator: { propertyName: 'kind' }, oneOf: [spout, bolt] }),
    ackers: bolt,
    topics: list(topic),
  },
  'takenAt',
  'cluster',
  'topology',
  'config',
  'components',
  'topics',
);
