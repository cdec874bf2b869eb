import type { KeySet } from '../model/catalogue';
import { ACKERS, TIMEOUT, WORKERS } from '../model/config';
import { STORM_DEMANDS } from './storm-demands';
import { STORM_PLUGINS } from './storm-plugins';
import descriptions from './config-descriptions.json';
import generated from './storm-config.json';

export const STORM_KEYS: KeySet = {
  ...generated,
  owner: 'Storm',
  failsAtStart: () => true,
  descriptions,
  namespaces: ['topology'],
  offered: /^topology\.|^worker\.(?:childopts|heap|gc)/,
  usual: [
    'topology.workers',
    'topology.max.spout.pending',
    'topology.message.timeout.secs',
    'topology.acker.executors',
    'topology.worker.childopts',
    'topology.debug',
    'topology.kryo.register',
    'topology.metrics.consumer.register',
    'topology.eventlogger.executors',
  ],
  // Guides and Storm's own documentation name these.
  falseKeys: new Map([
    ['topology.flush.tuple.freq.millis', 'topology.batch.flush.interval.millis'],
    ['topology.ackers', ACKERS],
    ['topology.num.ackers', ACKERS],
    ['topology.num.workers', WORKERS],
    ['topology.message.timeout', TIMEOUT],
    ['topology.message.timeout.seconds', TIMEOUT],
  ]),
  successors: new Map([
    ['topology.disruptor.batch.size', 'topology.producer.batch.size'],
    ['topology.disruptor.batch.timeout.millis', 'topology.batch.flush.interval.millis'],
    ['topology.sleep.spout.wait.strategy.time.ms', 'topology.spout.wait.progressive.level3.sleep.millis'],
    ['nimbus.host', 'nimbus.seeds'],
  ]),
  demands: STORM_DEMANDS,
  plugins: STORM_PLUGINS,
  isExhaustive: true,
};

/** Whether a key is one that only a Storm topology would set. */
export function isTopologyKey(key: string): boolean {
  return key.startsWith('topology.') && Object.hasOwn(generated.keys, key);
}
