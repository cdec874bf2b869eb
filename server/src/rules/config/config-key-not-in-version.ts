import type { Fix, Rule } from '../rule';
import { rewriteFix, settingRemovalFix } from '../setting-problems';

const settings = 'stormVersion: 2.8.4';

export const configKeyNotInVersion: Rule = {
  name: 'config-key-not-in-version',
  severity: 'warning',
  summary: "A setting of Storm or a framework was removed before, or added after, the project's version.",
  why: 'Storm takes a key that it does not have for one of your own, and ignores it. With no version known, only removed keys are reported.',
  bad: { settings, config: 'topology.disruptor.batch.size: 50' },
  good: { settings, config: 'topology.producer.batch.size: 50' },
  *topology({ config, facts: { stormVersion } }, analysis) {
    const { keys } = analysis.context;
    for (const setting of config.own.settings.values()) {
      const { product, version } = keys.releaseOf(setting.name, stormVersion);
      if (!keys.has(setting.name) || (version && keys.erasOn(setting.name, stormVersion).length > 0)) continue;
      const { from, before } = keys.rangeOf(setting.name);
      const removal = (): Fix | undefined => settingRemovalFix(setting, analysis);
      const successor = keys.setOf(setting.name)?.successors?.get(setting.name);
      const isRenamed = keys.setOf(setting.name)?.renamed?.has(setting.name) && !config.own.settings.has(successor ?? '');
      const renaming = (): Fix | undefined => (isRenamed ? rewriteFix(setting.origin?.key, successor, analysis) : undefined);
      if (before && version?.isIn({ from: before }) !== false) {
        const message = `${setting.name} does nothing: it was removed in ${product} ${before}.${successor ? ` The nearest setting is ${successor}.` : ''}`;
        const only = version ? undefined : { from: before, product };
        yield { at: setting.origin?.key, inert: true, only, message, fixes: () => [renaming(), removal()] };
      } else if (from && version?.isIn({ before: from })) {
        yield {
          at: setting.origin?.key,
          inert: true,
          message: `${setting.name} does nothing on ${product} ${version.text}: it was added in ${from}.`,
          fixes: () => [removal()],
        };
      }
    }
  },
};
