import type { KeySet } from '../../model/catalogue';
import type { Check } from '../../model/checks';
import { ACKERS, Config, TASKS, WORKERS } from '../../model/config';
import { describeValue } from '../../schema/messages';
import { spanOfValue } from '../../sources/origins';
import { format, replace, setScalar } from '../../syntax/edits';
import { headOf, isNull, type Entry, type Scalar } from '../../syntax/nodes';
import { resolvePlain, type ScalarValue } from '../../syntax/scalars';
import { textOf } from '../../syntax/source';
import { fix, safeFix, type Fix, type Problem, type Rule } from '../rule';
import { relatedAt } from '../setting-problems';
import { mismatchOf } from './mismatch';

export const invalidConfigValue: Rule = {
  name: 'invalid-config-value',
  severity: 'error',
  summary: 'A known setting has the wrong type or is out of range.',
  why: 'Storm validates its own keys at submission, which --dry-run never reaches. Unlike `parallelism`, a config value is not converted, so `"2"` in quotes is text and is refused. For a key of a framework or of the application it is a warning, unless the reader is known to fail at start.',
  bad: { config: 'topology.workers: "1"' },
  good: { config: 'topology.workers: 1' },
  *config({ config, entries }, { context: { keys, facts }, flux }) {
    const { stormVersion } = facts;
    for (const [key, entry] of entries) {
      if (config.own.uncertain.has(key)) continue;
      // A field that stands for a key, such as Metron's numWorkers, is converted before Storm sees it.
      if (entry.name !== key) {
        const value = config.own.settings.get(key)?.value;
        if (typeof value !== 'number') continue;
        const expected = keys.refusalOf(key, value, stormVersion);
        if (expected) yield { at: spanOfValue(entry), message: `${key} must be ${expected}, but is ${value}.` };
        continue;
      }
      // Unless the cluster allows images, Nimbus drops this key before it validates the rest.
      if (entry.name === 'topology.oci.image') continue;
      const eras = keys.erasOn(entry.name, stormVersion).filter(({ daemon }) => !daemon);
      const failing = eras.filter(({ checks }) => mismatchOf(entry.value, checks));
      const mismatch = mismatchOf(entry.value, failing.at(-1)?.checks ?? []);
      if (!mismatch) {
        // A spout's or bolt's own numTasks is read in place of the topology's.
        const isRead =
          entry.name !== TASKS || !flux || flux.vertices.some(({ deployed, numTasks }) => deployed && numTasks.value === null);
        if (eras.length > 0 && isRead) yield* unmetDemands(entry, config, keys.setOf(entry.name));
        continue;
      }
      const { node, expected } = mismatch;
      const checks = failing.flatMap((era) => era.checks);
      const { product, version } = keys.releaseOf(key, stormVersion);
      // With no version known, a key that every version with it refuses was surely meant for one of those.
      const only = version || failing.length === keys.erasOf(key).length ? undefined : { ...keys.rangeOf(key, failing), product };
      const set = keys.setOf(key);
      const reader = set?.owner === 'Storm' ? '' : set?.learnt ? `, as in ${set?.owner}` : ` for ${set?.owner}`;
      yield {
        at: node === entry.value ? spanOfValue(entry) : headOf(node),
        only,
        related: relatedAt(set?.learnt?.definitions.get(key), `${key} is declared here`),
        severity: keys.mayPredate(key, stormVersion) || !set?.failsAtStart?.(key) ? 'warning' : undefined,
        message: `${node === entry.value ? '' : 'This part of '}${entry.name} must be ${expected}${reader}, but is ${describeValue(node, entry.name)}.`,
        fixes: () => (node === entry.value && node.kind === 'scalar' ? [repair(node, checks)] : []),
      };
    }
  },
};

function* unmetDemands(entry: Entry, config: Config, set: KeySet | undefined): Generator<Problem> {
  const { name, value } = entry;
  if (value.kind !== 'scalar' || !set?.demands) return;
  // Storm 1 reads the worker count at submission only to default the ackers.
  const always = name === WORKERS && isNull(value) && config.number(ACKERS).value === null;
  for (const { keys, only, expected, isMet } of set.demands) {
    if (!keys.includes(name) || isMet(value)) continue;
    const whole = value.type === 'float' && Number.isInteger(value.value) && isMet({ ...value, type: 'integer' });
    yield {
      at: spanOfValue(entry),
      only: always ? undefined : only,
      severity: set.failsAtStart?.(name) ? undefined : 'warning',
      message: `${name} must be ${expected}, but is ${describeValue(value, name)}. ${set.owner} fails when it comes to read it.`,
      fixes: () => [whole ? fix(`Change to ${String(value.value)}`, setScalar(value, Number(value.value))) : undefined],
    };
  }
}

function repair(node: Scalar, checks: readonly Check[]): Fix | undefined {
  const passes = (value: ScalarValue): boolean => !mismatchOf({ ...node, ...value }, checks);
  const written = textOf(node.span);
  const unquoted = resolvePlain(node.text.trim());
  if (node.quoted && unquoted.type !== 'null' && passes(unquoted) && /^["']/.test(written)) {
    const isPlain = node.placeholders.length === 0 && String(unquoted.value) === node.text;
    return (isPlain ? safeFix : fix)('Remove the quotes', [replace(node.span, written.slice(1, -1).trim())]);
  }
  if (!node.quoted && node.type !== 'null' && passes({ type: 'string', value: node.text }))
    return fix('Quote it', [replace(node.span, `"${written}"`)]);
  if (
    node.type === 'string' &&
    checks.some(({ kind, entries }) => kind === 'stringList' || (kind === 'list' && !entries)) &&
    node.placeholders.length === 0
  ) {
    return fix('Make it a list', [replace(node.span, `[${format(node.text, true)}]`)]);
  }
  const power = typeof node.value === 'number' && node.value > 0 ? 2 ** Math.ceil(Math.log2(node.value)) : 0;
  const wantsPower = checks.some(({ kind }) => kind === 'powerOf2') && passes({ type: 'integer', value: power });
  return wantsPower ? fix(`Change to ${power}`, setScalar(node, power)) : undefined;
}
