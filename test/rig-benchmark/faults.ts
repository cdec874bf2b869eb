// Healthy topologies, and the faults that are put into them.
import { mapParts, type Part, type Shape } from './shape';

/** `focus` has a FIELDS input from `feeder`, and takes `rate` tuples a second at about half its capacity. */
export interface Subject extends Shape {
  focus: string;
  feeder: string;
  rate: number;
}

/** The thresholds of the diagnosis were chosen with these in view. */
export const TUNING: Record<string, Subject> = {
  chain: {
    focus: 'store',
    feeder: 'enrich',
    rate: 100,
    spouts: { source: { rate: 100 } },
    bolts: { parse: { latencyMs: 3 }, enrich: { latencyMs: 6, executors: 2 }, store: { latencyMs: 20, executors: 4, fanOut: 0 } },
    streams: [
      ['source', 'parse'],
      ['parse', 'enrich'],
      ['enrich', 'store', 'FIELDS'],
    ],
  },
  diamond: {
    focus: 'geo',
    feeder: 'split',
    rate: 120,
    spouts: { source: { rate: 60, executors: 2 } },
    bolts: {
      split: { latencyMs: 5, fanOut: 2 },
      geo: { latencyMs: 12, executors: 3 },
      threat: { latencyMs: 4, executors: 2 },
      join: { latencyMs: 2.5, executors: 2, fanOut: 0 },
    },
    streams: [
      ['source', 'split'],
      ['split', 'geo', 'FIELDS'],
      ['split', 'threat'],
      ['geo', 'join'],
      ['threat', 'join'],
    ],
  },
};

/** Kept apart from the choice of thresholds, but for the one that docs/measurements.md names. */
export const HELD_OUT: Record<string, Subject> = {
  merge: {
    focus: 'session',
    feeder: 'clean',
    rate: 75,
    config: { 'topology.workers': 2 },
    spouts: { web: { rate: 100, executors: 2 }, mobile: { rate: 50, executors: 2 } },
    bolts: {
      clean: { latencyMs: 4, executors: 2, fanOut: 0.5 },
      session: { latencyMs: 36, executors: 6 },
      index: { latencyMs: 7, executors: 2, fanOut: 0 },
    },
    streams: [
      ['web', 'clean'],
      ['mobile', 'clean'],
      ['clean', 'session', 'FIELDS'],
      ['session', 'index'],
    ],
  },
  tree: {
    focus: 'score',
    feeder: 'route',
    rate: 80,
    spouts: { source: { rate: 80 } },
    bolts: {
      route: { latencyMs: 3.5, streams: { audit: 0.25 } },
      score: { latencyMs: 27, executors: 4, fanOut: 2 },
      audit: { latencyMs: 12, fanOut: 0 },
      alert: { latencyMs: 5, executors: 3, fanOut: 0 },
    },
    streams: [
      ['source', 'route'],
      ['route', 'score', 'FIELDS'],
      ['route', 'audit', 'SHUFFLE', 'audit'],
      ['score', 'alert'],
    ],
  },
};

const PENDING = 'topology.max.spout.pending';

const withBolt = (subject: Subject, id: string, change: Part) => ({
  ...subject,
  bolts: mapParts(subject.bolts, (_, each) => (each === id ? change : undefined)),
});
const withFocus = (subject: Subject, change: Part) => withBolt(subject, subject.focus, change);
const withSpouts = (subject: Subject, change: (spout: Part) => Part) => ({
  ...subject,
  spouts: mapParts(subject.spouts, change),
});
const withConfig = (subject: Subject, config: object) => ({ ...subject, config: { ...subject.config, ...config } });
const spoutRate = ({ spouts }: Subject) => Object.values(spouts).reduce((total, { rate }) => total + Number(rate), 0);
const slowSink = (subject: Subject) => withFocus(subject, { type: 'ExternalCallBolt', callsPerSecond: 0.7 * subject.rate });

/** Each gives the topology with the fault in it. */
export const FAULTS: Record<string, (subject: Subject) => Shape> = {
  healthy: (subject) => subject,
  spike: (subject) => withSpouts(subject, ({ rate }) => ({ rate: 2.5 * Number(rate) })),
  'slow-sink': slowSink,
  skew: (subject) => withSpouts(subject, () => ({ hotKeyShare: 0.6 })),
  // Short queues and no cap, so that Storm's own back pressure holds the feeder, which is itself busy, to the sink's pace.
  'back-pressure': (subject) =>
    withConfig(
      withBolt(slowSink(subject), subject.feeder, { latencyMs: 4.1 * Number(subject.bolts[subject.feeder].latencyMs) }),
      {
        [PENDING]: 100_000,
        // Back pressure between the workers of a LocalCluster ends its JVM.
        'topology.workers': 1,
        'topology.executor.receive.buffer.size': 16,
      },
    ),
  throttled: (subject) =>
    withConfig(
      withSpouts(subject, ({ rate }) => ({ rate: 1.4 * Number(rate) })),
      { [PENDING]: 1 },
    ),
  'lost-acks': (subject) =>
    withConfig(withFocus(subject, { type: 'FaultyBolt', dropShare: 0.05 }), { 'topology.message.timeout.secs': 5 }),
  exceptions: (subject) => withFocus(subject, { type: 'FaultyBolt', exceptionShare: 0.03 }),
  'fail-calls': (subject) => withFocus(subject, { type: 'FaultyBolt', failShare: 0.05 }),
  'slow-acker': (subject) =>
    withConfig(subject, {
      'topology.acker.executors': 1,
      'topology.auto.task.hooks': ['com.acme.rig.SlowAckerHook'],
      'rig.acker.latency.ms': 1400 / spoutRate(subject),
    }),
  asynchronous: (subject) =>
    withFocus(subject, {
      type: 'AsyncBolt',
      latencyMs: 0.2,
      acksPerSecond: (0.6 * subject.rate) / subject.bolts[subject.focus].executors,
    }),
  // The one fault that uses the real cores, so it runs alone.
  'no-cpu': (subject) => ({
    ...subject,
    bolts: mapParts(subject.bolts, ({ latencyMs }) => ({ type: 'BusyBolt', latencyMs: 0, cpuMs: latencyMs })),
  }),
};
