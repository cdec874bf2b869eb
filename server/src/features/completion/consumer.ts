import { CONSUMER_KEYS, consumerChoicesOf } from '../../catalogues/kafka';
import { asMap, stringOf } from '../../syntax/nodes';
import { configKeyDetail } from '../hover/config-docs';
import { consumerKeyDocs, consumerKeyOf } from '../hover/consumer-docs';
import { MARK, type Completion, type Place } from './place';

/** Kafka's keys, where the cursor is on the name of a consumer setting: a key of a map, or the first argument of a call. */
export function consumerKeyCompletions(place: Place, kind: 'key' | 'value'): Completion[] {
  const { analysis } = place;
  const consumer = analysis.consumers?.find(({ entries }) => (analysis.flux ? entries.has(MARK) : isIn(entries, place)));
  const names = consumer ? new Set([...(CONSUMER_KEYS.usual ?? []), ...Object.keys(CONSUMER_KEYS.keys)]) : [];
  return [...names].flatMap((label) => {
    const [era] = CONSUMER_KEYS.keys[label] ?? [];
    return era && !consumer?.entries.has(label)
      ? { label, kind, detail: configKeyDetail(era), documentation: consumerKeyDocs(label, analysis) }
      : [];
  });
}

/** The arguments of `setProp` and `put`, and the values in a map of consumer settings. */
export function consumerValueCompletions(place: Place): Completion[] {
  const { analysis, parents, key, nodeAt } = place;
  const isArgument = key === undefined && typeof parents.at(-1) === 'number';
  if (key === undefined && !isArgument) return [];
  if (isArgument && parents.at(-1) === 0 && stringOf(nodeAt(parents)) === MARK) return consumerKeyCompletions(place, 'value');
  const isInJson = !analysis.flux && analysis.consumers?.some(({ entries }) => isIn(entries, place));
  const name = isInJson ? key : consumerKeyOf(nodeAt(key === undefined ? parents : [...parents, key]), analysis);
  return consumerChoicesOf(name ?? '').map((label) => ({ label, kind: 'value' }));
}

function isIn(entries: unknown, { parents, nodeAt }: Place): boolean {
  return asMap(nodeAt(parents))?.entries === entries;
}
