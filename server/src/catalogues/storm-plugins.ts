import type { Plugin } from '../model/catalogue';

const storm = (...names: string[]): string[] => names.map((name) => `org.apache.storm.${name}`);

const WAIT: Plugin = {
  type: 'org.apache.storm.policy.IWaitStrategy',
  stock: storm('policy.WaitStrategyProgressive', 'policy.WaitStrategyPark'),
};

const REPORTERS: Plugin = {
  field: 'class',
  type: 'org.apache.storm.metrics2.reporters.StormReporter',
  stock: storm(...['Console', 'Csv', 'Graphite', 'Jmx'].map((kind) => `metrics2.reporters.${kind}StormReporter`)),
};

/** The keys of a topology that name classes, beyond those that show it by their check or their default. */
export const STORM_PLUGINS: Readonly<Record<string, Plugin>> = {
  'topology.kryo.register': { isNeeded: true, excusedBy: 'topology.skip.missing.kryo.registrations' },
  'topology.kryo.decorators': { type: 'org.apache.storm.serialization.IKryoDecorator' },
  'topology.metrics.consumer.register': {
    field: 'class',
    isNeeded: true,
    type: 'org.apache.storm.metric.api.IMetricsConsumer',
    stock: storm('metric.LoggingMetricsConsumer'),
  },
  'topology.event.logger.register': {
    field: 'class',
    type: 'org.apache.storm.metric.IEventLogger',
    stock: storm('metric.FileBasedEventLogger'),
  },
  'topology.metrics.reporters': REPORTERS,
  'storm.metrics.reporters': REPORTERS,
  'topology.auto.task.hooks': { type: 'org.apache.storm.hooks.ITaskHook' },
  'topology.auto-credentials': {
    type: 'org.apache.storm.security.auth.IAutoCredentials',
    stock: storm('security.auth.kerberos.AutoTGT', 'security.auth.AutoSSL'),
  },
  'topology.state.provider': {
    type: 'org.apache.storm.state.StateProvider',
    stock: storm('state.InMemoryKeyValueStateProvider', 'redis.state.RedisKeyValueStateProvider'),
  },
  'topology.bolt.wait.strategy': WAIT,
  'topology.backpressure.wait.strategy': WAIT,
};
