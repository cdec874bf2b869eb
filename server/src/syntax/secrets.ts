import { LineSet } from './line-set';
import { memoized } from './memo';
import { child, itemsOf, nodesOf, stringOf, type Mapping, type Node, type Tree } from './nodes';
import { looksSecret, mentionsSecret, endsInSecret } from './secret-names';
import { holdsSecret } from './secret-shapes';
import { textOf, type Span } from './source';
import { propertyNameOf, readsEnvironment, type Placeholder } from './substitution';

export const MASK = '••••••';

/** What else a map with a name may have, when it is a topology or a stream. */
const NOT_VALUES = new Set(
  'name key << from to grouping config includes components spouts bolts streams topologySource workerHooks'.split(' '),
);

/** What one file says by itself of its secrets. */
interface SecretPlaces {
  /** Values that stand under or after a secret's name. All that is in them is secret. */
  readonly named: readonly Node[];
  /** Keys and values whose text has a secret in it. */
  readonly shaped: readonly Node[];
  /** Text that could not be parsed, and has a secret's name or shape in it or just before it. */
  readonly unparsed: readonly Span[];
}

export const secretPlacesOf = memoized((tree: Tree): SecretPlaces => {
  const named: Node[] = [];
  const shaped: Node[] = [];
  const lists = new Map<Node | undefined, 'fields' | 'arguments'>();
  // Most keys come again and again.
  const blandKeys = new Set<string>();
  for (const node of nodesOf(tree)) {
    if (node.kind === 'map') {
      for (const argument of secretArguments(node)) named.push(argument);
      for (const { name, key, value } of node.written) {
        if (name === 'grouping') lists.set(child(value, 'args'), 'fields');
        else if (value.kind === 'list' && value.items.length > 2 && /args$/i.test(name) && !lists.has(value))
          lists.set(value, 'arguments');
        if (blandKeys.has(name)) continue;
        if (!looksSecret(name) && !holdsSecret(name)) blandKeys.add(name);
        if (looksSecret(name) && !(name === 'key' && node.entries.has('value'))) named.push(value);
        if (holdsSecret(name)) shaped.push(key);
      }
    } else if (node.kind === 'list') {
      const kind = lists.get(node);
      // Any other list more likely names fields, where only the plainest names count.
      const isName = kind === 'arguments' || node.items.length === 2 ? looksSecret : endsInSecret;
      for (let index = 1; index < node.items.length && kind !== 'fields'; index++) {
        // As in `put: ["ssl.key.password", "..."]`. Kafka's fields are "key" and "value".
        const name = stringOf(node.items[index - 1]) ?? '';
        if (name !== 'key' && isName(name) && /^[\w.-]+[:=]?$/.test(name)) named.push(node.items[index] as Node);
      }
    } else if (holdsSecret(contentOf(node))) shaped.push(node);
  }
  const unparsed = [...tree.gaps, ...new LineSet(tree.faults.map(({ span }) => span)).lines].filter(mayHoldSecret);
  return { named, shaped, unparsed };
});

/** `name` is the key that holds the value. This sees one value alone; `secretsOf` also knows where else it is used. */
export function isSecret(node: Node, name: string): boolean {
  if (node.kind !== 'scalar') return looksSecret(name);
  return (
    (looksSecret(name) && !tellsNothing(node)) ||
    holdsSecret(node.text) ||
    node.placeholders.some((placeholder) => placeholder.outcome === 'filled' && isSecretPlaceholder(placeholder))
  );
}

export function isSecretPlaceholder(placeholder: Placeholder): boolean {
  return readsEnvironment(placeholder) || isSecretProperty(propertyNameOf(placeholder), placeholder.value ?? placeholder.name);
}

export function isSecretProperty(name: string, value: string): boolean {
  return (looksSecret(name) && !isBlank(value)) || holdsSecret(value);
}

/** A flag or an empty value is no secret, whatever its name. */
export function tellsNothing(node: Node): boolean {
  return node.kind === 'scalar' && isBlank(node.text);
}

/** A scalar's text, or else what is written for it. */
export function contentOf(node: Node): string {
  return node.kind === 'scalar' ? node.text : textOf(node.span);
}

/** For whole lines that have no keys to go by. A value may have slipped off the line of its key. */
export function mayHoldSecret({ file, start, end }: Span): boolean {
  const above = file.text.slice(file.lineStart(Math.max(0, file.lineStart(start) - 1)), start);
  const text = file.text.slice(start, end);
  return mentionsSecret(text) || holdsSecret(text) || mentionsSecret(above);
}

/** What an object is built from. */
export function constructionOf(definition: Mapping): Node[] {
  return ['constructorArgs', 'factoryArgs'].flatMap((key) => itemsOf(child(definition, key)));
}

/** The values of a property, a method or a pair with a secret's name, and the makings of an object that is a secret. */
function secretArguments(map: Mapping): readonly Node[] {
  if (map.entries.has('className'))
    return endsInSecret(textAt(map, 'className')) || endsInSecret(textAt(map, 'id')) || looksSecret(textAt(map, 'factory'))
      ? constructionOf(map)
      : [];
  const name = textAt(map, 'name') || textAt(map, 'key');
  if (!name || !(looksSecret(name) || (map.entries.has('args') && /(?:login|authenticate)$/i.test(name)))) return [];
  if (map.entries.has('ref')) return [map];
  // Whatever else it has is the value, also under a misspelt key.
  return [...map.written, ...map.entries.values()].flatMap((entry) => (NOT_VALUES.has(entry.name) ? [] : entry.value));
}

function textAt(map: Mapping, key: string): string {
  return stringOf(child(map, key)) ?? '';
}

function isBlank(text: string): boolean {
  return /^(?:true|false|null|~|\[\]|)$/i.test(text.trim());
}
