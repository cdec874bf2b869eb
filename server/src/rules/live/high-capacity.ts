import { ACKERS } from '../../model/config';
import type { MeasuredComponent } from '../../model/measurements';
import { currentMeasurements, measuredComponent } from '../../model/observation';
import type { Span } from '../../syntax/source';
import { nameOf, spanOfSetting } from '../common';
import type { Problem, Rule } from '../rule';
import { withSnapshot } from './example';

export const highCapacity: Rule = {
  name: 'high-capacity',
  severity: 'warning',
  summary: 'A running bolt, or the ackers, are near or at their limit.',
  why: 'Capacity is the share of the last ten minutes that the busiest executor spent executing. It levels off near 1, so waiting for it to pass 1 misses most overloads. The thresholds, 0.8 and 0.95, are set under `capacity` in the project settings.',
  bad: withSnapshot({ capacity: 0.97 }),
  good: withSnapshot({ capacity: 0.4 }),
  *topology({ vertices, config, anchor }, { context }) {
    const measurements = currentMeasurements(context.observation);
    const { warning, critical } = context.thresholds;
    function* check(measured: MeasuredComponent | undefined, subject: string, at: Span): Generator<Problem> {
      const capacity = measured?.kind === 'bolt' ? measured.capacity : undefined;
      if (capacity === undefined || capacity < Math.min(warning, critical)) return;
      const verdict = capacity >= critical ? 'which is critical: tuples queue up behind it' : 'near its limit';
      yield { at, message: `${subject} at capacity ${capacity.toFixed(2)}, ${verdict}.` };
    }
    if (!measurements) return;
    for (const vertex of vertices)
      yield* check(
        measuredComponent(measurements, vertex.id),
        `${nameOf(vertex)} is`,
        spanOfSetting(vertex.parallelism, vertex.anchor),
      );
    yield* check(measurements.ackers, 'The busiest acker is', spanOfSetting(config.number(ACKERS), anchor));
  },
};
