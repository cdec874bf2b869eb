import type { Rule } from '../rule';
import { settingRemovalFix } from '../setting-problems';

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
    for (const setting of stormVersion ? config.own.settings.values() : []) {
      if (!keys.erasOf(setting.name, stormVersion).some(({ deprecated }) => deprecated)) continue;
      const since = keys.erasOf(setting.name).find(({ deprecated }) => deprecated)?.from;
      yield {
        at: setting.origin?.key,
        message: `${setting.name} ${since ? `has been deprecated since Storm ${since}` : 'is deprecated'}.`,
        fixes: () => [settingRemovalFix(setting, analysis)],
      };
    }
  },
};
