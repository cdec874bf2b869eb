import type { Context } from '../../model/context';
import type { MeasuredBolt } from '../../model/measurements';
import { measuredComponent } from '../../model/observation';
import { busyFrom } from './verdict';

export interface NormalLatency {
  readonly ms: number;
  /** "in the baseline" */
  readonly source: string;
}

/** Storm times tuples in whole milliseconds, so smaller differences are noise. */
const NOISE_MS = 0.05;

function savedBolt(id: string, { baseline }: Context): MeasuredBolt | undefined {
  const component = measuredComponent(baseline?.measurements, id);
  return component?.kind === 'bolt' ? component : undefined;
}

export function wasBusy(id: string, context: Context): boolean {
  return (savedBolt(id, context)?.capacity ?? 0) >= busyFrom(context);
}

/** Any snapshot can be named as the baseline, and a bolt that was busy in it may have had the very fault that we look for. */
export function baselineBolt(id: string, context: Context): MeasuredBolt | undefined {
  return wasBusy(id, context) ? undefined : savedBolt(id, context);
}

/** A bolt's execute latency while all is well: the baseline's, or else the one in the project settings. */
export function normalLatency(id: string, context: Context): NormalLatency | undefined {
  const [saved, declared] = [baselineBolt(id, context)?.executeLatencyMs, context.declared.latencies.get(id)];
  if (saved !== undefined) return { ms: saved, source: 'in the baseline' };
  return declared === undefined ? undefined : { ms: declared, source: 'as declared' };
}

/** Today's execute latency as a multiple of the normal one. */
export function slowdownOf({ id, executeLatencyMs }: MeasuredBolt, context: Context): number | undefined {
  const normal = normalLatency(id, context)?.ms;
  if (normal === undefined || executeLatencyMs === undefined) return undefined;
  return executeLatencyMs - normal < NOISE_MS ? 1 : executeLatencyMs / Math.max(normal, NOISE_MS / 10);
}

/** It acks well after execute has returned, as bolts that batch or call back do. Its capacity then says little. */
export function isAsynchronous({ executeLatencyMs = 0, processLatencyMs = 0 }: MeasuredBolt): boolean {
  return processLatencyMs > 3 * executeLatencyMs + 5;
}
