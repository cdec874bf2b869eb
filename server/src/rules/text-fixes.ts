import type { Analysis } from '../sources/analysis';
import { setScalar, type Edit } from '../syntax/edits';
import { isRepeated, mapsOf, type Entry, type Mapping, type Node } from '../syntax/nodes';
import { removeEntry } from '../syntax/removal';
import { quote } from '../words/phrases';
import { fix, type Fix } from './rule';

export function replacementFix(node: Node, value: string | undefined): Fix | undefined {
  return value === undefined ? undefined : fix(`Change to ${quote(value)}`, setScalar(node, value));
}

export function removalFix(map: Mapping | undefined, entry: Entry, make = fix): Fix | undefined {
  return make(`Remove ${entry.name}`, removeKey(map, entry));
}

/** Nothing for a repeated key, since its earlier value would take the place of this one. */
export function removeKey(map: Mapping | undefined, entry: Entry): Edit[] | undefined {
  return map && !isRepeated(map, entry) ? removeEntry(map, entry) : undefined;
}

/** The map in which an entry is written. */
export function mapHolding(entry: Entry, { documents }: Analysis): Mapping | undefined {
  const document = documents.find(({ file }) => file === entry.span.file);
  return document && mapsOf(document).find(({ written }) => written.includes(entry));
}
