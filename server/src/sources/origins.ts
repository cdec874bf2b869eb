import type { KafkaOption } from '../model/kafka';
import { markOf, type Origin, type Value } from '../model/setting';
import { asMap, descendants, headOf, itemsOf, stringOf, type Entry, type Node } from '../syntax/nodes';
import type { Span } from '../syntax/source';

/** An entry, or a call that is given a name and a value. */
export type Pairing = Omit<Entry, 'name' | 'key'> & { readonly key: Node };

export function spanOfValue(entry: Entry): Span {
  return markOf(originOf(entry));
}

export function originOf({ key, value, span }: Pairing): Origin {
  const placeholders = 'placeholders' in value ? value.placeholders : [];
  const isFilled = value.kind !== 'unknown' && placeholders.every(({ outcome }) => outcome === 'filled');
  return { span, key: key.span, value: headOf(value), placeholders: placeholders.map(({ span }) => span), isFilled };
}

/** Aliases can make a value vast, or hold itself, so each node is converted once. */
export function plainValueOf(root: Node): Value {
  if (root.kind === 'scalar') return root.value;
  const values = new Map<Node, Value>();
  for (const node of descendants(root)) {
    if (node.kind === 'map') values.set(node, new Map(node.partial ? [[undefined, undefined]] : []));
    else values.set(node, node.kind === 'scalar' ? node.value : node.kind === 'list' && !node.partial ? [] : undefined);
  }
  for (const [node, value] of values) {
    if (Array.isArray(value)) for (const item of itemsOf(node)) value.push(values.get(item));
    if (value instanceof Map)
      for (const entry of asMap(node)?.entries.values() ?? []) value.set(entry.name, values.get(entry.value));
  }
  return values.get(root);
}

export function optionOf(entry: Pairing): KafkaOption {
  const { value } = entry;
  return { text: stringOf(value), first: stringOf(itemsOf(value)[0]), origin: originOf(entry) };
}
