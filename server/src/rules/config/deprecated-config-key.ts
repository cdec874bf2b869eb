import type { Rule } from '../rule';
import { settingRemovalFix } from '../setting-problems';

const settings = 'stormVersion: 2.8.4';

export const deprecatedConfigKey: Rule = {
  name: 'deprecated-config-key',
  severity: 'info',
  summary: "A setting of Storm or a framework is deprecated in the project's version.",
  why: 'Storm still accepts the key, but it may have no effect and may go in a later release.',
  bad: { settings, config: 'topology.backpressure.enable: true' },
  good: { settings },
  *topology({ config, facts: { stormVersion } }, analysis) {
    const { keys } = analysis.context;
    for (const setting of config.own.settings.values()) {
      const { product, version } = keys.releaseOf(setting.name, stormVersion);
      if (!version || !keys.erasOn(setting.name, stormVersion).some(({ deprecated }) => deprecated)) continue;
      const since = keys.erasOf(setting.name).find(({ deprecated }) => deprecated)?.from;
      const successor = keys.setOf(setting.name)?.successors?.get(setting.name);
      yield {
        at: setting.origin?.key,
        message: `${setting.name} ${since ? `has been deprecated since ${product} ${since}` : 'is deprecated'}.${successor ? ` The nearest setting is ${successor}.` : ''}`,
        fixes: () => [settingRemovalFix(setting, analysis)],
      };
    }
  },
};
