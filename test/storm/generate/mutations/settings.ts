import { everyKey, metricsConsumer, type Setting, settingsOf } from '../config';
import { type Context, isMapping, listed, type Mapping, type Mutation, oneOf, raw, repeated } from '../draft';
import { classes } from '../topology';

const oddScalars = [
  '"4"',
  '0',
  '-1',
  '2.5',
  '4.0',
  '1e1',
  '010',
  '08',
  '0x10',
  '1_0',
  '1:10',
  'no',
  'On',
  '"true"',
  'y',
  'text',
  '""',
];
const oddCollections = () => [[], ['a'], [1], [null], {}, { a: 'b' }, { a: 1 }];

/** Makes a mutation that sets config keys. */
const sets =
  (entries: (context: Context) => Mapping): Mutation<Mapping> =>
  (topology, context) =>
    isMapping(topology.config) && Object.assign(topology.config, entries(context));

function someSetting({ random, line }: Context, wanted: (setting: Setting) => boolean = () => true) {
  const prefix = random.chance(0.85) ? 'topology.' : '';
  return random.pick(settingsOf(line).filter((setting) => setting.key.startsWith(prefix) && wanted(setting))).key;
}

const everydayKeys = ['workers', 'acker.executors', 'max.spout.pending', 'message.timeout.secs', 'debug', 'tasks'];
const everydayKey = ({ random }: Context) => `topology.${random.pick(everydayKeys)}`;

const windows = (topology: Mapping) => listed(topology.bolts).filter(({ className }) => className === classes.window);
const spans = (className: string) => (topology: Mapping) =>
  listed(topology.components).filter((component) => component.className === className);
const kafkaBuilders = (topology: Mapping) => listed(topology.components).filter(({ id }) => /Builder$/.test(id));

const callsBuilder = (call: (context: Context) => [string, ...unknown[]]) =>
  oneOf(kafkaBuilders, (builder, context) => {
    const [name, ...args] = call(context);
    builder.configMethods = [...listed(builder.configMethods), { name, args }];
  });

export const settingMutations: Record<string, Mutation<Mapping>> = {
  'odd-everyday-setting': sets((context) => ({ [everydayKey(context)]: raw(context.random.pick(oddScalars)) })),
  'odd-scalar-setting': sets((context) => ({ [someSetting(context)]: raw(context.random.pick(oddScalars)) })),
  'odd-collection-setting': sets((context) => ({ [someSetting(context)]: context.random.pick(oddCollections()) })),
  'null-setting': sets((context) => ({ [context.random.chance(0.3) ? everydayKey(context) : someSetting(context)]: null })),
  'huge-setting': sets((context) => ({
    [someSetting(context, ({ kinds }) => kinds.includes('integer'))]: 3_000_000_000,
  })),
  'setting-of-any-version': sets(({ random }) => ({ [random.pick(everyKey.filter((key) => key.startsWith('topology.')))]: 2 })),
  'removed-setting': sets(({ random }) => ({
    [random.pick(['topology.executor.send.buffer.size', 'topology.disruptor.batch.size'])]: random.pick([1024, 1000]),
  })),
  'misspelt-setting': sets(({ random }) => ({ [random.pick(['topology.worker', 'topology.ackers', 'Topology.workers'])]: 2 })),
  'nested-setting': sets(() => ({ topology: { workers: 4 } })),
  'repeated-setting': sets(({ random }) => ({ 'topology.workers': random.pick([2, 'two']), [repeated('topology.workers')]: 3 })),
  'value-without-json-form': sets(({ random }) => ({
    'acme.extra': raw(
      random.pick(['2020-01-01', '.nan', '.inf', '{1: a}', '99999999999999999999', '!!set {a}', '!!binary aGk=']),
    ),
  })),
  'key-that-is-not-text': sets(({ random }) => ({ [random.pick(['404', 'on', '1.5', '~'])]: 'x' })),
  'buffer-size': sets(({ random }) => ({
    [`topology.${random.pick(['executor.receive', 'transfer'])}.buffer.size`]: random.pick([1, 2, 1000, 4096]),
  })),
  'batch-size': sets(({ random }) => {
    const [batch, buffer] = random.pick([
      ['producer', 'executor.receive'],
      ['transfer', 'transfer'],
    ]);
    return {
      [`topology.${batch}.batch.size`]: random.pick([512, 513, 20000]),
      ...(random.chance(0.7) && { [`topology.${buffer}.buffer.size`]: 1024 }),
    };
  }),
  'sample-rate': sets(({ random }) => ({ 'topology.stats.sample.rate': random.pick([0, 1, 1.5, 5]) })),
  'small-worker-heap': sets(({ random }) => ({ 'topology.worker.max.heap.size.mb': random.pick([64, 128, 255]) })),
  'large-default-load': sets(({ random }) => ({
    [`topology.component.resources.${random.pick(['onheap', 'offheap'])}.memory.mb`]: random.pick([700, 768, 1024]),
  })),
  'odd-metrics-consumer': sets(({ random }) => ({
    'topology.metrics.consumer.register': random.pick([
      [{ class: metricsConsumer().class }],
      [{ 'parallelism.hint': 1 }],
      [{ ...metricsConsumer(), 'parallelism.hint': random.pick(['2', 0, null]) }],
      [metricsConsumer(), metricsConsumer()],
      metricsConsumer(),
    ]),
  })),
  'odd-kryo-registration': sets(({ random }) => ({
    'topology.kryo.register': random.pick(['com.acme.Pool', ['com.acme.Absent'], [{ 'com.acme.Pool': null }], { a: 'b' }]),
  })),
  'wait-strategy': sets(({ random }) => ({
    'topology.spout.wait.strategy': `org.apache.storm.${random.pick(['spout.SleepSpoutWaitStrategy', 'policy.WaitStrategyPark'])}`,
  })),
  'slow-interval': sets(({ random }) =>
    random.pick([{ 'topology.tick.tuple.freq.secs': 600 }, { 'topology.state.checkpoint.interval.ms': 600_000 }]),
  ),
  'timeouts-off': sets(() => ({ 'topology.enable.message.timeouts': false, 'topology.max.spout.pending': 1000 })),
  'short-timeout': sets(({ random }) => ({ 'topology.message.timeout.secs': random.between(1, 15) })),
  'low-pending-cap': sets(({ random }) => ({ 'topology.max.spout.pending': random.between(1, 200) })),
  'long-window': oneOf(spans(classes.duration), (span, { random }) => {
    span.constructorArgs = random.pick([
      [30, 'SECONDS'],
      [16, 'SECONDS'],
      [30001, 'MILLISECONDS'],
      [10, 'MINUTES'],
      [1, 'DAYS'],
    ]);
  }),
  'large-window': oneOf(
    spans(classes.count),
    (span, { random }) => (span.constructorArgs = [random.pick([250, 499, 500, 5000])]),
  ),
  'empty-window': oneOf(spans(classes.count), (span, { random }) => (span.constructorArgs = [random.pick([0, -1])])),
  'unknown-time-unit': oneOf(spans(classes.duration), (span) => (span.constructorArgs = [5, 'seconds'])),
  'window-without-length': oneOf(windows, (window) => delete window.configMethods),
  'window-in-config': oneOf(windows, (window, { random }, topology) => {
    if (random.chance(0.6)) delete window.configMethods;
    const key = `topology.bolts.window.${random.pick(['length', 'sliding.interval'])}.${random.pick(['count', 'duration.ms'])}`;
    topology.config = { ...topology.config, [key]: random.pick([100, 90_000]) };
  }),
  'kafka-auto-commit': callsBuilder(({ random }) => ['setProp', 'enable.auto.commit', random.pick([true, false, 'false'])]),
  'kafka-offset-reset': callsBuilder(({ random }) => ['setProp', 'auto.offset.reset', random.pick(['latest', 'earliest'])]),
  'kafka-spout-key-as-prop': callsBuilder(() => ['setProp', 'spout.pollTimeoutMs', 100]),
  'kafka-large-poll': callsBuilder(() => ['setProp', 'max.poll.records', 500_000]),
  'kafka-offset-strategy': callsBuilder(({ random }) => [
    'setFirstPollOffsetStrategy',
    random.pick(['earliest', 'TIMESTAMP', 'OLDEST']),
  ]),
  'kafka-guarantee': callsBuilder(({ random }) => [
    'setProcessingGuarantee',
    random.pick(['EXACTLY_ONCE', 'NONE', 'AT_MOST_ONCE']),
  ]),
  'kafka-removed-setter': callsBuilder(({ random }) =>
    random.pick([
      ['setGroupId', 'orders'],
      ['setMaxPollRecords', 100],
    ]),
  ),
};
