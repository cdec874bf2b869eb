import { erasOf, rangeOf, type Check } from '../../model/catalogue';
import { mismatchOf } from '../../model/config-checks';
import { describeValue } from '../../schema/messages';
import { format, replace, setScalar } from '../../syntax/edits';
import { headOf, type Scalar } from '../../syntax/nodes';
import { resolvePlain, type ScalarValue } from '../../syntax/scalars';
import { textOf } from '../../syntax/source';
import { spanOfValue } from '../common';
import { fix, safeFix, type Fix, type Rule } from '../rule';

export const invalidConfigValue: Rule = {
  name: 'invalid-config-value',
  severity: 'error',
  summary: 'A Storm setting has the wrong type or is out of range.',
  why: 'Storm validates its own keys at submission, which --dry-run never reaches. Unlike `parallelism`, a config value is not converted, so `"2"` in quotes is text and is refused.',
  bad: { config: 'topology.workers: "1"' },
  good: { config: 'topology.workers: 1' },
  *topology({ config, facts: { stormVersion } }) {
    for (const entry of config.entries) {
      const eras = erasOf(entry.name, stormVersion).filter(({ daemon }) => !daemon);
      const failing = eras.filter(({ checks }) => mismatchOf(entry.value, checks));
      const mismatch = mismatchOf(entry.value, failing.at(-1)?.checks ?? []);
      if (!mismatch) continue;
      const { node, expected } = mismatch;
      const checks = failing.flatMap((era) => era.checks);
      // With no version known, a key that every version with it refuses was surely meant for one of those.
      const only = stormVersion || failing.length === erasOf(entry.name, undefined).length ? undefined : rangeOf(failing);
      yield {
        at: node === entry.value ? spanOfValue(entry) : headOf(node),
        only,
        message: `${node === entry.value ? '' : 'This part of '}${entry.name} must be ${expected}, but is ${describeValue(node, entry.name)}.`,
        fixes: () => (node === entry.value && node.kind === 'scalar' ? [repair(node, checks)] : []),
      };
    }
  },
};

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
  if (node.type === 'string' && checks.some(({ kind }) => kind === 'stringList') && node.placeholders.length === 0) {
    return fix('Make it a list', [replace(node.span, `[${format(node.text, true)}]`)]);
  }
  const power = typeof node.value === 'number' && node.value > 0 ? 2 ** Math.ceil(Math.log2(node.value)) : 0;
  const wantsPower = checks.some(({ kind }) => kind === 'powerOf2') && passes({ type: 'integer', value: power });
  return wantsPower ? fix(`Change to ${power}`, setScalar(node, power)) : undefined;
}
