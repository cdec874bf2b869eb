import type { Demand } from '../model/catalogue';

const STORM_2 = { from: '2.0.0' };

const keysOf = (...names: string[]): string[] => names.map((name) => `topology.${name}`);

const QUEUE_SIZES = ['executor.receive.buffer.size', 'transfer.buffer.size', 'producer.batch.size', 'transfer.batch.size'];
const WAIT_COUNTS = ['spout', 'bolt', 'backpressure'].flatMap((waiter) =>
  [1, 2].map((level) => `${waiter}.wait.progressive.level${level}.count`),
);

const SET: Omit<Demand, 'keys'> = { expected: 'set', isMet: ({ type }) => type !== 'null' };

/** What Nimbus and the workers demand of a setting when they read it. */
export const STORM_DEMANDS: readonly Demand[] = [
  {
    ...SET,
    keys: keysOf(
      'fall.back.on.java.serialization',
      'kryo.factory',
      'skip.missing.kryo.registrations',
      'tuple.serializer',
      'spout.wait.strategy',
    ),
  },
  {
    ...SET,
    only: { before: '2.0.0' },
    keys: keysOf(
      'worker.max.heap.size.mb',
      'component.resources.onheap.memory.mb',
      'component.resources.offheap.memory.mb',
      'sleep.spout.wait.strategy.time.ms',
    ),
  },
  { ...SET, only: STORM_2, keys: keysOf('workers', 'bolt.wait.strategy', 'backpressure.wait.strategy', ...QUEUE_SIZES) },
  {
    only: STORM_2,
    expected: 'written as a whole number',
    isMet: ({ type }) => type !== 'float',
    keys: keysOf(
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
    ),
  },
  {
    expected: 'a share of the tuples, at most 1',
    isMet: ({ value }) => typeof value === 'number' && value <= 1,
    keys: keysOf('stats.sample.rate'),
  },
  {
    only: STORM_2,
    expected: 'an IWaitStrategy, such as org.apache.storm.policy.WaitStrategyProgressive',
    isMet: ({ value }) => !String(value).startsWith('org.apache.storm.spout.'),
    keys: keysOf('spout.wait.strategy'),
  },
  {
    only: { before: '2.0.0' },
    expected: 'an ISpoutWaitStrategy, such as org.apache.storm.spout.SleepSpoutWaitStrategy',
    isMet: ({ value }) => !String(value).startsWith('org.apache.storm.policy.'),
    keys: keysOf('spout.wait.strategy'),
  },
];
