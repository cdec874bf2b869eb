import { PENDING, TIMEOUTS_ENABLED } from '../../model/config';
import { ackersOf } from '../../model/topology';
import { figure } from '../../words/figures';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

export const pendingWithoutTimeouts: Rule = {
  name: 'pending-without-timeouts',
  severity: 'warning',
  summary: 'Timeouts are off while a pending cap is set.',
  why: 'A tuple that is lost, as when a worker dies, then stays pending for good. Each one takes a place under the cap, until the spout stops emitting.',
  bad: { config: `${TIMEOUTS_ENABLED}: false` },
  good: { config: `${TIMEOUTS_ENABLED}: true` },
  *topology(topology) {
    const [enabled, pending] = [topology.config.boolean(TIMEOUTS_ENABLED), topology.config.number(PENDING)];
    if (enabled.value !== false || !pending.value || ackersOf(topology) === 0) return;
    yield {
      at: spanOfSetting(enabled, spanOfSetting(pending, topology.anchor)),
      message: `With timeouts off, a lost tuple stays pending for good. After ${figure(pending.value)} of them, a spout task stops emitting.`,
      related: relatedSetting(pending),
      fixes: () => [settingFix(enabled, true)],
    };
  },
};
