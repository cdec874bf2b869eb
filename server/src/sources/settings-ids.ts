import { asMap, child, itemsOf, type Mapping, type Scalar } from '../syntax/nodes';

/** A place where the project settings name a spout or bolt. */
export interface IdInSettings {
  readonly key: 'pinned' | 'latencies' | 'fanOut';
  readonly node: Scalar;
}

export function idsInScope(scope: Mapping): IdInSettings[] {
  return (['pinned', 'latencies', 'fanOut'] as const).flatMap((key) => {
    const nodes = [...itemsOf(child(scope, key)), ...(asMap(child(scope, key))?.written.map((entry) => entry.key) ?? [])];
    return nodes.flatMap((node) => (node.kind === 'scalar' ? { key, node } : []));
  });
}

/** A key of `fanOut` may go on with a stream, as in `split:words`. */
export function namesId({ key, node: { text } }: IdInSettings, id: string): boolean {
  return text === id || (key === 'fanOut' && text.startsWith(`${id}:`));
}
