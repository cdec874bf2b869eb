import { child, itemsOf, nodesOf, stringOf, type Node, type Tree } from '../syntax/nodes';
import { secretPartsOf } from '../syntax/secret-shapes';
import { constructionOf, contentOf, isSecretPlaceholder, secretPlacesOf, tellsNothing } from '../syntax/secrets';
import { lastIndexAtOrBefore, textOf, type Span } from '../syntax/source';
import { propertyNameOf, readsEnvironment, type Placeholder } from '../syntax/substitution';
import type { Components } from './objects';

/** Where the secrets of some files come from, and where else they go. */
export interface SecretFlow {
  /** Values that are secret as a whole, by where they stand. */
  readonly named: ReadonlySet<Node>;
  /** Those, and every key or value with a secret in it. */
  readonly nodes: ReadonlySet<Node>;
  /** The names of the placeholders that carry a secret. */
  readonly properties: ReadonlySet<string>;
  readonly placeholders: readonly Placeholder[];
}

export function secretFlowOf(trees: readonly Tree[], components: Components = new Map()): SecretFlow {
  const places = trees.map(secretPlacesOf);
  const named = valuesUnder(
    places.flatMap(({ named }) => named),
    components,
  );
  const shaped = places.flatMap(({ shaped }) => shaped);
  const within = placeholderFinder(trees);
  const all = trees.flatMap(({ placeholders }) => placeholders);
  const sources = [
    ...all.filter(isSecretPlaceholder),
    ...[...named].flatMap(({ span }) => within(span)),
    ...places.flatMap(({ unparsed }) => unparsed.flatMap(within)),
    ...shaped.flatMap((node) => fillingSecretParts(node, within(node.span))),
  ];
  const properties = new Set(sources.map(propertyNameOf));
  const placeholders = all.filter((placeholder) => properties.has(propertyNameOf(placeholder)));
  const filled = new Set(placeholders.filter(({ value }) => value !== undefined));
  const isFilled = (node: Node): boolean =>
    (node.kind === 'scalar' ? node.placeholders : within(node.span)).some((placeholder) => filled.has(placeholder));
  const fed = filled.size > 0 ? trees.flatMap(leavesOf).filter(isFilled) : [];
  return { named, nodes: new Set([...named, ...shaped, ...fed]), properties, placeholders };
}

/** The keys and the values that are neither list nor map. */
export function leavesOf(tree: Tree): Node[] {
  return nodesOf(tree).flatMap((node) =>
    node.kind === 'map' ? node.written.map(({ key }) => key) : node.kind === 'list' ? [] : node,
  );
}

/** The text after the colon in `${name:default}`, which people bring from Spring. */
export function defaultOf(placeholder: Placeholder): string | undefined {
  return placeholder.property || (readsEnvironment(placeholder) && placeholder.value !== undefined)
    ? undefined
    : /:-?(.+)/.exec(placeholder.name)?.[1];
}

/** A ref is no secret, but what its component is built from is. */
function valuesUnder(roots: readonly Node[], components: Components): Set<Node> {
  const values = new Set<Node>();
  const reached = new Set(roots);
  for (const node of reached) {
    const ids = [child(node, 'ref') ?? [], itemsOf(child(node, 'reflist'))].flat();
    const targets = ids.flatMap((id) => components.get(stringOf(id) ?? '') ?? []);
    let inner: readonly Node[] = itemsOf(node);
    if (ids.length > 0) inner = targets.flatMap((target) => constructionOf(target.node));
    else if (node.kind === 'map') inner = node.written.map(({ key, value }) => (isBareKey(value) ? key : value));
    else if (node.kind !== 'list' && !tellsNothing(node)) values.add(node);
    for (const next of inner) reached.add(next);
  }
  return values;
}

/** YAML reads a password such as {abc} as a map with one key. */
function isBareKey(value: Node): boolean {
  return value.kind === 'scalar' && value.type === 'null' && value.text === '';
}

/** In `//app:${a}@${b}/`, only `a` is the password. */
function fillingSecretParts(node: Node, placeholders: readonly Placeholder[]): Placeholder[] {
  if (placeholders.length === 0) return [];
  const parts = [contentOf(node), textOf(node.span)].flatMap(secretPartsOf);
  return placeholders.filter(({ span, value }) =>
    parts.some((part) => part.includes(textOf(span)) || (value && (part.includes(value) || value.includes(part)))),
  );
}

function placeholderFinder(trees: readonly Tree[]): (span: Span) => readonly Placeholder[] {
  const byFile = new Map(trees.map(({ file, placeholders }) => [file, placeholders]));
  return ({ file, start, end }) => {
    const placeholders = byFile.get(file) ?? [];
    const lastBefore = (offset: number): number => lastIndexAtOrBefore(placeholders, offset - 1, ({ span }) => span.start);
    return placeholders.slice(lastBefore(start) + 1, lastBefore(end) + 1);
  };
}
