import type { Change, Origin, Setting } from '../model/setting';
import { combine, format, setScalar, type Edit } from '../syntax/edits';
import { child, isRepeated, itemsOf, mapsOf, type Entry, type Mapping } from '../syntax/nodes';
import { removeEntry, removeItem } from '../syntax/removal';
import type { Literal } from '../syntax/scalars';
import type { Span } from '../syntax/source';
import { leavesIn, type Document } from './document';
import { homeOf, OwnValues, type Slot } from './slots';
import type { Writer } from './writer';

/** The writer of a source whose files are YAML or JSON. The source only has to say where a setting's path leads. */
export class SlotWriter implements Writer {
  constructor(
    private readonly documents: readonly Document[],
    private readonly slotAt: (path: readonly string[]) => Slot | undefined = () => undefined,
  ) {}

  change(changes: readonly Change[], ownTexts?: ReadonlyMap<Change, string>): Edit[] | undefined {
    const own = new OwnValues();
    const inPlace: (Edit[] | undefined)[] = [];
    for (const change of changes) {
      const [slot, text] = [this.slotAt(change.setting.path), ownTexts?.get(change)];
      if (!slot || !change.setting.isEditable) return undefined;
      if (slot.entry && text === undefined) inPlace.push(setScalar(slot.entry.value, change.value));
      else own.set(slot, text ?? format(change.value, slot.owner.style === 'json'));
    }
    return combine(...inPlace, own.edits());
  }

  placeOf({ path }: Setting<Literal>): Span | undefined {
    const slot = this.slotAt(path);
    return slot?.entry ? homeOf(slot.entry) : slot?.owner.span;
  }

  replace(at: Span, value: Literal): Edit[] | undefined {
    const [node] = leavesIn(this.documents, ({ span }) => span === at);
    return node && setScalar(node, value);
  }

  /** Removes the entry, or the whole config method whose argument is the key. */
  remove({ key: at }: Origin): Edit[] | undefined {
    for (const map of this.documents.flatMap(mapsOf)) {
      const entry = map.written.find(({ key }) => key.span === at);
      if (entry) return removeKey(map, entry);
      const methods = map.entries.get('configMethods');
      const call = itemsOf(methods?.value).find((method) => itemsOf(child(method, 'args')).some(({ span }) => span === at));
      if (methods && call) return itemsOf(methods.value).length > 1 ? removeItem(methods.value, call) : removeEntry(map, methods);
    }
    return undefined;
  }
}

/** Nothing for a repeated key, since its earlier value would take the place of this one. */
export function removeKey(map: Mapping | undefined, entry: Entry): Edit[] | undefined {
  return map && !isRepeated(map, entry) ? removeEntry(map, entry) : undefined;
}
