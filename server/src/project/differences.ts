import { MAX_TASKS, TASKS } from '../model/config';
import { schemaAt } from '../schema/schemas';
import type { Analysis } from '../sources/analysis';
import type { FluxTopology } from '../sources/flux/topology';
import { child, isNull, stringOf, type Entry, type Mapping, type Node } from '../syntax/nodes';
import { covers, textOf, type Span } from '../syntax/source';

/** A value, and the way by which one spout, bolt, stream or setting comes to have it. */
interface Place {
  /** Such as `bolts`, `enrich`, `parallelism`. */
  readonly path: readonly string[];
  /** The text in which this user asks for it. A value that comes with `<<` or an aliased collection has none. */
  readonly site: Span | undefined;
  readonly owner?: Mapping;
  readonly entry?: Entry;
}

/** One thing that Flux would build differently after an edit. */
export interface Difference extends Place {
  readonly before?: Node;
  readonly after?: Node;
  /** Executors or tasks that change, or may, although the spout's or bolt's own text does not. */
  readonly counts?: readonly [before?: number, after?: number];
  /** It runs just the same. */
  readonly isInert: boolean;
}

/** The id that a spout, bolt or component is expected to have afterwards. */
export type Renaming = (id: string, space: 'vertex' | 'component') => string;
const sameId: Renaming = (id) => id;

type Found = Omit<Difference, 'isInert'>;
type Subject = Place & { readonly node: Node };

/** Aliases can make one value stand in millions of places. */
const MAX_DIFFERENCES_OF_A_SUBJECT = 20;

const MAY_BE_LEFT_OUT = /[aA]rgs$|^workerHooks$/;

export function keyOf(path: readonly string[]): string {
  return path.join('\0');
}

export function differencesBetween(before: Analysis, after: Analysis, renamed = sameId): Difference[] {
  const [old, fresh] = [subjectsOf(before, renamed), subjectsOf(after, sameId)];
  const comparison = new Comparison();
  const written = [...new Map([...fresh, ...old])].flatMap(([key, subject]) =>
    comparison.of(old.get(key) ?? { path: subject.path, site: undefined }, old.get(key)?.node, fresh.get(key)?.node),
  );
  const { resized, kept } = compareSizes(before, after, renamed, written);
  return [...written, ...resized].map((difference) => ({
    ...difference,
    isInert: kept.has(keyOf(difference.path)) || leavesOutDefault(difference, before),
  }));
}

/** Text that we could not read, such as a template's directive, may give the rest another meaning. */
export function hasUnreadText({ documents }: Analysis): boolean {
  return documents.some(({ gaps }) => gaps.length > 0);
}

/** The sizes that follow a config value, and the keys of those that stay as they are. */
function compareSizes(
  before: Analysis,
  after: Analysis,
  renamed: Renaming,
  written: readonly Found[],
): { resized: Found[]; kept: Set<string> } {
  const earlierOnes = new Map(
    before.flux?.vertices.map((vertex) => [keyOf([vertex.kind, renamed(vertex.id, 'vertex')]), vertex]),
  );
  const rewritten = new Set(written.map(({ path }) => keyOf(path.slice(0, 2))));
  const isCapChanged = [TASKS, MAX_TASKS].some((key) => rewritten.has(keyOf(['config', key])));
  const isRead = !hasUnreadText(before);
  const resized: Found[] = [];
  const kept = new Set<string>();
  for (const vertex of after.flux?.vertices ?? []) {
    const path = [`${vertex.kind}s`, vertex.id];
    const earlier = earlierOnes.get(keyOf([vertex.kind, vertex.id]));
    if (!earlier) continue;
    const name = (['executors', 'tasks'] as const).find((size) => earlier[size] !== vertex[size]);
    const isKnown = isRead && vertex.executors !== undefined;
    if (isKnown && !name) for (const key of ['parallelism', 'numTasks']) kept.add(keyOf([...path, key]));
    // A topology with no tasks does not start, so it has no size to keep.
    else if (isCapChanged && !rewritten.has(keyOf(path)) && earlier.tasks !== 0)
      resized.push({
        path: [...path, name ?? 'executors'],
        site: earlier.node.span,
        counts: name ? [earlier[name], vertex[name]] : [],
      });
  }
  return { resized, kept };
}

function leavesOutDefault({ path, before, after, owner }: Found, { spoutConfigs }: Analysis): boolean {
  const key = path.at(-1) ?? '';
  if (after || !before) return false;
  if (owner && spoutConfigs?.includes(owner)) return stringOf(before) === String(schemaAt('spoutConfig', [key])?.default);
  return isNull(before) && path[0] !== 'config' && MAY_BE_LEFT_OUT.test(key);
}

/** The parts of a topology after its includes are merged, each under a name that an edit elsewhere leaves alone. */
function subjectsOf({ flux, documents }: Analysis, renamed: Renaming): Map<string, Subject> {
  const root = documents[0]?.root;
  const subjects = flux ? fluxSubjects(flux, renamed) : root ? [{ path: [], node: root, site: root.span }] : [];
  return new Map(subjects.map((subject) => [keyOf(subject.path), subject]));
}

function fluxSubjects(flux: FluxTopology, renamed: Renaming): Subject[] {
  const ofEntry = (path: string[], entry: Entry | undefined): Subject[] =>
    entry ? [{ path, entry, node: entry.value, site: entry.span }] : [];
  const whole = (path: string[], node: Node): Subject => ({ path, node, site: node.span });
  const written = (node: Node | undefined): string => stringOf(node) ?? (node ? textOf(node.span) : '');
  return [
    ...ofEntry(['name'], flux.mergedName.winners.get('name')),
    ...['topologySource', 'workerHooks'].flatMap((key) => ofEntry([key], flux.main.map?.entries.get(key))),
    ...[...flux.mergedConfig.winners].flatMap(([key, entry]) => ofEntry(['config', key], entry)),
    ...Object.entries(flux.sections).flatMap(([section, { winners }]) =>
      [...winners].map(([id, { node }]) =>
        whole([section, renamed(id, section === 'components' ? 'component' : 'vertex')], node),
      ),
    ),
    ...flux.streams.map(({ node, streamId = 'default' }) => {
      const ends = ['from', 'to'].map((key) => renamed(written(child(node, key)), 'vertex')).join(' → ');
      return whole(['streams', streamId === 'default' ? ends : `${ends} (${streamId})`], node);
    }),
    ...flux.layers.flatMap(({ document, include }) =>
      include && !document ? whole(['includes', written(child(include, 'file'))], include) : [],
    ),
  ];
}

class Comparison {
  private readonly equal = new Map<Node, Node>();
  private found: Found[] = [];

  of(place: Place, before: Node | undefined, after: Node | undefined): Found[] {
    this.found = [];
    this.compare(place, before, after);
    return this.found;
  }

  private compare(place: Place, before: Node | undefined, after: Node | undefined): void {
    if (before === after || (before && after && this.equal.get(before) === after)) return;
    if (this.found.length >= MAX_DIFFERENCES_OF_A_SUBJECT) return;
    const { path, site, owner, entry } = place;
    const known = this.found.length;
    const own = (span: Span): Span | undefined =>
      site && before && covers(site, before.span) && covers(before.span, span) ? span : undefined;
    if (before?.kind === 'map' && after?.kind === 'map') {
      for (const key of new Set([...before.entries.keys(), ...after.entries.keys()])) {
        const inner = before.entries.get(key);
        const innerPlace = { path: [...path, key], site: own((inner ?? before).span), owner: before, entry: inner };
        this.compare(innerPlace, inner?.value, child(after, key));
      }
    } else if (before?.kind === 'list' && after?.kind === 'list' && before.items.length === after.items.length) {
      before.items.forEach((item, index) =>
        this.compare({ path: [...path, String(index)], site: own(item.span) }, item, after.items[index]),
      );
    } else if (!isSameLeaf(before, after)) this.found.push({ path, site, owner, entry, before, after });
    if (before && after && this.found.length === known) this.equal.set(before, after);
  }
}

function isSameLeaf(a: Node | undefined, b: Node | undefined): boolean {
  if (a?.kind === 'scalar' && b?.kind === 'scalar') return a.type === b.type && (a.type === 'null' || a.text === b.text);
  if (a?.kind !== 'unknown' || b?.kind !== 'unknown') return false;
  const sources = ({ placeholders }: typeof a): string => placeholders.map(({ property }) => property?.value).join();
  return textOf(a.span) === textOf(b.span) && sources(a) === sources(b);
}
