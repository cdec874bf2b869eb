import { schemaOfStep, schemas, type PathStep, type Schema } from '../../schema/schemas';
import type { Analysis } from '../../sources/analysis';
import type { Document } from '../../sources/document';
import { asMap, itemsOf, type Entry, type Node } from '../../syntax/nodes';
import type { Span } from '../../syntax/source';
import type { Placeholder } from '../../syntax/substitution';

/** What stands at an offset of a file, with the way there from the root. */
export interface Location {
  readonly document: Document;
  readonly path: readonly PathStep[];
  /** The innermost node, and the entry whose key or value it is. */
  readonly node: Node;
  readonly entry: Entry | undefined;
  readonly onKey: boolean;
  readonly schema: Schema | undefined;
}

export function touches({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

export function documentAt(path: string, { documents }: Analysis): Document | undefined {
  return documents.find(({ file }) => file.path === path);
}

export function locate(document: Document, offset: number): Location | undefined {
  let node = document.root;
  let entry: Entry | undefined;
  let schema: Schema | undefined;
  const path: PathStep[] = [];
  while (node) {
    const current: Node = node;
    const section = document.sections.find(({ root }) => root === current);
    if (section) schema = schemas[section.schema];
    const index = itemsOf(node).findIndex(({ span }) => touches(span, offset));
    const inner: Entry | undefined = asMap(node)?.written.find(({ span }) => touches(span, offset));
    const step = inner?.name ?? (index >= 0 ? index : undefined);
    if (step === undefined) return { document, path, node, entry, onKey: false, schema };
    path.push(step);
    schema = schemaOfStep(schema, step);
    entry = inner ?? entry;
    // The value of an alias is written elsewhere, and that of a placeholder in another file.
    const value: Node | undefined = inner?.value ?? itemsOf(node)[index];
    if (inner && !touches(inner.value.span, offset)) return { document, path, node: inner.value, entry, onKey: true, schema };
    if ((value?.kind === 'map' || value?.kind === 'list') && value.style === 'generated')
      return { document, path, node: value, entry, onKey: false, schema };
    node = value;
  }
  return undefined;
}

export function placeholderAt({ placeholders }: Document, offset: number): Placeholder | undefined {
  return placeholders.find(({ span }) => touches(span, offset));
}

/** Whether a path leads to one of a topology's or a cluster's Storm settings. */
export function isConfigKey(path: readonly PathStep[], { kind }: Analysis): boolean {
  if (kind === 'stormConfig') return path.length === 1;
  return kind === 'flux'
    ? path.length === 2 && path[0] === 'config'
    : path.at(-2) === 'stormConfig' || path.at(-2) === 'clusterConfig';
}
