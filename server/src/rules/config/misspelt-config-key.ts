import { holds, type KeyCatalogue, type KeySet } from '../../model/catalogue';
import { isInJar } from '../../model/classes';
import { memoized } from '../../syntax/memo';
import { areSiblings, closest, didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { relatedAt, rewriteFix, settingRemovalFix } from '../setting-problems';

export const misspeltConfigKey: Rule = {
  name: 'misspelt-config-key',
  severity: 'warning',
  summary: "A config key is almost one of Storm's, a framework's or the application's own.",
  why: 'Storm passes unknown keys through without a word, so the setting silently does nothing. `topology.ackers.executors`, copied from a well-known tuning guide, is the commonest. Only a key that looks like a typo of a known one is reported, so you can have keys of your own. The next of a numbered family, such as `shop.sink2.url` beside `shop.sink1.url`, is not taken for a typo.',
  bad: { config: 'topology.ackers.executors: 1' },
  good: { config: 'topology.acker.executors: 1\nacme.batch.size: 100' },
  *topology({ config, facts }, analysis) {
    const { keys } = analysis.context;
    for (const setting of config.own.settings.values()) {
      if (keys.isPublished(setting.name) || setting.value instanceof Map) continue;
      const meant = setsToSearch(setting.name, keys)
        .values()
        .map((set) => set.falseKeys?.get(setting.name) ?? intendedKey(setting.name, set))
        .find(Boolean);
      if (!meant || keys.erasOn(meant, facts.stormVersion).length === 0) continue;
      const real = config.own.settings.get(meant)?.origin?.key;
      // A default is there to be overridden.
      const isTaken = real && (real.file === setting.origin?.key.file || !keys.definitionsOf(meant).includes(real));
      const set = keys.setOf(meant);
      yield {
        at: setting.origin?.key,
        message: `${set?.owner} has no setting ${setting.name}, so this ${set?.learnt ? 'probably ' : ''}does nothing.${isTaken ? ` ${meant} is the real key, and is set too.` : didYouMean(meant)}`,
        related: relatedAt(set?.learnt?.definitions.get(meant), `${meant} is declared here`),
        fixes: () => [isTaken ? settingRemovalFix(setting, analysis) : rewriteFix(setting.origin?.key, meant, analysis)],
      };
    }
  },
};

/** A key that only a defaults file has may be a slip for one that is better attested. */
function setsToSearch(key: string, keys: KeyCatalogue): readonly KeySet[] {
  const { sets } = keys;
  const isRead = ({ learnt }: KeySet): boolean => learnt?.isRead ?? true;
  const first = sets.findIndex(holds(key));
  if (first < 0) return sets;
  if (sets.filter(isRead).some(holds(key))) return [];
  // A library knows its own keys better than we do.
  if (keys.definitionsOf(key).some(({ file }) => isInJar(file.path))) return sets.filter(({ isExhaustive }) => isExhaustive);
  return sets.filter((set, index) => index < first || isRead(set));
}

const words = (key: string): string[] => key.toLowerCase().split(/[._\-\s]+/);

/** For each namespace, its keys by their letters alone. */
const spellingsOf = memoized(({ keys, namespaces }: KeySet) => {
  const groups = [...Map.groupBy(Object.keys(keys), (name) => words(name)[0] ?? '')];
  return groups
    .filter(([namespace]) => namespaces?.includes(namespace) ?? true)
    .map(([namespace, names]) => [namespace, new Map(names.map((name) => [words(name).join(''), name]))] as const);
});

export function intendedKey(key: string, set: KeySet): string | undefined {
  const [first = '', second] = words(key);
  const joined = words(key).join('');
  for (const [namespace, names] of spellingsOf(set)) {
    if (!first.startsWith(namespace) && (second === undefined || !closest(first, [namespace], 2))) continue;
    const reordered = names
      .values()
      .find((name) => name.length === key.length && words(name).sort().join() === words(key).sort().join());
    // Short keys differ by little: topology.owner is no slip for topology.worker.
    const near = closest(joined, names.keys(), joined.length > (set.isExhaustive ? 20 : 10) ? 2 : 1);
    const meant = names.get(joined) ?? reordered ?? names.get(near ?? '');
    if (meant && (set.isExhaustive || !areSiblings(key, meant))) return meant;
  }
  return undefined;
}
