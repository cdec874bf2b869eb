import { PENDING } from '../../model/config';
import { changeSetting } from '../../model/setting';
import type { Topology } from '../../model/topology';
import { windowSpan, type Window } from '../../model/windows';
import { spoutTasks } from '../../tuning/pending';
import { maxBy } from '../../tuning/sums';
import type { Example, Question } from '../rule';

export const TEN_SECONDS: Example = {
  top: 'components:\n  - id: "ten"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Duration"\n    constructorArgs: [10, "SECONDS"]',
  bolt: 'className: "com.acme.WindowBolt"\nconfigMethods:\n  - name: "withTumblingWindow"\n    args: [ref: "ten"]',
};

export function longestTimeWindow({ windows }: Topology): Window | undefined {
  return maxBy(
    windows.filter(({ length }) => length.unit === 'ms'),
    ({ length }) => length.size,
  );
}

/** A cap with room for all that arrives during the window and its slide. */
export function capForRate(topology: Topology): Question | undefined {
  const window = longestTimeWindow(topology);
  if (!window) return undefined;
  const capFor = (rate: number): number => Math.ceil((rate * windowSpan(window, 'ms')) / 1000 / (spoutTasks(topology) ?? 1));
  return {
    title: `Set ${PENDING} for a rate...`,
    prompt: `The most tuples a second that ${window.boltId} must take`,
    steps: (rate) => changeSetting(topology.config.number(PENDING), capFor(rate)),
  };
}
