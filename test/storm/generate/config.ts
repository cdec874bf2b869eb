import catalogue from '../../../server/src/catalogues/storm-config.json';
import type { Context, Mapping } from './draft';

export interface Setting {
  key: string;
  kinds: string[];
  default?: unknown;
}

export const everyKey = Object.keys(catalogue.keys);

/** The keys that a line of Storm knows. */
export function settingsOf(line: string): Setting[] {
  return Object.entries(catalogue.keys).flatMap(([key, ranges]: [string, Mapping[]]) =>
    ranges
      .filter(({ from, to }) => from <= line && line <= to)
      .map((range) => ({ key, kinds: range.checks.map((check: Mapping) => check.kind), default: range.default })),
  );
}

// These name classes or depend on other settings, so a value of the right type is not enough.
const entangled =
  /\.bolts\.|kryo|auto|serializer|strategy|(batch|buffer)\.size|sample\.rate|memory|heap|pending|message\.timeout|sensitivity/;

function validValue({ kinds, default: usual }: Setting, { random }: Context) {
  const has = (...wanted: string[]) => wanted.some((kind) => kinds.includes(kind));
  if (usual !== undefined && random.chance(0.2)) return structuredClone(usual);
  if (has('integer', 'long')) return random.between(1, 12);
  if (has('number', 'positive')) return random.pick([1, 0.5, 20]);
  if (has('boolean')) return random.chance(0.5);
  if (has('stringList')) return random.some(['alpha', 'beta'], 0.7);
  if (has('stringOrStringList')) return random.pick(['-Xmx512m', ['-Xmx512m', '-Dzone=a']]);
  return has('string') ? 'standard' : undefined;
}

export const metricsConsumer = () => ({ class: 'org.apache.storm.metric.LoggingMetricsConsumer', 'parallelism.hint': 2 });

export function validConfig(context: Context) {
  const { random, line } = context;
  const common: Mapping = {
    'topology.workers': random.between(1, 6),
    'topology.acker.executors': random.pick([0, 1, 2, 5, null]),
    'topology.max.spout.pending': random.pick([500, 2000, null]),
    'topology.message.timeout.secs': random.pick([30, 60, 300]),
    'acme.region': random.pick(['north', 'south']),
  };
  const rare: Mapping = {
    'topology.tasks': random.between(1, 8),
    'topology.max.task.parallelism': random.between(1, 6),
    'topology.eventlogger.executors': random.pick([1, 2, null]),
    'topology.executor.receive.buffer.size': random.pick([1024, 16384]),
    'topology.transfer.buffer.size': random.pick([32, 1024]),
    'topology.stats.sample.rate': random.pick([0.01, 0.5, 1]),
    'topology.worker.max.heap.size.mb': random.pick([768, 2048.5]),
    'topology.metrics.consumer.register': [metricsConsumer()],
    'topology.kryo.register': ['com.acme.Client'],
    'topology.environment': { ZONE: 'a' },
    'acme.limits': { daily: 5000, hosts: ['a', 'b'], strict: true },
  };
  const free = settingsOf(line).filter(({ key }) => key.startsWith('topology.') && !entangled.test(key));
  const drawn = random.some(free, 2 / free.length).map((setting) => [setting.key, validValue(setting, context)]);
  const entries = [...random.some(Object.entries(common), 0.55), ...random.some(Object.entries(rare), 0.1), ...drawn];
  return Object.fromEntries(random.shuffled(entries.filter(([, value]) => value !== undefined))) as Mapping;
}
