import { configResourcesOf, type FileContext, type Project } from '../../model/project';
import { asMap, child, isNull, itemsOf, lacks, stringOf, type Entry, type Mapping, type Node } from '../../syntax/nodes';
import { parseBoolean } from '../../syntax/scalars';
import type { Document } from '../document';
import { readFluxDocument } from './document';

/** One file's contribution to a topology: the main file first, then each include. */
export interface Layer {
  /** Absent for an include that cannot be found. */
  readonly document: Document | undefined;
  /** The item of `includes`; absent for the main file. */
  readonly include: Node | undefined;
  readonly isResource: boolean;
  /** `undefined` when the flag comes from a placeholder we cannot fill. */
  readonly overrides: boolean | undefined;
  /** It cannot be found, but is a framework's resource that is known to hold nothing but config. */
  readonly holdsOnlyConfig?: boolean;
}

/** A value that lost to another while the layers were merged. */
export interface Loss<T> {
  readonly name: string;
  readonly loser: T;
  readonly loserLayer: Layer;
  readonly winner: T;
  readonly winnerLayer: Layer;
}

export interface Merged<T> {
  readonly winners: ReadonlyMap<string, T>;
  readonly losses: readonly Loss<T>[];
  /** Winners that something unread may yet replace. */
  readonly uncertain: ReadonlySet<string>;
  /** Nothing unread can add a name. */
  readonly complete: boolean;
}

export const MAX_INCLUDES = 100;

const UNREAD: Layer = { document: undefined, include: undefined, isResource: false, overrides: undefined };

/** Flux follows one level: the includes of an included file are not read. */
export function layersOf(main: Document, context: FileContext, project: Project): Layer[] {
  const list = child(main.map, 'includes');
  const includes = itemsOf(list).slice(0, MAX_INCLUDES);
  const layers = includes.map((include): Layer => {
    const flag = (key: string): boolean | undefined =>
      include.kind === 'map' && lacks(include, key) ? false : parseBoolean(stringOf(child(include, key)) ?? '');
    const path = stringOf(child(include, 'file'));
    const isResource = flag('resource') ?? path?.startsWith('/') ?? false;
    const file = path ? project.findInclude(main.file.path, path, isResource) : undefined;
    const holdsOnlyConfig = !file && isResource && configResourcesOf(context).includes(path ?? '');
    return {
      document: file && readFluxDocument(file, context),
      include,
      isResource,
      overrides: flag('override'),
      holdsOnlyConfig,
    };
  });
  const allRead = isWhole(main, 'includes') && includes.length === itemsOf(list).length;
  return [{ document: main, include: undefined, isResource: false, overrides: false }, ...layers, ...(allRead ? [] : [UNREAD])];
}

/** An include that says by its name that it holds defaults. */
export function isNamedDefaults({ include, document }: Layer): boolean {
  return include !== undefined && /default/i.test(document?.file.name ?? '');
}

/** Whether all that a layer adds under a top-level key is known. */
export function isKnown({ document, holdsOnlyConfig }: Layer, section: string): boolean {
  return holdsOnlyConfig ? section !== 'config' : isWhole(document, section);
}

/** Whether everything that a top-level key of the file holds could be read. */
function isWhole(document: Document | undefined, section: string): boolean {
  const root = document?.map;
  if (!root) return false;
  const value = child(root, section);
  if (!value) return !root.partial || !mayHide(document, section);
  if (value.kind === 'scalar') return isNull(value) || section === 'name';
  if (value.kind === 'unknown' || value.partial) return false;
  return section === 'config' ? value.kind === 'map' : value.kind === 'list' && value.items.every((item) => item.kind === 'map');
}

/** A misspelt or skipped top-level key could be any section but `includes`, unless it looks like that one. */
function mayHide(document: Document, section: string): boolean {
  return section !== 'includes' || /\bfile["']?\s*:/.test(document.file.text);
}

/** Merges by name as Flux does: what is already there stays, unless the include overrides. */
export function merge<T>(
  layers: readonly Layer[],
  section: string,
  itemsIn: (root: Mapping) => Iterable<readonly [string, T]>,
): Merged<T> {
  const winners = new Map<string, T>();
  const layerOf = new Map<string, Layer>();
  const beaten: { name: string; loser: T; loserLayer: Layer }[] = [];
  const uncertain = new Set<string>();
  let complete = true;
  for (const layer of layers) {
    const root = layer.document?.map;
    if (!isKnown(layer, section) && layer.overrides !== false) for (const name of winners.keys()) uncertain.add(name);
    for (const [name, item] of new Map(root ? itemsIn(root) : [])) {
      const [held, heldLayer] = [winners.get(name), layerOf.get(name)];
      if (held !== undefined && heldLayer) {
        if (layer.overrides === undefined) uncertain.add(name);
        else
          beaten.push(layer.overrides ? { name, loser: held, loserLayer: heldLayer } : { name, loser: item, loserLayer: layer });
        if (!layer.overrides) continue;
      }
      winners.set(name, item);
      layerOf.set(name, layer);
      if (layer.overrides) uncertain.delete(name);
      else if (!complete) uncertain.add(name);
    }
    complete &&= isKnown(layer, section);
  }
  const losses = beaten.map((loss) => ({
    ...loss,
    winner: winners.get(loss.name) as T,
    winnerLayer: layerOf.get(loss.name) as Layer,
  }));
  return { winners, losses, uncertain, complete };
}

export function mergeConfig(layers: readonly Layer[]): Merged<Entry> {
  return merge(layers, 'config', (root) => asMap(child(root, 'config'))?.entries ?? []);
}

export function mergeName(layers: readonly Layer[]): Merged<Entry> {
  return merge(layers, 'name', (root) => {
    const entry = root.entries.get('name');
    return entry && !isNull(entry.value) ? [['name', entry]] : [];
  });
}
