import { ACKERS, PENDING } from '../../model/config';
import { workersOf } from '../../model/topology';
import { figure } from '../../words/figures';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, settingRemovalFix, spanOfSetting } from '../setting-problems';

export const pendingWithoutAckers: Rule = {
  name: 'pending-without-ackers',
  severity: 'warning',
  summary: 'A pending cap is set, but there are no ackers.',
  why: 'With no ackers every tuple counts as acked as soon as it is emitted. Nothing is ever pending, so the cap holds nothing back, and nothing is replayed.',
  bad: { config: `${ACKERS}: 0` },
  good: { config: `${ACKERS}: 1` },
  *topology(topology, analysis) {
    const { config } = topology;
    const [pending, ackers] = [config.number(PENDING), config.number(ACKERS)];
    if (!config.own.settings.has(PENDING) || !pending.value || ackers.value !== 0) return;
    yield {
      at: spanOfSetting(pending),
      message: `This cap of ${figure(pending.value)} holds nothing back: with 0 ackers, no tuple is ever pending.`,
      related: relatedSetting(ackers),
      fixes: () => [settingFix(ackers, workersOf(topology) ?? 1, ', to track tuples'), settingRemovalFix(pending, analysis)],
    };
  },
};
