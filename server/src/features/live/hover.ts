import type { MeasuredBolt, MeasuredComponent, MeasuredTopic, Measurements } from '../../model/measurements';
import { measuredComponent, type Observation } from '../../model/observation';
import { count, duration, figure } from '../../words/figures';
import { compact, figuresText, latencyText, rateOf } from './text';
import { bullets, code, escaped, link, paragraphs, table } from '../markdown/format';

const MAX_EXECUTOR_ROWS = 8;
const BARS = '▁▂▃▄▅▆▇█';

/** What is known of a running spout or bolt, or of `__acker`. */
export function explainLive(id: string, observation: Observation | undefined): string | undefined {
  const measurements = observation?.measurements;
  if (!observation || !measurements) return undefined;
  const find = (reading: Measurements): MeasuredComponent | undefined =>
    id === '__acker' ? reading.ackers : measuredComponent(reading, id);
  const component = find(measurements);
  const error = component?.lastError;
  const logUrl = error?.logUrl ?? component?.spread?.find((executor) => executor.logUrl)?.logUrl;
  const links = [observation.pageUrl && link('Storm UI', observation.pageUrl(id)), logUrl && link('Worker log', logUrl)];
  return paragraphs(
    `**${escaped(figuresText(component, measurements))}**`,
    bullets([
      component?.kind === 'bolt' && throughputEquation(component),
      historyOf(observation.history.map(find)),
      ...measurements.topics.filter(({ spout }) => spout === id).map(describeTopic),
      component?.kind === 'spout' && observation.state === 'live' && observation.note && code(observation.note),
      error &&
        `Last error${error.ageSeconds === undefined ? '' : `, ${duration(error.ageSeconds)} before this reading`}: ${code(error.message)}`,
    ]),
    component && spreadTable(component),
    [ageOf(observation, measurements, component), ...links].filter(Boolean).join(' · '),
  );
}

function throughputEquation({ executors, capacity, executeLatencyMs: latency, executed }: MeasuredBolt): string | undefined {
  const measured = executed?.perSecond;
  if (!executors || !capacity || !latency || measured === undefined) return undefined;
  const computed = ((executors * 1000) / latency) * capacity;
  const skew = computed > measured * 1.2 ? " The formula overstates, because capacity is the busiest executor's." : '';
  return `${count(executors, 'executor')} × 1000 / ${figure(latency)} ms × ${capacity.toFixed(2)} = ${figure(computed)}/s; measured ${figure(measured)}/s.${skew}`;
}

function historyOf(readings: readonly (MeasuredComponent | undefined)[]): string | undefined {
  const isBolt = readings.some((reading) => reading?.kind === 'bolt');
  const values = readings.flatMap((reading) => (reading?.kind === 'bolt' ? reading.capacity : reading && rateOf(reading)) ?? []);
  if (values.length < 2) return undefined;
  const top = Math.max(isBolt ? 1 : Number.MIN_VALUE, ...values);
  const bars = values.map((value) => BARS.charAt(Math.round((value / top) * (BARS.length - 1)))).join('');
  return `${isBolt ? 'Capacity' : 'Rate'} over ${values.length} readings: ${bars} (${figure(Math.min(...values))} to ${figure(Math.max(...values))}).`;
}

function describeTopic({ topic, partitions, lag, lagGrowthPerSecond: growth }: MeasuredTopic): string {
  const trend = growth ? `, ${growth > 0 ? 'growing' : 'shrinking'} by ${figure(Math.abs(growth))}/s` : '';
  return `Topic ${code(topic)}: ${count(partitions, 'partition')}, ${lag === undefined ? 'no offset committed yet' : `lag ${figure(lag)}${trend}`}.`;
}

function spreadTable({ spread = [], kind }: MeasuredComponent): string | undefined {
  if (spread.length < 2) return undefined;
  const busiest = spread.toSorted((a, b) => (b.capacity ?? b.tuples?.count ?? 0) - (a.capacity ?? a.tuples?.count ?? 0));
  // The quietest executor shows skew as much as the busiest do.
  const shown = busiest.length > MAX_EXECUTOR_ROWS ? [...busiest.slice(0, MAX_EXECUTOR_ROWS - 1), ...busiest.slice(-1)] : busiest;
  const rows = shown.map(({ id, host, port, capacity, latencyMs, tuples }) => [
    escaped(id),
    escaped([host, port].filter(Boolean).join(':')),
    ...(kind === 'bolt' ? [capacity?.toFixed(2) ?? '–'] : []),
    latencyMs === undefined ? '–' : latencyText(latencyMs),
    tuples?.perSecond === undefined ? '–' : `${compact(tuples.perSecond)}/s`,
  ]);
  const header = ['Executor', 'Worker', ...(kind === 'bolt' ? ['Capacity'] : []), 'Latency', 'Rate'];
  return paragraphs(
    table(header, rows),
    shown.length < spread.length && `The busiest and the quietest of ${spread.length} executors.`,
  );
}

function ageOf(
  { state, source, note }: Observation,
  { takenAt }: Measurements,
  component: MeasuredComponent | undefined,
): string {
  const covers = component?.windowSeconds === undefined ? '' : `, covering ${duration(component.windowSeconds)}`;
  const opening = state === 'stale' ? `**Stale.** ${escaped(note ?? '')} Read` : state === 'live' ? 'Read' : 'Snapshot';
  return `${opening} from ${escaped(source)}, ${duration(Math.max(0, Date.now() - takenAt) / 1000)} old${covers}`;
}
