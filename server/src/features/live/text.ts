import { ACKERS, WORKERS } from '../../model/config';
import { hasStarted, type MeasuredComponent, type Measurements } from '../../model/measurements';
import { measuredComponent, type Observation } from '../../model/observation';
import type { Setting } from '../../model/setting';
import type { Topology, Vertex } from '../../model/topology';
import type { Literal } from '../../syntax/scalars';
import { lagOf } from '../../tuning/arrivals';
import { count } from '../../words/figures';

// The words for live figures, shared by the editor's hints and the status command.

/** 950, 1.9k, 12M */
export function compact(value: number): string {
  const [divisor, suffix] = value >= 999_500 ? [1e6, 'M'] : value >= 999.5 ? [1e3, 'k'] : [1, ''];
  return `${Number((value / divisor).toPrecision(value / divisor >= 100 ? 3 : 2))}${suffix}`;
}

export function latencyText(milliseconds: number): string {
  return milliseconds >= 999.5 ? `${compact(milliseconds / 1000)} s` : `${compact(milliseconds)} ms`;
}

export function rateOf(component: MeasuredComponent): number | undefined {
  return (component.kind === 'bolt' ? component.executed : component.emitted)?.perSecond;
}

/** "capacity 0.94 · 4.1 ms · 1.9k/s", or the reason why there are no figures. */
export function figuresText(component: MeasuredComponent | undefined, measurements: Measurements): string {
  if (!component) return hasStarted(measurements) ? 'not on the cluster' : 'no data yet';
  const rate = rateOf(component);
  const latency = component.kind === 'bolt' ? component.executeLatencyMs : component.completeLatencyMs;
  const lag = lagOf(measurements, component.id);
  const parts = [
    component.kind === 'bolt' && component.capacity !== undefined && `capacity ${component.capacity.toFixed(2)}`,
    latency !== undefined && `${component.kind === 'spout' ? 'complete ' : ''}${latencyText(latency)}`,
    rate !== undefined && `${compact(rate)}/s`,
    !!component.failed?.count && `${compact(component.failed.count)} failed`,
  ].filter(Boolean);
  if (parts.length === 0) parts.push(component.windowSeconds === undefined ? 'no data yet' : 'idle');
  return [...parts, ...(lag === undefined ? [] : [`lag ${compact(lag)}`])].join(' · ');
}

/** Where the data comes from and whether it can be trusted. */
export function sourceText({ state, source, note, measurements }: Observation, name: string | undefined): string {
  if (!measurements) return `${source}: ${note ?? 'No data.'}`;
  const { status = 'ACTIVE', name: running } = measurements.topology;
  const taken = `${new Date(measurements.takenAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const origin =
    state === 'live'
      ? `live from ${source}`
      : state === 'stale'
        ? `stale: last read from ${source} at ${taken}`
        : `snapshot of ${taken}`;
  return [
    origin,
    running !== name && `topology ${running}`,
    status !== 'ACTIVE' && status.toLowerCase(),
    state === 'live' && note && 'Kafka not read',
  ]
    .filter(Boolean)
    .join(' · ');
}

export interface Difference {
  readonly setting: Setting<Literal>;
  readonly vertex?: Vertex;
  readonly text: string;
}

const COUNTED = new Map([
  [WORKERS, 'worker'],
  [ACKERS, 'acker'],
]);

export function differs(running: number | undefined, written: number | undefined): running is number {
  return running !== undefined && written !== undefined && running !== written;
}

/** Where the running topology is not what the files say. */
export function differencesOf(topology: Topology, measurements: Measurements): Difference[] {
  const differences: Difference[] = [];
  for (const vertex of topology.vertices) {
    const { executors, tasks } = measuredComponent(measurements, vertex.id) ?? {};
    if (differs(executors, vertex.executors))
      differences.push({ vertex, setting: vertex.parallelism, text: `the cluster runs ${count(executors, 'executor')}` });
    if (differs(tasks, vertex.tasks) && (vertex.numTasks.origin ?? tasks !== executors))
      differences.push({ vertex, setting: vertex.numTasks, text: `the cluster runs ${count(tasks, 'task')}` });
  }
  // A rebalance changes what runs without changing the config that was submitted.
  const running = {
    ...measurements.config,
    [WORKERS]: measurements.topology.workers ?? measurements.config[WORKERS],
    [ACKERS]: measurements.ackers?.executors ?? measurements.config[ACKERS],
  };
  for (const [key, value] of Object.entries(running)) {
    const setting = typeof value === 'boolean' ? topology.config.boolean(key) : topology.config.number(key);
    if (!topology.config.own.settings.has(key) || value === undefined || setting.value === undefined) continue;
    if (setting.value === value || (key === ACKERS && setting.value === null)) continue;
    const noun = COUNTED.get(key);
    const text = noun && typeof value === 'number' ? `runs ${count(value, noun)}` : `has ${value ?? 'none'}`;
    differences.push({ setting, text: `the cluster ${text}` });
  }
  return differences;
}
