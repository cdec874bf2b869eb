import type { Context } from '../../model/context';
import { boltsOf, hasStarted, spoutsOf } from '../../model/measurements';
import { currentMeasurements } from '../../model/observation';
import type { Topology } from '../../model/topology';
import { memoized } from '../../syntax/memo';
import { listed, quote } from '../../words/phrases';
import { failureVerdicts } from './failures';
import { flowVerdicts, healthy } from './flow';
import { ackerVerdicts, overloadVerdicts } from './overload';
import { growingLag, overAllocated, shortOfCpu, unexplainedLag } from './supervisors';
import type { Doubt, Observed, Verdict } from './verdict';

/** Why a running topology is slow, causes before their consequences. Empty when there are no current figures. */
export function diagnose(topology: Topology, context: Context): readonly Verdict[] {
  return diagnosisUnder(context)(topology);
}

const diagnosisUnder = memoized((context: Context) => {
  const measurements = currentMeasurements(context.observation);
  return memoized((topology: Topology) => (measurements ? verdictsOf({ topology, context, measurements }) : []));
});

function verdictsOf(observed: Observed): Verdict[] {
  const { status = 'ACTIVE' } = observed.measurements.topology;
  if (status !== 'ACTIVE')
    return [doubt('not-active', `The topology's status is ${quote(status)}.`, 'Look again once it is active.')];
  const cpu = shortOfCpu(observed);
  const loaded = cpu ? [cpu] : [...overloadVerdicts(observed), ...ackerVerdicts(observed)];
  const faults = [...loaded, ...failureVerdicts(observed)];
  // Tuples that are lost hold their places under the cap until they time out, which is not the cap's fault.
  if (loaded.length === 0 && !faults.some(({ kind }) => kind === 'timeouts' || kind === 'starved-window'))
    faults.push(...flowVerdicts(observed));
  faults.sort((a, b) => Number(a.cause !== undefined) - Number(b.cause !== undefined));
  const verdicts = faults.length > 0 ? faults : [missingFigures(observed) ?? unexplainedLag(observed) ?? healthy(observed)];
  return verdicts.some(({ kind }) => kind === 'saturated-supervisors') ? verdicts : [...verdicts, ...overAllocated(observed)];
}

/** A fault shows in any one component, but health needs them all. */
export function missingFigures(observed: Observed): Verdict | undefined {
  const { measurements } = observed;
  const silent = measurements.components.filter(({ windowSeconds }) => windowSeconds === undefined).map(({ id }) => id);
  if (silent.length > 0 || measurements.components.length === 0) {
    const whose = silent.length > 0 && silent.length < measurements.components.length ? ` for ${listed(silent)}` : '';
    const action = hasStarted(measurements)
      ? 'By now there should be: look for workers that keep restarting.'
      : 'Look again in a minute or two.';
    return doubt('just-started', `There are no figures${whose} yet.`, action);
  }
  const isIdle =
    spoutsOf(measurements).every(({ emitted, acked }) => !emitted?.count && !acked?.count) &&
    boltsOf(measurements).every(({ capacity }) => !capacity);
  return isIdle && !growingLag(observed)
    ? doubt('no-traffic', 'The spouts have emitted nothing.', 'If data is arriving, look at the spouts and their source.')
    : undefined;
}

function doubt(reason: Doubt, evidence: string, action: string): Verdict {
  return { kind: 'cannot-tell', reason, evidence, action };
}
