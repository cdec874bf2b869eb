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
    const { keys } = analysis.context;
    for (const entry of stormVersion ? config.source.entries.values() : []) {
      if (!keys.erasOf(entry.name, stormVersion).some(({ deprecated }) => deprecated)) continue;
      const since = keys.erasOf(entry.name).find(({ deprecated }) => deprecated)?.from;
      yield {
        at: entry.key.span,
        message: `${entry.name} ${since ? `has been deprecated since Storm ${since}` : 'is deprecated'}.`,
        fixes: () => [removalFix(mapHolding(entry, analysis), entry)],
      };
    }
  },
};
