import type { Change } from '../model/setting';
import type { Vertex } from '../model/topology';
import type { Analysis } from '../sources/analysis';
import { slotIn } from '../sources/flux/source';
import { isWrittenIn, OwnValues, type Slot } from '../sources/slots';
import { addProperties, combine, format, type Edit, type Pair } from '../syntax/edits';
import { parseProperties } from '../syntax/properties';
import { covers, textOf, type SourceFile } from '../syntax/source';
import { placeholderNamesIn } from '../syntax/substitution';
import { hasUnreadText, type Difference } from './differences';
import { type Reader, type Readers } from './readers';

/**
 * The ways to write a change, from the plainest to the most local: where the value lives; as a value of the spout's,
 * bolt's or main file's own; as a new property, which keeps the old value in every other properties file.
 */
export type Way = 'in-place' | 'own-value' | 'own-property';

export interface Writing {
  readonly edits: readonly Edit[];
  readonly newProperties: readonly string[];
}

/** A number in place of a placeholder would reach every profile, so that is no way. */
export function wayAfter(way: Way, change: Change, origin: Analysis): Way | undefined {
  const slot = slotOf(change, origin);
  // A config key that no file sets has the cluster's value, which we cannot write down for the others.
  if (way === 'own-property' || !slot || (!slot.entry && slot.keys.length > 1)) return undefined;
  if (way === 'in-place' && isBorrowed(change, origin) && change.setting.origin?.placeholders.length === 0) return 'own-value';
  // The others must keep their value, and a template may lend them one that we did not see.
  return hasUnreadText(origin) && !isWrittenIn(slot) ? undefined : 'own-property';
}

/** The value comes through an alias, a `<<` or an include. */
export function isBorrowed(change: Change, origin: Analysis): boolean {
  const slot = slotOf(change, origin);
  return !slot?.entry || !isWrittenIn(slot) || !covers(slot.entry.span, slot.entry.value.span);
}

/** Only Flux has ways to share a value. */
function slotOf({ setting }: Change, { flux }: Analysis): Slot | undefined {
  return flux && slotIn(flux, setting.path);
}

export function write(ways: ReadonlyMap<Change, Way>, origin: Analysis, readers: Readers): Writing | undefined {
  const own = new Map<Change, string>();
  const added = new Map<SourceFile, Pair[]>();
  const newProperties: string[] = [];
  for (const [change, way] of ways) {
    if (way === 'own-value') own.set(change, format(change.value));
    const slot = way === 'own-property' && slotOf(change, origin);
    if (!slot) continue;
    const users = readers.ofFile(slot.owner.span.file.path);
    const property = freePropertyName(change.setting.path.slice(1).join('.'), users, newProperties);
    const values = valuesByFilter(change, slot, origin, users);
    if (!values) return undefined;
    for (const [filter, text] of values) added.set(filter, [...(added.get(filter) ?? []), [property, text]]);
    newProperties.push(property);
    own.set(change, `\${${property}}`);
  }
  const edits = combine(
    origin.writer.change([...ways.keys()], own),
    [...added].map(([filter, pairs]) => addProperties(filter, pairs)),
  );
  return edits && { edits, newProperties };
}

/** Gives those who borrow a value through an alias or `<<` a copy of it, so that they keep it. */
export function keepBorrowed(differences: readonly Difference[], { flux }: Analysis): Edit[] | undefined {
  const own = new OwnValues();
  for (const { path, site, owner, entry, before } of differences) {
    const key = path.at(-1) ?? '';
    const vertex = path.length === 3 ? flux?.vertices.find(({ node }) => node === owner) : undefined;
    if (before?.kind === 'scalar' && entry && site && !covers(site, before.span)) own.replace(entry, textOf(before.span));
    else if (vertex && (key === 'parallelism' || key === 'numTasks') && !(entry && site)) {
      const text = before ? textOf(before.span) : impliedText(vertex, key);
      if (text) own.set({ owner: vertex.node, keys: [key], entry: undefined }, text);
    }
  }
  return own.edits();
}

/** A name that no reader's files use yet. */
export function freePropertyName(wanted: string, readers: readonly Reader[], taken: readonly string[] = []): string {
  const used = readers.map(({ analysis }) => placeholderNamesIn(analysis.documents));
  const isTaken = (name: string): boolean =>
    taken.includes(name) ||
    used.some((names) => names.has(name)) ||
    readers.some(({ analysis: { context } }) => context.filter && parseProperties(context.filter).byName.has(name));
  const base = wanted.replace(/[^\w.-]/g, '_');
  let name = base;
  for (let suffix = 2; isTaken(name); suffix++) name = `${base}.${suffix}`;
  return name;
}

/** The properties files that would have to define a new placeholder. Nothing when a reader has none that we can edit. */
export function filtersOf(readers: readonly Reader[]): SourceFile[] | undefined {
  const byRealPath = new Map<string, SourceFile>();
  for (const { analysis, isGuess } of readers) {
    const { filter } = analysis.context;
    if (filter) byRealPath.set(analysis.project.realPath(filter.path), filter);
    else if (!isGuess) return undefined;
  }
  return [...byRealPath.values()];
}

function valuesByFilter(
  { setting, value }: Change,
  { entry }: Slot,
  { context, project }: Analysis,
  users: readonly Reader[],
): [SourceFile, string][] | undefined {
  const keptIn = (filter: SourceFile): string => {
    if (entry?.value.kind === 'scalar' && entry.value.placeholders.length === 0) return entry.value.text;
    const fill = (written: string, used: string): string => parseProperties(filter).byName.get(used)?.value ?? written;
    if (entry) return textOf(entry.value.span).replace(/\$\{([^{}]+)\}/g, fill);
    const vertices = users.flatMap(({ analysis }) => (analysis.context.filter === filter && analysis.flux?.vertices) || []);
    const vertex = vertices.find((other) => other.id === setting.path[1]);
    return impliedText(vertex, setting.name) ?? '';
  };
  const own = project.realPath(context.filter?.path ?? '');
  return filtersOf(users)?.map((filter) => [filter, project.realPath(filter.path) === own ? String(value) : keptIn(filter)]);
}

/** What a spout or bolt runs with where it has no such key. */
function impliedText(vertex: Vertex | undefined, key: string): string | undefined {
  return (key === 'numTasks' ? vertex?.tasks : vertex?.parallelism.value)?.toString();
}
