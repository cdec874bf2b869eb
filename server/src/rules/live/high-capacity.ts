import { ACKERS } from '../../model/config';
import type { MeasuredComponent } from '../../model/measurements';
import { currentMeasurements, measuredComponent } from '../../model/observation';
import { ackersOf, type Topology } from '../../model/topology';
import { busyFrom } from '../../tuning/diagnosis/verdict';
import { changePhrases } from '../../tuning/plan/wording';
import { perSecond } from '../../words/figures';
import { listed } from '../../words/phrases';
import { fix, type Fix, type Question, type Rule, type Surroundings } from '../rule';
import { spanOfSetting } from '../setting-problems';
import { flowOf, ONE_EXECUTOR, withSnapshot } from './example';
import { growthPlan, verdictsOf } from './verdicts';

const running = (rate: number): Rule['bad'] =>
  withSnapshot({ capacity: rate / 200, executeLatencyMs: 5, executed: flowOf(rate) }, 'latencies:\n  enrich: 5\n', {
    beside: [{ id: 'source', kind: 'spout', ...ONE_EXECUTOR, emitted: flowOf(rate) }],
  });

export const highCapacity: Rule = {
  name: 'high-capacity',
  severity: 'warning',
  summary: 'A running bolt, or the ackers, are near or at their limit.',
  why: 'Capacity is the share of the last ten minutes that the busiest executor spent executing. It levels off near 1, so waiting for it to pass 1 misses most overloads. The thresholds, 0.8 and 0.95, are set under `capacity` in the project settings. A bolt that more executors would not help gets [another verdict](../diagnosis.md) instead. The fixes size the whole topology, since the next bolt would otherwise saturate, and the finding disappears once the file has enough executors.',
  bad: running(194),
  good: running(80),
  *topology(topology, analysis) {
    const { context } = analysis;
    const measurements = currentMeasurements(context.observation);
    const isProvidedFor = (measured: MeasuredComponent | undefined, written = 0): boolean =>
      measured?.kind === 'bolt' && ((measured.capacity ?? 0) * (measured.executors ?? Infinity)) / written < busyFrom(context);
    const judged = verdictsOf(topology, analysis, 'data-spike', 'too-few-executors', 'too-few-ackers', 'cannot-tell');
    for (const { verdict, vertex, message } of judged) {
      const fixes = (): (Fix | Question | undefined)[] => sizingFixes(topology, analysis, verdict.kind === 'cannot-tell');
      if (verdict.kind === 'too-few-ackers') {
        if (!isProvidedFor(measurements?.ackers, ackersOf(topology)))
          yield { at: spanOfSetting(topology.config.number(ACKERS), topology.anchor), message, fixes };
      } else if (vertex && (verdict.reason ?? 'no-baseline') === 'no-baseline') {
        if (!isProvidedFor(measuredComponent(measurements, vertex.id), vertex.executors))
          yield { at: spanOfSetting(vertex.parallelism, vertex.anchor), message, fixes };
      }
    }
  },
};

function sizingFixes(topology: Topology, analysis: Surroundings, isInDoubt: boolean): (Fix | Question | undefined)[] {
  const plan = growthPlan(topology, analysis);
  if (plan?.goal.target === undefined) return [];
  const { goal } = plan;
  const changes = changePhrases(plan);
  const opening = isInDoubt ? 'If its latency is normal, size' : 'Size';
  const sized = fix(
    `${opening} for today's ${perSecond(goal.target ?? 0)}: ${listed(changes, 'and', changes.length)}`,
    plan.changes,
  );
  return [
    sized && changes.length > 0 ? { ...sized, conditional: isInDoubt } : undefined,
    {
      title: `${opening} for another rate...`,
      prompt: `Tuples a second to size for, over all spouts. Today it is ${perSecond(goal.target ?? 0)}`,
      // Below today's rate, nothing would change.
      steps: (target) => growthPlan(topology, analysis, { target: Math.max(target, goal.target ?? 0) })?.changes,
    },
  ];
}
