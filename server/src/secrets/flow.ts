import { leavesIn } from '../sources/document';
import { LineSet } from '../syntax/line-set';
import { child, isNull, itemsOf, mapsIn, stringOf, type Mapping, type Node, type Tree } from '../syntax/nodes';
import { secretPartsOf } from '../syntax/secret-shapes';
import { constructionOf, contentOf, isSecretPlaceholder, secretPlacesOf, tellsNothing } from '../syntax/secrets';
import { lastIndexAtOrBefore, textOf, type Span } from '../syntax/source';
import { propertyNameOf, type Placeholder } from '../syntax/substitution';

/** Where the secrets of some files come from, and where else they go. */
export interface SecretFlow {
  /** Values that are secret as a whole, by where they stand. */
  readonly named: ReadonlySet<Node>;
  /** Those, and every key or value with a secret in it. */
  readonly nodes: ReadonlySet<Node>;
  /** Lines with a secret that YAML could not read, or took for something other than a value. */
  readonly unparsed: LineSet;
  /** The names of the placeholders that carry a secret. */
  readonly properties: ReadonlySet<string>;
  readonly placeholders: readonly Placeholder[];
}

/** Secrets that the files alone do not show to be such. */
export interface Leads {
  readonly values: readonly Node[];
  readonly properties: readonly string[];
}

type PlaceholderFinder = (span: Span) => readonly Placeholder[];

export function secretFlowOf(trees: readonly Tree[], leads?: Leads): SecretFlow {
  const places = trees.map(secretPlacesOf);
  const shaped = places.flatMap(({ shaped }) => shaped);
  const skipped = places.flatMap(({ unparsed }) => unparsed);
  const within = placeholderFinder(trees);
  const { values, refs } = follow([...places.flatMap(({ named }) => named), ...(leads?.values ?? [])], skipped, trees);
  const named = new Set(values.filter((node) => !tellsNothing(node)));
  const unparsed = new LineSet([
    ...skipped,
    ...trees.flatMap(({ gaps }) => gaps).filter((gap) => idsAfter(/\bid\b\W+([\w.-]+)/g, gap).some((id) => refs.has(id))),
    ...misreadLines(values, trees, within),
  ]);
  const all = trees.flatMap(({ placeholders }) => placeholders);
  const sources = [
    ...all.filter(isSecretPlaceholder),
    ...[...named].flatMap(({ span }) => within(span)),
    ...unparsed.lines.flatMap(within),
    ...shaped.flatMap((node) => fillingSecretParts(node, within(node.span))),
  ];
  const properties = new Set([...sources.map(propertyNameOf), ...(leads?.properties ?? [])]);
  const placeholders = all.filter((placeholder) => properties.has(propertyNameOf(placeholder)));
  const filled = new Set(placeholders.filter(({ value }) => value !== undefined));
  const isFilled = (node: Node): boolean =>
    node.kind === 'scalar'
      ? node.placeholders.length > 0 && node.placeholders.some((placeholder) => filled.has(placeholder))
      : within(node.span).some((placeholder) => filled.has(placeholder));
  const fed = filled.size > 0 ? leavesIn(trees, isFilled) : [];
  return { named, nodes: new Set([...named, ...shaped, ...fed]), unparsed, properties, placeholders };
}

/** The text after the colon in `${name:default}`, which people bring from Spring. */
export function defaultOf({ name, value }: Placeholder): string | undefined {
  return value === undefined ? /:-?(.+)/.exec(name)?.[1] : undefined;
}

/** The values under some nodes. A ref is no secret, but what its component is built from is. */
function follow(roots: readonly Node[], skipped: readonly Span[], trees: readonly Tree[]): { values: Node[]; refs: Set<string> } {
  const values: Node[] = [];
  const refs = new Set<string>();
  const reached = new Set(roots);
  let components: Map<string | undefined, Mapping[]> | undefined;
  const refer = (id: string): void => {
    if (refs.has(id)) return;
    refs.add(id);
    components ??= componentsIn(trees);
    for (const argument of components.get(id)?.flatMap(constructionOf) ?? []) reached.add(argument);
  };
  for (const span of skipped) idsAfter(/\bref\b\W+([\w.-]+)/g, span).forEach(refer);
  for (const node of reached) {
    const ids = [child(node, 'ref') ?? [], itemsOf(child(node, 'reflist'))].flat();
    if (ids.length > 0) for (const id of ids) refer(contentOf(id));
    else if (node.kind === 'map') for (const { key, value } of node.written) reached.add(isBareKey(key, value) ? key : value);
    else if (node.kind === 'list') for (const item of node.items) reached.add(item);
    else values.push(node);
  }
  return { values, refs };
}

/** With those that another of the same id replaces. */
function componentsIn(trees: readonly Tree[]): Map<string | undefined, Mapping[]> {
  const components = trees.flatMap(({ root }) => mapsIn(child(root, 'components')));
  return Map.groupBy(components, (component) => stringOf(child(component, 'id')));
}

function idsAfter(key: RegExp, unparsed: Span): string[] {
  return Array.from(textOf(unparsed).matchAll(key), ([, id = '']) => id);
}

/** YAML takes a secret that starts with &, !, * or # for an anchor, a tag, an alias or a comment, which no value holds. */
function misreadLines(values: readonly Node[], trees: readonly Tree[], within: PlaceholderFinder): Span[] {
  const faulty = new LineSet(trees.flatMap(({ faults }) => faults.map(({ span }) => span)));
  const empty = new LineSet(
    values.filter((node) => node.kind !== 'scalar' || (!node.text && !node.quoted)).map(({ span }) => span),
  );
  return [
    ...values.map(({ span }) => span).filter((span) => faulty.has(span)),
    ...empty.lines.filter((line) => /[&!*#]/.test(textOf(line)) || within(line).some(({ value }) => value?.trim())),
  ];
}

/** YAML reads a password such as {abc} as a map with one key. */
function isBareKey(key: Node, value: Node): boolean {
  return isNull(value) && value.span.start <= key.span.end;
}

/** In `//app:${a}@${b}/`, only `a` is the password. */
function fillingSecretParts(node: Node, placeholders: readonly Placeholder[]): Placeholder[] {
  if (placeholders.length === 0) return [];
  const parts = [contentOf(node), textOf(node.span)].flatMap(secretPartsOf);
  return placeholders.filter(({ name, value }) =>
    parts.some(
      (part) =>
        part.includes(`\${${name}}`) ||
        part.endsWith(`\${${name.split(':')[0]}`) ||
        (value && (part.includes(value) || value.includes(part))),
    ),
  );
}

export function placeholderFinder(trees: readonly Tree[]): PlaceholderFinder {
  const byFile = new Map(trees.map(({ file, placeholders }) => [file, placeholders]));
  return ({ file, start, end }) => {
    const placeholders = byFile.get(file) ?? [];
    const lastBefore = (offset: number): number => lastIndexAtOrBefore(placeholders, offset - 1, ({ span }) => span.start);
    return placeholders.slice(lastBefore(start) + 1, lastBefore(end) + 1);
  };
}
