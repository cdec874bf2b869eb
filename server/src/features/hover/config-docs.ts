import type { KeyEra } from '../../model/catalogue';
import { describeRange } from '../../model/version';
import { allSecretsOf } from '../../project/all-secrets';
import type { Analysis } from '../../sources/analysis';
import { escaped, paragraphs } from '../markdown/format';

const TYPE_WORDS: Record<string, string> = {
  integer: 'whole number',
  long: 'whole number',
  number: 'number',
  boolean: 'true or false',
  string: 'text',
  className: 'class name',
  stringList: 'list of texts',
  stringOrStringList: 'text or list of texts',
  list: 'list',
  map: 'map',
  powerOf2: 'power of 2',
};

/** "whole number, above 0; default 1" */
export function configKeyDetail(era: KeyEra): string {
  const type = era.checks.flatMap(({ kind, zero }) =>
    kind === 'positive' ? (zero ? '0 or more' : 'above 0') : (TYPE_WORDS[kind] ?? []),
  );
  const standard = (era.default ?? null) === null ? 'not set by default' : `default ${JSON.stringify(era.default)}`;
  return [type.join(', '), !era.hidesDefault && standard].filter(Boolean).join('; ');
}

/** What a config key means, and which versions have it. */
export function configKeyDocs(key: string, analysis: Analysis): string | undefined {
  const { keys, facts } = analysis.context;
  const [set, eras] = [keys.setOf(key), keys.erasOf(key)];
  const current = keys.erasOn(key, facts.stormVersion).at(-1);
  const shown = current ?? eras.at(-1);
  if (!set || !shown) return undefined;
  if (set.learnt) {
    const secrets = allSecretsOf(analysis);
    const comment = keys.sets.map(({ descriptions }) => descriptions?.[key]).find((text) => typeof text === 'string' && text);
    const notes = [configKeyDetail(shown), `from ${set.owner}`].filter(Boolean).join('; ');
    return paragraphs(escaped(secrets.mask(comment ?? '')), `*${escaped(secrets.mask(notes))}*`);
  }
  const range = keys.rangeOf(key);
  const description =
    set.descriptions?.[key] ??
    (current?.daemon
      ? "A setting of Storm's daemons, which take it from the cluster's storm.yaml."
      : `${/^[AEIOU]/.test(set.owner) ? 'An' : 'A'} ${set.owner} setting.`);
  const notes = [
    configKeyDetail(shown),
    (range.from ?? range.before) && describeRange(range, keys.releaseOf(key, facts.stormVersion).product),
    current?.deprecated && 'deprecated',
  ];
  return paragraphs(description.replace(/[<>]/g, '\\$&'), `*${escaped(notes.filter(Boolean).join('; '))}*`);
}
