import type { Analysis } from '../../sources/analysis';
import type { Edit } from '../../syntax/edits';
import { child, itemsOf, stringOf, type Mapping, type Node } from '../../syntax/nodes';
import { removeItem } from '../../syntax/removal';

/** Nothing for a repeated id, since its earlier definition would take the place of this one. */
export function removeDefinition(list: Node | undefined, node: Mapping): Edit[] | undefined {
  const idOf = (item: Node): string | undefined => stringOf(child(item, 'id'));
  return itemsOf(list).some((other) => other !== node && idOf(other) === idOf(node)) ? undefined : removeItem(list, node);
}

/** The list under a top-level key of the file that holds `node`. */
export function sectionHolding(node: Node, section: string, { documents }: Analysis): Node | undefined {
  return child(documents.find(({ file }) => file === node.span.file)?.map, section);
}
