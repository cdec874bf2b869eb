import { erasOf, rangeOf } from '../../model/catalogue';
import descriptions from '../../catalogues/config-descriptions.json';
import { describeRange, StormVersion } from '../../model/version';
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
export function configKeyDetail(key: string, version: StormVersion | undefined): string {
  const era = erasOf(key, version).at(-1) ?? erasOf(key, undefined).at(-1);
  const type = (era?.checks ?? []).flatMap(({ kind, zero }) =>
    kind === 'positive' ? (zero ? '0 or more' : 'above 0') : (TYPE_WORDS[kind] ?? []),
  );
  const standard = (era?.default ?? null) === null ? 'not set by default' : `default ${JSON.stringify(era?.default)}`;
  return [type.join(', '), standard].filter(Boolean).join('; ');
}

/** What one of Storm's config keys means, and which versions have it. */
export function configKeyDocs(key: string, version: StormVersion | undefined): string | undefined {
  const eras = erasOf(key, undefined);
  if (eras.length === 0) return undefined;
  const range = rangeOf(eras);
  const current = erasOf(key, version).at(-1);
  const description =
    (descriptions as Record<string, string>)[key] ??
    (current?.daemon ? "A setting of Storm's daemons, which take it from the cluster's storm.yaml." : 'A Storm setting.');
  const notes = [
    configKeyDetail(key, version),
    (range.from ?? range.before) && describeRange(range),
    current?.deprecated && 'deprecated',
  ];
  return paragraphs(description.replace(/[<>]/g, '\\$&'), `*${escaped(notes.filter(Boolean).join('; '))}*`);
}
