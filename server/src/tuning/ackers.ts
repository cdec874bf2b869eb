import { ACKERS, WORKERS } from '../model/config';
import type { Context } from '../model/context';
import { spoutsOf, type Measurements } from '../model/measurements';
import { currentMeasurements } from '../model/observation';
import { runningNumber } from './diagnosis/verdict';
import { sumOf } from './sums';

/** The ackers' measured capacity overrules the rules of thumb about their number. */
export function areAckersMeasured({ observation }: Context): boolean {
  return currentMeasurements(observation)?.ackers?.capacity !== undefined;
}

/** The seconds that the ackers spend, together, for each tuple that the spouts emit. */
export function ackerWork({ observation }: Context): number {
  const measurements = currentMeasurements(observation);
  const { capacity = 0, executors = 1 } = measurements?.ackers ?? {};
  const emitted = measurements ? sumOf(spoutsOf(measurements), (spout) => spout.emitted?.perSecond) : 0;
  return emitted > 0 ? (capacity * executors) / emitted : 0;
}

/** The ackers' tasks on the cluster. No rebalance changes them, or the settings that they came from. */
export function submittedAckers(measurements: Measurements | undefined): number | undefined {
  if (!measurements) return undefined;
  const key = measurements.config[ACKERS] === null ? WORKERS : ACKERS;
  return measurements.ackers?.tasks ?? runningNumber(measurements, key);
}

export function ackerCeiling(ackers: number | undefined, context: Context): number {
  return (ackers || Infinity) / ackerWork(context);
}
