import { PENDING } from '../../model/config';
import { ackersOf } from '../../model/topology';
import { windowSpan } from '../../model/windows';
import { pendingFloor, tuplesInFlight, tuplesToFill } from '../../tuning/pending';
import { count, figure } from '../../words/figures';
import { quote } from '../../words/phrases';
import type { Rule } from '../rule';
import { relatedSetting, settingFix } from '../setting-problems';

const base = {
  top: 'components:\n  - id: "thousand"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Count"\n    constructorArgs: [1000]',
  bolt: 'className: "com.acme.WindowBolt"\nconfigMethods:\n  - name: "withTumblingWindow"\n    args: [ref: "thousand"]',
};

export const windowExceedsPending: Rule = {
  name: 'window-exceeds-pending',
  severity: 'error',
  summary: 'A count window needs more tuples than the pending cap lets in.',
  why: 'The worker throws at start-up when length plus slide is above the cap. That check ignores the number of tasks, so a window can pass it and still never fill: 4 bolt tasks with windows of 100 need 400 tuples, and one spout task with a cap of 300 stops short of that. The finding is then a warning.',
  bad: { ...base, config: `${PENDING}: 1000` },
  good: { ...base, config: `${PENDING}: 4000` },
  *topology(topology) {
    const pending = topology.config.number(PENDING);
    const cap = pending.value;
    for (const window of topology.windows) {
      const span = windowSpan(window, 'tuples');
      const needed = tuplesToFill(window, topology);
      const inFlight = tuplesInFlight(topology) ?? Infinity;
      const common = {
        at: window.at,
        related: relatedSetting(pending),
        fixes: () => [settingFix(pending, 2 * pendingFloor(topology))],
      };
      if (cap && span > cap) {
        yield {
          ...common,
          message: `The worker crashes at start-up: the window of ${quote(window.boltId)} counts ${count(span, 'tuple')} with its slide, and ${PENDING} is ${figure(cap)}.`,
        };
      } else if (needed > inFlight && ackersOf(topology) !== 0) {
        const message = `The tasks of ${quote(window.boltId)} hold ${figure(needed)} tuples before they ack any, but the spouts stop at ${figure(inFlight)}. The windows starve until tuples time out.`;
        yield { ...common, severity: 'warning', message };
      }
    }
  },
};
