import { spoutsOf, type Measurements } from '../model/measurements';
import { measuredComponent } from '../model/observation';
import { sumOf } from './sums';

/** Records a second by which one spout, or all, fall behind. Nothing until the lag has been read twice. */
export function lagGrowth({ topics }: Measurements, spoutId?: string): number | undefined {
  const known = topics.filter(
    ({ spout, lagGrowthPerSecond }) => lagGrowthPerSecond !== undefined && spout === (spoutId ?? spout),
  );
  return known.length > 0 ? sumOf(known, ({ lagGrowthPerSecond }) => lagGrowthPerSecond) : undefined;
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

export function totalLag({ topics }: Measurements): number | undefined {
  return topics.some(({ lag }) => lag !== undefined) ? sumOf(topics, ({ lag }) => lag) : undefined;
}
