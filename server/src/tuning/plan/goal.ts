import type { Context } from '../../model/context';
import { boltsOf } from '../../model/measurements';
import { currentMeasurements } from '../../model/observation';
import type { SizedVertex } from '../../model/topology';
import { count, figure, percent, perSecond } from '../../words/figures';
import { lagGrowth, todaysTraffic, lagOf } from '../arrivals';
import { sumOf } from '../sums';
import { NoPlan, type PlanRequest } from './request';

/** How far below the capacity warning a plan stays, so that noise does not set it off. */
const MARGIN = 0.05;

export interface Goal {
  /** The ceiling to size for: the target over the utilisation. Nothing asks for the most. */
  readonly rate: number | undefined;
  readonly budget: number | undefined;
  readonly machines: number | undefined;
}

export interface StatedGoal extends Goal {
  readonly target: number | undefined;
  readonly utilisation: number;
  readonly today: number | undefined;
  /** The rate is only a lower bound on what arrives, so nothing should be made smaller. */
  readonly isLowerBound?: boolean;
  /** The question that the plan answers. */
  readonly question: string;
  readonly notes: readonly string[];
}

export function goalOf(request: PlanRequest, vertices: readonly SizedVertex[], context: Context): StatedGoal {
  const { facts, thresholds, observation } = context;
  const measurements = currentMeasurements(observation);
  const today = (measurements && todaysTraffic(measurements)) || undefined;
  const isForToday = request.target === undefined && !request.most && (request.executors === undefined || !!request.drainMinutes);
  const steady = request.target ?? (isForToday ? today : undefined);
  const lag = measurements && lagOf(measurements);
  if (request.drainMinutes && lag === undefined)
    throw new NoPlan(
      'The lag is not known. It needs a cluster or snapshot with a Kafka spout, and lag monitoring turned on in the UI.',
    );
  const draining = request.drainMinutes && lag ? lag / (request.drainMinutes * 60) : 0;
  const target = (steady ?? 0) + draining || undefined;

  if (target === undefined) {
    const isForCores = request.executors === undefined && facts.cores !== undefined;
    const machines = facts.machines ?? (isForCores ? 1 : undefined);
    const budget = isForCores
      ? undefined
      : (request.executors ?? sumOf(vertices, ({ kind, executors }) => (kind === 'bolt' ? executors : 0)));
    const means = budget === undefined ? count((machines ?? 1) * (facts.cores ?? 0), 'core') : count(budget, 'bolt executor');
    const notes = machines === facts.machines ? [] : ['The number of machines is not known, so the plan assumes one.'];
    return {
      rate: undefined,
      target,
      budget,
      machines,
      today,
      utilisation: request.utilisation ?? 1,
      question: `the most that ${means} can do`,
      notes,
    };
  }

  const utilisation =
    request.utilisation ?? Math.min(1, Math.max(thresholds.warning / 2, Number((thresholds.warning - MARGIN).toFixed(4))));
  const parts = [
    steady !== undefined && (isForToday ? `today's ${perSecond(steady)}` : perSecond(steady)),
    draining > 0 &&
      `${perSecond(draining)} to drain a lag of ${figure(lag ?? 0)} in ${count(request.drainMinutes ?? 0, 'minute')}`,
  ];
  const isHeldBack = measurements && boltsOf(measurements).some(({ capacity = 0 }) => capacity >= thresholds.critical);
  const isLowerBound = isForToday && isHeldBack && lagGrowth(measurements) === undefined;
  return {
    rate: target / utilisation,
    target,
    budget: request.executors,
    machines: facts.machines,
    today,
    utilisation,
    isLowerBound,
    question: `${parts.filter(Boolean).join(' plus ')}, at ${percent(utilisation)} utilisation`,
    notes: isLowerBound
      ? [
          'A saturated bolt is holding the spouts back, and it is not known how fast the Kafka lag grows, so more data may be arriving than the spouts emit. The plan therefore takes no executors away. If you know the real rate, give it as the target.',
        ]
      : [],
  };
}
