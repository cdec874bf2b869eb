import type { Setting } from '../model/setting';
import { addKeys, combine, replace, type Edit, type Pair } from '../syntax/edits';
import type { Entry, Mapping } from '../syntax/nodes';
import { covers, textOf, type Span } from '../syntax/source';
import { originOf } from './origins';

/** Where YAML or JSON gives a setting, or would: under some keys of a map. An include may hold the entry. */
export interface Slot {
  readonly owner: Mapping;
  readonly keys: readonly string[];
  readonly entry: Entry | undefined;
}

export function settingOf<T>(
  path: readonly string[],
  value: Setting<T>['value'],
  entry: Entry | undefined,
  owner?: Mapping,
): Setting<T> {
  const isEditable = entry ? homeOf(entry) !== undefined : takesKeys(owner);
  return { name: path.at(-1) ?? '', value, origin: entry && originOf(entry), isEditable, path };
}

/** The text that holds a value, which other settings may share. */
export function homeOf({ value }: Entry): Span | undefined {
  return value.kind === 'scalar' ? value.home : undefined;
}

/** Whether a key can be added to a map, or under one of its keys. It cannot in text that comes out of a placeholder. */
export function takesKeys(map: Mapping | undefined, parent?: string): boolean {
  if (parent === undefined && map?.style === 'block') return true;
  return map !== undefined && addKeys(map, parent === undefined ? [] : [parent], []) !== undefined;
}

/** False for an entry that `<<` or an include brings in. */
export function isWrittenIn({ owner, keys, entry }: Slot): boolean {
  return entry !== undefined && (keys.length > 1 ? covers(owner.span, entry.span) : owner.written.includes(entry));
}

/** Values written in their user's own text. The keys that one map gains go in as one edit, as the map may be new. */
export class OwnValues {
  private readonly replaced: (Edit[] | undefined)[] = [];
  private readonly added = new Map<Mapping, Map<string | undefined, Pair[]>>();

  set(slot: Slot, text: string): void {
    const { owner, keys, entry } = slot;
    if (entry && isWrittenIn(slot)) return this.replace(entry, text);
    const byParent = this.added.get(owner) ?? new Map<string | undefined, Pair[]>();
    const parent = keys.at(-2);
    this.added.set(owner, byParent.set(parent, [...(byParent.get(parent) ?? []), [keys.at(-1) ?? '', text]]));
  }

  replace({ span, value }: Entry, text: string): void {
    const alias = covers(span, value.span) ? undefined : /\*[^\s*]+$/.exec(textOf(span));
    this.replaced.push(
      alias === null ? undefined : [replace(alias ? span.file.span(span.start + alias.index, span.end) : value.span, text)],
    );
  }

  edits(): Edit[] | undefined {
    const additions = [...this.added].flatMap(([owner, byParent]) =>
      [...byParent].map(([parent, pairs]) => addKeys(owner, parent === undefined ? [] : [parent], pairs)),
    );
    return combine(...this.replaced, ...additions);
  }
}
