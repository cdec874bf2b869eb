import type { MeasuredCluster, Measurements } from '../model/measurements';
import type { Fields } from './fields';

/** All that is kept of a topology's configuration, which the UI sends with its secrets in the clear. */
export const TUNING_KEYS = [
  'topology.workers',
  'topology.acker.executors',
  'topology.ras.acker.executors.per.worker',
  'topology.eventlogger.executors',
  'topology.tasks',
  'topology.max.task.parallelism',
  'topology.max.spout.pending',
  'topology.message.timeout.secs',
  'topology.enable.message.timeouts',
  'topology.tick.tuple.freq.secs',
  'topology.backpressure.enable',
  'topology.executor.receive.buffer.size',
  'topology.executor.send.buffer.size',
  'topology.transfer.buffer.size',
  'topology.transfer.batch.size',
  'topology.producer.batch.size',
  'topology.debug',
  'topology.stats.sample.rate',
  'executor.metrics.frequency.secs',
];

export function readConfig(configuration: Fields): Measurements['config'] {
  const config: Record<string, number | boolean | null> = {};
  for (const key of TUNING_KEYS) {
    const value = configuration[key];
    if (value === null || typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value)))
      config[key] = value;
  }
  return config;
}

/** A topology's configuration includes that of Nimbus, so there is no need to ask for the cluster's. */
export function readScheduler(configuration: Fields): MeasuredCluster['scheduler'] {
  if (!('nimbus.monitor.freq.secs' in configuration)) return undefined;
  const scheduler = configuration['storm.scheduler'] ?? '.DefaultScheduler';
  if (typeof scheduler !== 'string') return undefined;
  if (scheduler.endsWith('.ResourceAwareScheduler')) return 'resource-aware';
  return /\.(Default|Even)Scheduler$/.test(scheduler) ? 'default' : undefined;
}
