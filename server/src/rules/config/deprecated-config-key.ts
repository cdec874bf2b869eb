import { erasOf } from '../../model/catalogue';
import type { Rule } from '../rule';
import { mapHolding, removalFix } from '../text-fixes';

const settings = 'stormVersion: 2.8.4';

export const deprecatedConfigKey: Rule = {
  name: 'deprecated-config-key',
  severity: 'info',
  summary: "A Storm setting is deprecated in the project's version.",
  why: 'Storm still accepts the key, but it may have no effect and may go in a later release.',
  bad: { settings, config: 'topology.backpressure.enable: true' },
  good: { settings },
  *topology({ config, facts: { stormVersion } }, analysis) {
    for (const entry of stormVersion ? config.source.entries.values() : []) {
      if (!erasOf(entry.name, stormVersion).some(({ deprecated }) => deprecated)) continue;
      const since = erasOf(entry.name, undefined).find(({ deprecated }) => deprecated)?.from;
      yield {
        at: entry.key.span,
        message: `${entry.name} has been deprecated since Storm ${since}.`,
        fixes: () => [removalFix(mapHolding(entry, analysis), entry)],
      };
    }
  },
};
