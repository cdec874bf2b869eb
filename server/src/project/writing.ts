import type { Change } from '../model/setting';
import type { Vertex } from '../model/topology';
import type { Analysis } from '../sources/analysis';
import { addKeys, addProperties, combine, format, replace, setScalar, type Edit, type Pair } from '../syntax/edits';
import type { Entry, Mapping } from '../syntax/nodes';
import { parseProperties } from '../syntax/properties';
import { covers, textOf, type SourceFile } from '../syntax/source';
import { hasUnreadText, type Difference } from './differences';
import { placeholderNamesIn, type Reader, type Readers } from './readers';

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
  const { entry, owner, path } = change.setting;
  // A config key that no file sets has the cluster's value, which we cannot write down for the others.
  if (way === 'own-property' || !owner || (entry ? entry.value.kind !== 'scalar' : path.length > 1 || !origin.flux))
    return undefined;
  if (way === 'in-place' && isBorrowed(change) && entry?.value.kind === 'scalar' && entry.value.placeholders.length === 0)
    return 'own-value';
  // The others must keep their value, and a template may lend them one that we did not see.
  return hasUnreadText(origin) && !(entry && isWrittenIn(owner, path, entry)) ? undefined : 'own-property';
}

/** The value comes through an alias, a `<<` or an include. */
export function isBorrowed({ setting: { entry, owner, path } }: Change): boolean {
  return !entry || !owner || !isWrittenIn(owner, path, entry) || !covers(entry.span, entry.value.span);
}

export function write(ways: ReadonlyMap<Change, Way>, origin: Analysis, readers: Readers): Writing | undefined {
  const own = new OwnValues();
  const added = new Map<SourceFile, Pair[]>();
  const newProperties: string[] = [];
  const inPlace: (Edit[] | undefined)[] = [];
  for (const [{ setting, value }, way] of ways) {
    const { entry, owner, path, name } = setting;
    if (way === 'in-place' && entry) inPlace.push(setScalar(entry.value, value));
    else if (!owner) return undefined;
    else if (way !== 'own-property') own.set(owner, path, entry, format(value, owner.style === 'json'));
    else {
      const users = readers.ofFile(owner.span.file.path);
      const vertex = origin.flux?.vertices.find(({ node }) => node === owner);
      const property = freePropertyName(vertex ? `${vertex.id}.${name}` : name, users, newProperties);
      const values = valuesByFilter({ setting, value }, vertex?.id, origin, users);
      if (!values) return undefined;
      for (const [filter, text] of values) added.set(filter, [...(added.get(filter) ?? []), [property, text]]);
      newProperties.push(property);
      own.set(owner, path, entry, `\${${property}}`);
    }
  }
  const edits = combine(
    ...inPlace,
    own.edits(),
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
      if (text) own.set(vertex.node, [key], undefined, text);
    }
  }
  return own.edits();
}

/** A name that no reader's files use yet. */
export function freePropertyName(wanted: string, readers: readonly Reader[], taken: readonly string[] = []): string {
  const used = readers.map(({ analysis }) => placeholderNamesIn(analysis));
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
  { setting: { entry, name }, value }: Change,
  id: string | undefined,
  { context, project }: Analysis,
  users: readonly Reader[],
): [SourceFile, string][] | undefined {
  const keptIn = (filter: SourceFile): string => {
    if (entry?.value.kind === 'scalar' && entry.value.placeholders.length === 0) return entry.value.text;
    const fill = (written: string, used: string): string => parseProperties(filter).byName.get(used)?.value ?? written;
    if (entry) return textOf(entry.value.span).replace(/\$\{([^{}]+)\}/g, fill);
    const user = users.find(
      ({ analysis }) => analysis.context.filter === filter && analysis.flux?.vertices.some((vertex) => vertex.id === id),
    );
    return (
      impliedText(
        user?.analysis.flux?.vertices.find((vertex) => vertex.id === id),
        name,
      ) ?? ''
    );
  };
  const own = project.realPath(context.filterPath ?? '');
  return filtersOf(users)?.map((filter) => [filter, project.realPath(filter.path) === own ? String(value) : keptIn(filter)]);
}

/** What a spout or bolt runs with where it has no such key. */
function impliedText(vertex: Vertex | undefined, key: string): string | undefined {
  return (key === 'numTasks' ? vertex?.tasks : vertex?.parallelism.value)?.toString();
}

/** False for an entry that `<<` or an include brings in. */
function isWrittenIn(owner: Mapping, path: readonly string[], entry: Entry): boolean {
  return path.length > 1 ? covers(owner.span, entry.span) : owner.written.includes(entry);
}

/** Values written in their user's own text. The keys that one map gains go in as one edit, as the map may be new. */
class OwnValues {
  private readonly replaced: (Edit[] | undefined)[] = [];
  private readonly added = new Map<Mapping, Map<string | undefined, Pair[]>>();

  set(owner: Mapping, path: readonly string[], entry: Entry | undefined, text: string): void {
    if (entry && isWrittenIn(owner, path, entry)) return this.replace(entry, text);
    const byParent = this.added.get(owner) ?? new Map<string | undefined, Pair[]>();
    const parent = path.at(-2);
    this.added.set(owner, byParent.set(parent, [...(byParent.get(parent) ?? []), [path.at(-1) ?? '', text]]));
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
