import { withArticle } from '../../schema/messages';
import { replace } from '../../syntax/edits';
import { asMap, descendants, isNull, numberOf, type Node } from '../../syntax/nodes';
import { exactInteger } from '../../syntax/scalars';
import { textOf } from '../../syntax/source';
import { fix, type Problem, type Rule } from '../rule';

export const unserializableConfig: Rule = {
  name: 'unserializable-config',
  severity: 'error',
  summary: 'A config value cannot be written as JSON.',
  why: 'Storm sends the config to Nimbus as JSON, and refuses it with "Storm conf is not valid" when it holds a date, an infinity, or a nested map whose keys are not text. Quotes make each of these text.',
  bad: { config: 'acme.since: 2024-01-31' },
  good: { config: 'acme.since: "2024-01-31"' },
  *flux({ mergedConfig, facts }) {
    const isOldJson = facts.stormVersion?.isIn({ before: '2.2.0' });
    for (const entry of mergedConfig.winners.values()) {
      if (mergedConfig.uncertain.has(entry.name)) continue;
      if (isNull(entry.key)) yield problemWith(entry.key, 'this key as null');
      for (const node of descendants(entry.value)) {
        if (node.kind === 'scalar' && node.type === 'timestamp') yield problemWith(node, 'this as a date');
        if (node.kind === 'unknown' && (node.tag === 'binary' || (isOldJson && node.tag === 'set')))
          yield { ...problemWith(node, 'this as bytes or a set'), fixes: undefined };
        const size = Math.abs(numberOf(node) ?? 0);
        if (isOldJson && Number.isNaN(size)) yield problemWith(node, 'this as NaN');
        const integer = node.kind === 'scalar' ? exactInteger(node) : undefined;
        if (isOldJson && integer !== undefined && integer !== BigInt.asIntN(64, integer))
          yield problemWith(node, 'this as a number too large for a long');
        if (size === Infinity && integer === undefined) yield problemWith(node, 'this as infinity');
        for (const { key } of asMap(node)?.entries.values() ?? []) {
          if (key.kind === 'scalar' && key.type !== 'string') yield problemWith(key, `this key as ${withArticle(key.type)}`);
        }
        for (const { key } of asMap(node)?.written ?? []) {
          if (key.kind === 'unknown' && (key.tag === 'map' || key.tag === 'seq'))
            yield { ...problemWith(key, `this key as a ${key.tag === 'map' ? 'map' : 'list'}`), fixes: undefined };
        }
      }
    }
  },
};

function problemWith({ span }: Node, reading: string): Problem {
  return {
    at: span,
    message: `YAML reads ${reading}, and Storm refuses a config that it cannot write as JSON.`,
    fixes: () => [fix('Quote it', [replace(span, `"${textOf(span)}"`)])],
  };
}
