import type { Node } from '../syntax/nodes';
import { JAVA_INT_MAX, parseInteger } from '../syntax/scalars';
import { isSecret } from '../syntax/secrets';
import { figure } from '../words/figures';
import { listed, quote } from '../words/phrases';
import { closest, didYouMean } from '../words/spelling';
import { choicesOf, mainType, schemaOfStep, type Schema } from './schemas';
import type { Slot, UnknownKey } from './validate';

export interface Explanation {
  readonly message: string;
  /** The key or value that was most likely meant. */
  readonly suggestion: string | undefined;
}

/** Names that people carry over from Storm's Java API, and the keys they are after. */
const SYNONYMS: Record<string, readonly string[]> = {
  parallelism: ['parallelismhint', 'executors', 'numexecutors', 'threads'],
  numTasks: ['tasks'],
  className: ['class'],
  constructorArgs: ['args', 'arguments'],
  args: ['fields', 'arguments'],
  streamId: ['stream'],
  id: ['name'],
  config: ['conf', 'configuration'],
  filter: ['properties', 'propertiesfile'],
  stormVersion: ['storm'],
};

export function explainUnknownKey({ map, entry, slot }: UnknownKey): Explanation {
  const keys = Object.keys(slot.schema.properties ?? {});
  const free = keys.filter((key) => !map.entries.has(key));
  const suggestion =
    closest(entry.name, free) ?? free.find((key) => SYNONYMS[key]?.includes(entry.name.toLowerCase().replace(/[._-]/g, '')));
  const opening = `${quote(entry.name)} is not a key of ${withArticle(slot.schema.title ?? 'map')}.`;
  if (suggestion) return { message: opening + didYouMean(suggestion), suggestion };

  const owner = keys.find((key) => hasKey(schemaOfStep(slot.schema, key), entry.name) && key !== 'topologySource');
  let advice = `Its keys are ${listed(keys, 'and', 20)}.`;
  if (entry.name.startsWith('topology.')) advice = 'Storm settings go under the top-level config key.';
  else if (owner) advice = `It belongs under ${owner}; check its indentation.`;
  else if (hasKey(slot.parent?.parent?.schema, entry.name) || hasKey(slot.parent?.schema, entry.name))
    advice = 'It belongs further out; check its indentation.';
  return { message: `${opening} ${advice}`, suggestion };
}

export function explainInvalidValue({ node, schema, entry }: Slot): Explanation {
  const subject = !entry ? 'The file' : entry.value === node ? entry.name : `An item of ${entry.name}`;
  const suggestion = node.kind === 'scalar' ? closest(node.text, choicesOf(schema)) : undefined;
  const partialKey = node.kind === 'scalar' && /^partial.?key$/i.test(node.text);
  const advice = partialKey
    ? ' For a partial key grouping, use CUSTOM with org.apache.storm.grouping.PartialKeyGrouping.'
    : didYouMean(suggestion);
  return {
    message: `${subject} must be ${expectation(schema, node)}, but is ${describeValue(node, entry?.name)}.${advice}`,
    suggestion,
  };
}

export const NOT_SHOWN = 'a value that is not shown';

/** A value in words. `name` is its key, which may mark it as a secret. */
export function describeValue(node: Node, name = ''): string {
  if (node.kind !== 'scalar') return { map: 'a map', list: 'a list', unknown: 'unknown' }[node.kind];
  if (node.type === 'null') return 'empty';
  if (isSecret(node, name)) return NOT_SHOWN;
  if (node.type === 'boolean' && !/^(?:true|false)$/i.test(node.text))
    return `${node.text}, which YAML reads as ${String(node.value)}`;
  return node.type === 'string' ? `the text ${quote(node.text)}` : node.text;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function hasKey(schema: Schema | undefined, key: string): boolean {
  return Object.hasOwn((schema?.items ?? schema)?.properties ?? {}, key);
}

function expectation(schema: Schema, node: Node): string {
  if (schema['x-expected']) return schema['x-expected'];
  if (schema.enum) return `one of ${listed(choicesOf(schema), 'or')}`;
  const type = mainType(schema);
  if (type === 'integer') {
    const { minimum = -Infinity, maximum = JAVA_INT_MAX } = schema;
    const value = node.kind === 'scalar' ? (parseInteger(node.text) ?? 0) : 0;
    if (value > maximum) return `a whole number up to ${figure(maximum)}`;
    return minimum >= 0 || value < minimum ? `a whole number from ${figure(minimum)} up` : 'a whole number';
  }
  if (type === 'object')
    return schema.properties ? `a map with keys such as ${listed(Object.keys(schema.properties).slice(0, 2))}` : 'a map';
  return { number: 'a number above 0', boolean: 'true or false', array: 'a list' }[type ?? ''] ?? 'text';
}
