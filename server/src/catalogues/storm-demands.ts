import type { Scalar } from '../syntax/nodes';
import type { VersionRange } from './version';

/** What Nimbus and the workers demand of a setting when they read it, beyond its validation at submission. */
export interface Demand {
  readonly only?: VersionRange;
  /** Completes "must be ...". */
  readonly expected: string;
  readonly isMet: (value: Scalar) => boolean;
}

const STORM_2 = { from: '2.0.0' };

const QUEUE_SIZES = ['executor.receive.buffer.size', 'transfer.buffer.size', 'producer.batch.size', 'transfer.batch.size'];
const WAIT_COUNTS = ['spout', 'bolt', 'backpressure'].flatMap((waiter) =>
  [1, 2].map((level) => `${waiter}.wait.progressive.level${level}.count`),
);

const set: Demand = { expected: 'set', isMet: ({ type }) => type !== 'null' };
const noFraction: Demand = { only: STORM_2, expected: 'written as a whole number', isMet: ({ type }) => type !== 'float' };

/** Keys are given without `topology.` */
const DEMANDED: readonly (readonly [Demand, readonly string[]])[] = [
  [
    set,
    [
      'fall.back.on.java.serialization',
      'kryo.factory',
      'skip.missing.kryo.registrations',
      'tuple.serializer',
      'spout.wait.strategy',
    ],
  ],
  [
    { ...set, only: { before: '2.0.0' } },
    [
      'worker.max.heap.size.mb',
      'component.resources.onheap.memory.mb',
      'component.resources.offheap.memory.mb',
      'sleep.spout.wait.strategy.time.ms',
    ],
  ],
  [{ ...set, only: STORM_2 }, ['workers', 'bolt.wait.strategy', 'backpressure.wait.strategy', ...QUEUE_SIZES]],
  [
    noFraction,
    [
      'workers',
      'acker.executors',
      'eventlogger.executors',
      'tasks',
      'max.task.parallelism',
      'message.timeout.secs',
      'max.spout.pending',
      'tick.tuple.freq.secs',
      'executor.overflow.limit',
      'worker.timeout.secs',
      ...QUEUE_SIZES,
      ...WAIT_COUNTS,
    ],
  ],
  [
    { expected: 'a share of the tuples, at most 1', isMet: ({ value }) => typeof value === 'number' && value <= 1 },
    ['stats.sample.rate'],
  ],
  [
    {
      only: STORM_2,
      expected: 'an IWaitStrategy, such as org.apache.storm.policy.WaitStrategyProgressive',
      isMet: ({ text }) => !text.startsWith('org.apache.storm.spout.'),
    },
    ['spout.wait.strategy'],
  ],
];

export function demandsOn(key: string): Demand[] {
  const name = key.slice('topology.'.length);
  return key.startsWith('topology.') ? DEMANDED.flatMap(([demand, names]) => (names.includes(name) ? demand : [])) : [];
}
