import { LineSet } from './line-set';
import { memoized } from './memo';
import { child, itemsOf, nodesOf, stringOf, type Mapping, type Node, type Tree } from './nodes';
import { looksSecret, mentionsSecret, endsInSecret } from './secret-names';
import { holdsSecret } from './secret-shapes';
import { textOf, type Span } from './source';
import { propertyNameOf, readsEnvironment, type Placeholder } from './substitution';

export const MASK = '••••••';

/** What one file says by itself of its secrets. */
export interface SecretPlaces {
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
  // Most keys and many values come again and again.
  const [isSecretName, hasShape] = [onceEach(looksSecret), onceEach(holdsSecret)];
  const fieldLists = new Set<Node | undefined>();
  for (const node of nodesOf(tree)) {
    if (node.kind === 'map') {
      named.push(...secretArguments(node, isSecretName));
      for (const { name, key, value } of node.written) {
        if (name === 'grouping') fieldLists.add(child(value, 'args'));
        if (isSecretName(name) && !(name === 'key' && node.entries.has('value'))) named.push(value);
        if (hasShape(name)) shaped.push(key);
      }
    } else if (node.kind === 'list') {
      // As in `put: ["ssl.key.password", "..."]`. A longer list, or one that starts with "key", more likely names fields.
      for (let index = 1; index < node.items.length && !fieldLists.has(node); index++) {
        const name = stringOf(node.items[index - 1]) ?? '';
        const isName = node.items.length === 2 ? name !== 'key' && isSecretName(name) : endsInSecret(name);
        if (isName && /^[\w.-]+[:=]?$/.test(name)) named.push(node.items[index] as Node);
      }
    } else if (hasShape(contentOf(node))) shaped.push(node);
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
function secretArguments(map: Mapping, isSecretName: (name: string) => boolean): Node[] {
  const text = (key: string): string => stringOf(child(map, key)) ?? '';
  if (map.entries.has('className'))
    return endsInSecret(text('className')) || endsInSecret(text('id')) || isSecretName(text('factory'))
      ? constructionOf(map)
      : [];
  if (!isSecretName(text('name')) && !isSecretName(text('key'))) return [];
  return map.entries.has('ref')
    ? [map]
    : [...map.written, ...map.entries.values()].flatMap(({ name, value }) => (name === 'value' || name === 'args' ? value : []));
}

function isBlank(text: string): boolean {
  return /^(?:true|false|null|~|\[\]|)$/i.test(text.trim());
}

function onceEach(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) answers.set(text, (answer = test(text)));
    return answer;
  };
}
