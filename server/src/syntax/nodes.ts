import { memoized } from './memo';
import type { ScalarValue } from './scalars';
import type { SourceFile, Span } from './source';
import type { Placeholder } from './substitution';

/** YAML and JSON share one tree. Spans are in the file as written, before substitution. */
export type Node = Scalar | Mapping | Sequence | Unknown;

export interface Scalar extends ScalarValue {
  readonly kind: 'scalar';
  readonly span: Span;
  readonly text: string;
  readonly quoted: boolean;
  readonly placeholders: readonly Placeholder[];
  /** The text to edit to change the value: here, or in the properties file. Absent when no one place holds it. */
  readonly home: Span | undefined;
}

/** A value that comes from something we cannot see, such as a build template. */
export interface Unknown {
  readonly kind: 'unknown';
  /** What SnakeYAML builds here, if we know that much: `set` for `!!set`, or `seq` for a key that is a list. */
  readonly tag?: string;
  readonly span: Span;
  readonly placeholders: readonly Placeholder[];
}

interface Collection {
  readonly span: Span;
  /** `generated` collections come out of a placeholder, so their text cannot be edited. */
  readonly style: 'block' | 'flow' | 'json' | 'generated';
  /** Part of it could not be read, so what it lacks is unknown rather than absent. */
  partial: boolean;
}

export interface Mapping extends Collection {
  readonly kind: 'map';
  readonly entries: ReadonlyMap<string, Entry>;
  /** The entries as written: with repeats and `<<`, and without merged keys. */
  readonly written: readonly Entry[];
}

export interface Sequence extends Collection {
  readonly kind: 'list';
  readonly items: readonly Node[];
}

export interface Entry {
  readonly name: string;
  readonly key: Scalar | Unknown;
  readonly value: Node;
  /** From the key to the end of the value, or of the alias that stands for it. */
  readonly span: Span;
}

export interface SyntaxFault {
  /** `old-parser` is a fault only to SnakeYAML 1.11, which Flux had until 2.2. */
  readonly kind: 'syntax' | 'old-parser' | 'tab' | 'second-document' | 'limit';
  readonly span: Span;
  readonly message: string;
}

export interface Tree {
  readonly file: SourceFile;
  /** Absent when the file holds no value. */
  readonly root: Node | undefined;
  readonly faults: readonly SyntaxFault[];
  /** Tabs between the items in brackets, which are a fault only before Storm 2.8.8. */
  readonly tabsInBrackets?: readonly Span[];
  /** Text that was skipped: lines with a syntax error, and template directives. */
  readonly gaps: readonly Span[];
  readonly placeholders: readonly Placeholder[];
  /** Aliases of lists and maps, which newer SnakeYAML counts. */
  readonly collectionAliases: readonly Span[];
}

export function isNull(node: Node | undefined): boolean {
  return node?.kind === 'scalar' && node.type === 'null';
}

export function asMap(node: Node | undefined): Mapping | undefined {
  return node?.kind === 'map' ? node : undefined;
}

export function child(node: Node | undefined, key: string): Node | undefined {
  return asMap(node)?.entries.get(key)?.value;
}

export function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.kind === 'list' ? node.items : [];
}

export function mapsIn(node: Node | undefined): Mapping[] {
  return itemsOf(node).filter((item) => item.kind === 'map');
}

/** The text of a scalar, which is what a String field of Flux's model receives. */
export function stringOf(node: Node | undefined): string | undefined {
  return node?.kind === 'scalar' && node.type !== 'null' ? node.text : undefined;
}

export function numberOf(node: Node | undefined): number | undefined {
  return node?.kind === 'scalar' && typeof node.value === 'number' ? node.value : undefined;
}

/** True when the map surely has no value for the key. */
export function lacks(map: Mapping, key: string): boolean {
  const value = child(map, key);
  return value ? isNull(value) : !map.partial;
}

export function isRepeated(map: Mapping, entry: Entry): boolean {
  return map.written.some((other) => other !== entry && other.name === entry.name);
}

/** Every node under a root, once each, however often aliases repeat it. */
export function descendants(root: Node | undefined): ReadonlySet<Node> {
  const nodes = new Set(root ? [root] : []);
  for (const node of nodes) {
    if (node.kind === 'map') for (const { value } of node.written) nodes.add(value);
    else for (const item of itemsOf(node)) nodes.add(item);
  }
  return nodes;
}

export const nodesOf = memoized(({ root }: Tree): readonly Node[] => [...descendants(root)]);

export const mapsOf = memoized((tree: Tree): readonly Mapping[] => nodesOf(tree).filter((node) => node.kind === 'map'));

/** A short span that stands for a node in a finding: a collection is marked on its first line only. */
export function headOf(node: Node): Span {
  const { file, start, end } = node.span;
  return node.kind === 'map' || node.kind === 'list' ? file.span(start, Math.min(end, file.lineEnd(start))) : node.span;
}

export function unknownAt(span: Span): Unknown {
  return { kind: 'unknown', span, placeholders: [] };
}
