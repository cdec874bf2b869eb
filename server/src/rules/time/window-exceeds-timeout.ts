import { PENDING, TIMEOUT, TIMEOUTS_ENABLED } from '../../model/config';
import { windowSpan } from '../../model/windows';
import { JAVA_INT_MAX } from '../../syntax/scalars';
import { timeoutMs } from '../../tuning/pending';
import { seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, unlessAssumed } from '../setting-problems';

const base = {
  top: 'components:\n  - id: "minute"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Duration"\n    constructorArgs: [1, "MINUTES"]',
  bolt: 'className: "com.acme.WindowBolt"\nconfigMethods:\n  - name: "withTumblingWindow"\n    args: [ref: "minute"]',
};

export const windowExceedsTimeout: Rule = {
  name: 'window-exceeds-timeout',
  severity: 'error',
  summary: "A window's length plus its slide is longer than the message timeout.",
  why: 'Tuples are acked only when they leave the window, so Storm makes the worker throw at start-up, even with no ackers. A tumbling window slides by its own length, so one of 20 s needs a timeout of 40 s. Where the timeout is not in the files, the cluster may have raised it, so the finding is a warning.',
  bad: { ...base, config: `${TIMEOUT}: 90\n${PENDING}: 20000` },
  good: { ...base, config: `${TIMEOUT}: 180\n${PENDING}: 20000` },
  *topology(topology) {
    const timeout = topology.config.boolean(TIMEOUTS_ENABLED).value ? timeoutMs(topology) : undefined;
    const setting = topology.config.number(TIMEOUT);
    for (const window of topology.windows) {
      const span = windowSpan(window, 'ms');
      if (!timeout || span <= timeout) continue;
      const roomy = Math.ceil((span * 1.5) / 1000);
      const twice = window.isTumbling ? ' (a tumbling window counts twice)' : '';
      yield {
        at: window.at,
        ...unlessAssumed(
          `The worker crashes at start-up: the window of ${quote(window.boltId)} spans ${seconds(span)} with its slide${twice}, and the message timeout is ${seconds(timeout)}.`,
          setting,
        ),
        related: relatedSetting(setting),
        fixes: () => [roomy * 1000 < JAVA_INT_MAX ? settingFix(setting, roomy) : undefined],
      };
    }
  },
};
