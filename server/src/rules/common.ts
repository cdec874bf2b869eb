import type { Analysis } from '../model/analysis';
import type { Definition } from '../model/objects';
import { currentMeasurements } from '../model/observation';
import type { Context } from '../model/project';
import { changeSetting, type Setting } from '../model/setting';
import { setScalar, type Edit, type Literal } from '../syntax/edits';
import { removeEntry, removeItem } from '../syntax/removal';
import { child, headOf, isRepeated, itemsOf, mapsOf, stringOf, type Entry, type Mapping, type Node } from '../syntax/nodes';
import type { Span } from '../syntax/source';
import { quote } from '../words/phrases';
import { fix, type Fix, type Problem, type Related } from './rule';

/** Where a finding about a setting goes: on its value, or on `fallback` when no file states it. */
export function spanOfSetting({ entry }: Setting<Literal>, fallback: Span): Span {
  return entry ? spanOfValue(entry) : fallback;
}

/** An empty value has nothing to underline, so its key stands in. */
export function spanOfValue({ key, value }: Entry): Span {
  return value.span.start === value.span.end ? key.span : headOf(value);
}

export function relatedSetting({ entry, name, value }: Setting<Literal>): Related[] {
  return entry ? [{ at: spanOfValue(entry), message: `${name} is ${String(value)}` }] : [];
}

export function settingFix(setting: Setting<Literal>, value: Literal, note = ''): Fix | undefined {
  return fix(`Set ${setting.name} to ${String(value)}${note}`, changeSetting(setting, value));
}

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

/** Nothing for a repeated id, likewise. */
export function removeDefinition(list: Node | undefined, node: Mapping): Edit[] | undefined {
  const idOf = (item: Node): string | undefined => stringOf(child(item, 'id'));
  return itemsOf(list).some((other) => other !== node && idOf(other) === idOf(node)) ? undefined : removeItem(list, node);
}

/** The map in which an entry is written. */
export function mapHolding(entry: Entry, { documents }: Analysis): Mapping | undefined {
  const document = documents.find(({ file }) => file === entry.span.file);
  return document && mapsOf(document).find(({ written }) => written.includes(entry));
}

/** The list under a top-level key of the file that holds `node`. */
export function sectionHolding(node: Node, section: string, { documents }: Analysis): Node | undefined {
  return child(documents.find(({ file }) => file === node.span.file)?.map, section);
}

/**
 * A fault that rests on one of Storm's defaults is not certain, because the cluster's storm.yaml may change it.
 * Spread this into a problem that would otherwise be an error.
 */
export function unlessAssumed(message: string, ...settings: Setting[]): Pick<Problem, 'message' | 'severity'> {
  const assumed = settings.find((setting) => setting.assumed);
  return assumed
    ? { severity: 'warning', message: `${message} This assumes that the cluster keeps Storm's default for ${assumed.name}.` }
    : { message };
}

/** `Bolt "enrich"` */
export function nameOf({ kind, id }: Pick<Definition, 'kind' | 'id'>): string {
  if (id === undefined) return `This ${kind}`;
  return `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${quote(id)}`;
}

/** The ackers' measured capacity overrules the rules of thumb about their number. */
export function areAckersMeasured({ observation }: Context): boolean {
  return currentMeasurements(observation)?.ackers?.capacity !== undefined;
}
