import { removeKey } from '../sources/slot-writer';
import { setScalar } from '../syntax/edits';
import type { Entry, Mapping, Node } from '../syntax/nodes';
import { quote } from '../words/phrases';
import { fix, type Fix } from './rule';

export function replacementFix(node: Node, value: string | undefined): Fix | undefined {
  return value === undefined ? undefined : fix(`Change to ${quote(value)}`, setScalar(node, value));
}

export function removalFix(map: Mapping | undefined, entry: Entry, make = fix): Fix | undefined {
  return make(`Remove ${entry.name}`, removeKey(map, entry));
}
