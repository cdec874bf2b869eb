import type { KeySet } from '../../model/catalogue';
import { memoized } from '../../syntax/memo';
import { closest, didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { mapHolding, removalFix, replacementFix } from '../text-fixes';

export const misspeltConfigKey: Rule = {
  name: 'misspelt-config-key',
  severity: 'warning',
  summary: "A config key is almost one of Storm's.",
  why: 'Storm passes unknown keys through without a word, so the setting silently does nothing. `topology.ackers.executors`, copied from a well-known tuning guide, is the commonest. Only keys within a slip of a real one are reported; your own keys are not.',
  bad: { config: 'topology.ackers.executors: 1' },
  good: { config: 'topology.acker.executors: 1\nacme.batch.size: 100' },
  *topology({ config, facts }, analysis) {
    const { keys } = analysis.context;
    for (const entry of config.source.entries.values()) {
      const meant =
        keys.has(entry.name) || entry.value.kind === 'map'
          ? undefined
          : keys.sets.map((set) => set.falseKeys?.get(entry.name) ?? intendedKey(entry.name, set)).find(Boolean);
      if (!meant || keys.erasOf(meant, facts.stormVersion).length === 0) continue;
      const isTaken = config.source.entries.has(meant);
      yield {
        at: entry.key.span,
        message: `${keys.setOf(meant)?.owner} has no setting ${entry.name}, so this does nothing.${isTaken ? ` ${meant} is the real key, and is set too.` : didYouMean(meant)}`,
        fixes: () => [isTaken ? removalFix(mapHolding(entry, analysis), entry) : replacementFix(entry.key, meant)],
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
