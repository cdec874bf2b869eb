import { asMap, child, itemsOf, type Node, type Scalar, type Tree } from '../syntax/nodes';

/** The maps of a settings file that hold facts: its top, each profile, and each item of their `topologies`. */
function scopesOf({ root }: Tree): { wide: Node[]; topologies: Node[] } {
  const valuesOf = (node: Node | undefined): Node[] => asMap(node)?.written.map(({ value }) => value) ?? [];
  const wide = root ? [root, ...valuesOf(child(root, 'profiles'))] : [];
  return { wide, topologies: wide.flatMap((scope) => valuesOf(child(scope, 'topologies'))) };
}

/** The keys under `topologies`, which are paths or globs. */
export function topologyKeysIn(settings: Tree): Scalar[] {
  const keys = scopesOf(settings).wide.flatMap((scope) => asMap(child(scope, 'topologies'))?.written.map(({ key }) => key) ?? []);
  return keys.filter((key) => key.kind === 'scalar');
}

/** Every path or glob, each relative to the settings file. */
export function pathsIn(settings: Tree): Scalar[] {
  const { wide, topologies } = scopesOf(settings);
  const values = [...wide, ...topologies].flatMap((scope) => [
    ...['filter', 'workingDirectory'].map((key) => child(scope, key)),
    ...['snapshot', 'baseline'].map((key) => child(child(scope, 'cluster'), key)),
    ...['classpath', 'spoutConfigs', 'submittedAsIs'].flatMap((key) => itemsOf(child(scope, key))),
  ]);
  return [...new Set([...topologyKeysIn(settings), ...values.filter((value) => value?.kind === 'scalar')])];
}
