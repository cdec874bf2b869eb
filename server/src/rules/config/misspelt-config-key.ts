import type { KeySet } from '../../model/catalogue';
import { memoized } from '../../syntax/memo';
import { closest, didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { rewriteFix, settingRemovalFix } from '../setting-problems';

export const misspeltConfigKey: Rule = {
  name: 'misspelt-config-key',
  severity: 'warning',
  summary: "A config key is almost one of Storm's.",
  why: 'Storm passes unknown keys through without a word, so the setting silently does nothing. `topology.ackers.executors`, copied from a well-known tuning guide, is the commonest. Only keys within a slip of a real one are reported; your own keys are not.',
  bad: { config: 'topology.ackers.executors: 1' },
  good: { config: 'topology.acker.executors: 1\nacme.batch.size: 100' },
  *topology({ config, facts }, analysis) {
    const { keys } = analysis.context;
    for (const setting of config.own.settings.values()) {
      const meant =
        keys.has(setting.name) || setting.value instanceof Map
          ? undefined
          : keys.sets.map((set) => set.falseKeys?.get(setting.name) ?? intendedKey(setting.name, set)).find(Boolean);
      if (!meant || keys.erasOn(meant, facts.stormVersion).length === 0) continue;
      const isTaken = config.own.settings.has(meant);
      yield {
        at: setting.origin?.key,
        message: `${keys.setOf(meant)?.owner} has no setting ${setting.name}, so this does nothing.${isTaken ? ` ${meant} is the real key, and is set too.` : didYouMean(meant)}`,
        fixes: () => [isTaken ? settingRemovalFix(setting, analysis) : rewriteFix(setting.origin?.key, meant, analysis)],
      };
    }
  },
};

const words = (key: string): string[] => key.toLowerCase().split(/[._\-\s]+/);

/** For each namespace, its keys by their letters alone. */
const spellingsOf = memoized(({ keys, namespaces }: KeySet) => {
  const groups = [...Map.groupBy(Object.keys(keys), (name) => words(name)[0] ?? '')];
  return groups
    .filter(([namespace]) => namespaces?.includes(namespace) ?? true)
    .map(([namespace, names]) => [namespace, new Map(names.map((name) => [words(name).join(''), name]))] as const);
});

function intendedKey(key: string, set: KeySet): string | undefined {
  const [first = '', second] = words(key);
  const joined = words(key).join('');
  for (const [namespace, names] of spellingsOf(set)) {
    if (!first.startsWith(namespace) && (second === undefined || !closest(first, [namespace], 2))) continue;
    const reordered = names
      .values()
      .find((name) => name.length === key.length && words(name).sort().join() === words(key).sort().join());
    // Short keys differ by little: topology.owner is no slip for topology.worker.
    const near = closest(joined, names.keys(), joined.length > 20 ? 2 : 1);
    const meant = names.get(joined) ?? reordered ?? names.get(near ?? '');
    if (meant) return meant;
  }
  return undefined;
}
