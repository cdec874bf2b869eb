import { PENDING } from '../../model/config';
import { currentMeasurements } from '../../model/observation';
import type { Topology, Vertex } from '../../model/topology';
import { diagnose } from '../../tuning/diagnosis/diagnose';
import { runningNumber, type Verdict, type VerdictKind } from '../../tuning/diagnosis/verdict';
import { planFor } from '../../tuning/plan/plan';
import { NoPlan, type PlanRequest } from '../../tuning/plan/request';
import type { Plan } from '../../tuning/plan/result';
import type { Surroundings } from '../rule';

export interface Judged {
  readonly verdict: Verdict;
  /** Nothing when the verdict is about the whole topology, or the file lacks the component. */
  readonly vertex: Vertex | undefined;
  readonly message: string;
}

/** The verdicts of some kinds, as findings word them. Timeouts that follow from a fault are told with that fault. */
export function verdictsOf(topology: Topology, { context }: Surroundings, ...kinds: VerdictKind[]): Judged[] {
  const all = diagnose(topology, context);
  const timeouts = all.find(({ kind, cause }) => kind === 'timeouts' && cause !== undefined);
  const host = timeouts && all.find(({ component }) => component === timeouts.cause);
  return all
    .filter((verdict) => kinds.includes(verdict.kind) && !(host && verdict === timeouts))
    .map((verdict) => ({
      verdict,
      vertex: topology.vertices.find(({ id }) => id === verdict.component),
      message: [verdict.evidence, verdict === host && timeouts?.evidence, verdict.action].filter(Boolean).join(' '),
    }));
}

/** The cap that the cluster runs, or 0. A higher one in the file only waits to be deployed. */
export function runningCap({ context }: Surroundings): number {
  const measurements = currentMeasurements(context.observation);
  return (measurements && runningNumber(measurements, PENDING)) ?? 0;
}

/** A plan that takes nothing away, for a quick-fix. */
export function growthPlan(topology: Topology, { context }: Surroundings, request: PlanRequest = {}): Plan | undefined {
  try {
    return planFor(topology, context, { ...request, growOnly: true });
  } catch (error) {
    if (error instanceof NoPlan) return undefined;
    throw error;
  }
}
