import { erasOf, stormKeys } from '../../model/catalogue';
import { ACKERS, TIMEOUT, WORKERS } from '../../model/config';
import { closest, didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { mapHolding, removalFix, replacementFix } from '../text-fixes';

/** Keys that guides and Storm's own documentation name, too far from the real ones to be found by spelling. */
const FALSE_KEYS = new Map([
  ['topology.flush.tuple.freq.millis', 'topology.batch.flush.interval.millis'],
  ['topology.ackers', ACKERS],
  ['topology.num.ackers', ACKERS],
  ['topology.num.workers', WORKERS],
  ['topology.message.timeout', TIMEOUT],
  ['topology.message.timeout.seconds', TIMEOUT],
]);

export const misspeltConfigKey: Rule = {
  name: 'misspelt-config-key',
  severity: 'warning',
  summary: "A config key is almost one of Storm's.",
  why: 'Storm passes unknown keys through without a word, so the setting silently does nothing. `topology.ackers.executors`, copied from a well-known tuning guide, is the commonest. Only keys within a slip of a real one are reported; your own keys are not.',
  bad: { config: 'topology.ackers.executors: 1' },
  good: { config: 'topology.acker.executors: 1\nacme.batch.size: 100' },
  *topology({ config, facts }, analysis) {
    for (const entry of config.source.entries.values()) {
      const meant = stormKeys.has(entry.name) || entry.value.kind === 'map' ? undefined : intendedKey(entry.name);
      if (!meant || erasOf(meant, facts.stormVersion).length === 0) continue;
      const isTaken = config.source.entries.has(meant);
      yield {
        at: entry.key.span,
        message: `Storm has no setting ${entry.name}, so this does nothing.${isTaken ? ` ${meant} is the real key, and is set too.` : didYouMean(meant)}`,
        fixes: () => [isTaken ? removalFix(mapHolding(entry, analysis), entry) : replacementFix(entry.key, meant)],
      };
    }
  },
};

const words = (key: string): string[] => key.toLowerCase().split(/[._\-\s]+/);

let topologyKeys: Map<string, string> | undefined;

function intendedKey(key: string): string | undefined {
  const [first = '', ...rest] = words(key);
  if (rest.length === 0 && !/^topology./i.test(key)) return undefined;
  if (first !== 'topology' && !first.startsWith('topology') && !closest(first, ['topology'], 2)) return undefined;
  topologyKeys ??= new Map(
    [...stormKeys.keys()].filter((name) => name.startsWith('topology.')).map((name) => [words(name).join(''), name]),
  );
  const joined = words(key).join('');
  const reordered = [...topologyKeys.values()].find(
    (name) => name.length === key.length && words(name).sort().join() === words(key).sort().join(),
  );
  // Short keys differ by little: topology.owner is no slip for topology.worker.
  const near = closest(joined, topologyKeys.keys(), joined.length > 20 ? 2 : 1);
  return FALSE_KEYS.get(key) ?? topologyKeys.get(joined) ?? reordered ?? topologyKeys.get(near ?? '');
}
