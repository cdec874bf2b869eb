import { spoutsOf, type Measurements } from '../model/measurements';
import { measuredComponent } from '../model/observation';
import { sumOf } from './sums';

/** The records by which one spout, or all, are behind. Nothing until an offset has been committed. */
export function lagOf(measurements: Measurements, spoutId?: string): number | undefined {
  return totalOf('lag', measurements, spoutId);
}

/** Records a second by which one spout, or all, fall behind. Nothing until the lag has been read twice. */
export function lagGrowth(measurements: Measurements, spoutId?: string): number | undefined {
  return totalOf('lagGrowthPerSecond', measurements, spoutId);
}

function totalOf(figure: 'lag' | 'lagGrowthPerSecond', { topics }: Measurements, spoutId?: string): number | undefined {
  const known = topics.filter((topic) => topic[figure] !== undefined && topic.spout === (spoutId ?? topic.spout));
  return known.length > 0 ? sumOf(known, (topic) => topic[figure]) : undefined;
}

/** What arrives for a spout: what it emits, less the replays, plus what piles up in Kafka. */
export function arrivalRate(measurements: Measurements, spoutId: string): number | undefined {
  const spout = measuredComponent(measurements, spoutId);
  const emitted = spout?.kind === 'spout' ? (spout.emitted ?? spout.acked)?.perSecond : undefined;
  if (spout?.kind !== 'spout' || emitted === undefined) return undefined;
  const replays = spout.emitted ? (spout.failed?.perSecond ?? 0) : 0;
  return Math.max(0, emitted - replays + (lagGrowth(measurements, spoutId) ?? 0));
}

export function todaysTraffic(measurements: Measurements): number {
  return sumOf(spoutsOf(measurements), ({ id }) => arrivalRate(measurements, id));
}
