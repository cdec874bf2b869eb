import type { Context } from '../model/context';
import type { Observation } from '../model/observation';
import { duration } from '../words/figures';

/** A stale reading's latencies are still among the facts, so a plan must take its fan-outs, sizes and verdicts too. */
export function lastReading(context: Context): Context {
  const { observation } = context;
  return observation?.state === 'stale' ? { ...context, observation: { ...observation, state: 'snapshot' } } : context;
}

export function ageNote(observation: Observation | undefined): string | undefined {
  if (observation?.state !== 'stale' || !observation.measurements) return undefined;
  const age = duration(Math.max(0, Date.now() - observation.measurements.takenAt) / 1000);
  return `There are no current figures from ${observation.source}, so the plan rests on the last reading, which is ${age} old.`;
}
