import type { SchemaName } from '../schema/schemas';
import { validate, type Validation } from '../schema/validate';
import { asMap, nodesOf, type Mapping, type Node, type Tree } from '../syntax/nodes';
import { readsEnvironment, type Placeholder } from '../syntax/substitution';

/** A value that one of our schemas describes: usually a whole file, but a sensor holds a spout config. */
export interface Section extends Validation {
  readonly schema: SchemaName;
  readonly root: Node;
}

export interface Document extends Tree {
  readonly sections: readonly Section[];
  /** The root, when it is the map that it should be. */
  readonly map: Mapping | undefined;
}

export function sectionOf(schema: SchemaName, root: Node): Section {
  return { schema, root, ...validate(schema, root) };
}

export function documentOf(tree: Tree, schema: SchemaName): Document {
  return { ...tree, sections: tree.root ? [sectionOf(schema, tree.root)] : [], map: asMap(tree.root) };
}

/** Of the keys, and the values that are neither list nor map, those that are wanted. */
export function leavesIn(trees: readonly Tree[], isWanted: (leaf: Node) => boolean): Node[] {
  const leaves: Node[] = [];
  for (const tree of trees)
    for (const node of nodesOf(tree)) {
      if (node.kind === 'map') {
        for (const { key } of node.written) if (isWanted(key)) leaves.push(key);
      } else if (node.kind !== 'list' && isWanted(node)) leaves.push(node);
    }
  return leaves;
}

/** The placeholders that a properties file fills. */
export function propertyPlaceholdersIn(documents: readonly Tree[]): Placeholder[] {
  return documents.flatMap(({ placeholders }) => placeholders.filter((placeholder) => !readsEnvironment(placeholder)));
}
