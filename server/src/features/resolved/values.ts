import { allSecretsOf } from '../../project/all-secrets';
import { nameMasker, withoutSecrets, type Secrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import type { Merged } from '../../sources/flux/includes';
import type { IdSection } from '../../sources/flux/topology';
import { format } from '../../syntax/edits';
import { child, stringOf, type Entry, type Node } from '../../syntax/nodes';
import { exactText } from '../../syntax/scalars';
import { MASK } from '../../syntax/secrets';
import { placeOf, textOf, type Span } from '../../syntax/source';
import { count, figure } from '../../words/figures';
import { listed, quote } from '../../words/phrases';

/** A value of the merged topology, with the place to change it. */
export type Resolved = ResolvedScalar | readonly Resolved[] | ReadonlyMap<string, Resolved>;

export interface ResolvedScalar {
  /** The value as Java holds it, with a string in JSON's quotes. `undefined` is unknown. */
  readonly text: string | undefined;
  readonly at: Span | undefined;
  /** How it got there: "from ${workers}", "overrides conf.yaml:3". */
  readonly note: string | undefined;
  /** The places that the note names, in its order. */
  readonly cited: readonly Span[];
}

/** Aliases can make a small file stand for a vast one. */
const MAX_VALUES = 500_000;
const MAX_PADDING = 60;

/** The topology as Flux will build it, after substitution and includes, with the given secrets masked. */
export function resolveTopology(analysis: Analysis, secrets: Secrets | undefined): ReadonlyMap<string, Resolved> {
  const { flux, file } = analysis;
  if (!flux) throw new Error(`${file.name} is not a Flux topology.`);
  const distinctly = nameMasker();
  const keyOf = ({ name, key }: Entry): string => distinctly(name, secrets?.hides(key) ? MASK : name);
  let budget = MAX_VALUES;
  const resolve = (node: Node, remark?: string, cited: readonly Span[] = []): Resolved => {
    if (--budget < 0) throw new Error(`The topology expands to more than ${figure(MAX_VALUES)} values.`);
    if (node.kind === 'list') return node.items.map((item) => resolve(item));
    if (node.kind === 'map') return new Map([...node.entries.values()].map((entry) => [keyOf(entry), resolve(entry.value)]));
    const written = node.placeholders.map(({ span }) => secrets?.mask(textOf(span)) ?? textOf(span)).join(' ');
    if (node.kind === 'unknown')
      return { text: undefined, at: node.span, note: `unknown: ${written || 'a template'}`, cited: [] };
    const note = [written && `${written} at ${placeOf(node.span)}`, remark].filter(Boolean).join('; ') || undefined;
    const at = node.placeholders.find(({ property }) => property)?.property?.valueSpan ?? node.span;
    return {
      text: secrets?.hides(node) ? JSON.stringify(MASK) : exactText(node),
      at,
      note,
      cited: written ? [node.span, ...cited] : cited,
    };
  };
  const winners = (merged: Merged<Entry>): [string, Resolved][] =>
    [...merged.winners].map(([name, entry]) => {
      const beaten = merged.losses.filter((loss) => loss.name === name).map(({ loser }) => loser.span);
      const remarks = [
        beaten.length > 0 && `overrides ${listed(beaten.map(placeOf))}`,
        merged.uncertain.has(name) && 'an unread include may override it',
      ];
      return [keyOf(entry), resolve(entry.value, remarks.filter(Boolean).join('; '), beaten)];
    });
  const vertices = new Map(flux.vertices.map((vertex) => [vertex.node, vertex]));
  const definitions = (section: IdSection): Resolved[] =>
    [...flux.sections[section].winners.values()].map(({ node }) => {
      const vertex = vertices.get(node);
      const size =
        vertex?.executors !== undefined && `runs ${count(vertex.tasks ?? 0, 'task')} on ${count(vertex.executors, 'executor')}`;
      const remark = vertex?.deployed === false ? 'never deployed' : size || undefined;
      return new Map(
        [...node.entries.values()].map((entry) => [keyOf(entry), resolve(entry.value, entry.name === 'id' ? remark : undefined)]),
      );
    });
  const fromMain = ['topologySource', 'workerHooks'].flatMap((key) => flux.main.map?.entries.get(key) ?? []);
  const sections: [string, Resolved][] = [
    ...winners(flux.mergedName),
    ['config', new Map(winners(flux.mergedConfig))],
    ...(['components', 'spouts', 'bolts'] as const).map((section): [string, Resolved] => [section, definitions(section)]),
    ['streams', flux.streams.map(({ node }) => resolve(node))],
    ...fromMain.map(({ name, value }): [string, Resolved] => [name, resolve(value)]),
  ];
  return new Map(sections);
}

/** YAML, with each value's origin in a comment at the end of its line. */
export function resolvedText(analysis: Analysis): string {
  const rows = resolvedRows(analysis);
  const width = rows.reduce((widest, { text }) => Math.max(widest, Math.min(text.length, MAX_PADDING)), 0);
  const lines = rows.map(({ text, value }) => {
    const comment = [value?.at && placeOf(value.at), value?.note].filter(Boolean).join(', ');
    return comment ? `${text.padEnd(width)} # ${comment}` : text;
  });
  const { title, under, unread } = headingOf(analysis);
  return `${[`# ${title}${under ? ` (${under})` : ''}`, ...unread.map((line) => `# ${line}`), ...lines].join('\n')}\n`;
}

export function headingOf(analysis: Analysis): { title: string; under: string; unread: string[] } {
  const { flux, context, file } = analysis;
  const { profile, filter, facts } = context;
  const under = [
    profile !== undefined && `profile ${profile}`,
    filter && `${filter.name}${analysis.unguessed ? ', which is a guess' : ''}`,
    facts.stormVersion && `Storm ${facts.stormVersion.text}`,
  ].filter(Boolean);
  const unread = (flux?.layers ?? []).flatMap(({ include, document }) =>
    include && !document ? `Not read: ${quote(withoutSecrets(stringOf(child(include, 'file')) ?? '?', analysis))}` : [],
  );
  return { title: `${file.name}, as Flux will build it`, under: under.join(', '), unread };
}

export function isResolvedScalar(resolved: Resolved): resolved is ResolvedScalar {
  return 'note' in resolved;
}

/** A line of YAML, and the value on it. */
export interface Row {
  readonly text: string;
  readonly value?: ResolvedScalar;
}

export function resolvedRows(analysis: Analysis): Row[] {
  return [...resolveTopology(analysis, allSecretsOf(analysis))].flatMap(([name, value]) => rowsOf(`${name}:`, value, ''));
}

/** `lead` is "key:" or "-". */
function rowsOf(lead: string, resolved: Resolved, indent: string): Row[] {
  if (isResolvedScalar(resolved)) return [{ text: `${indent}${lead} ${resolved.text ?? '"?"'}`, value: resolved }];
  const inner = `${indent}  `;
  const rows =
    'size' in resolved
      ? [...resolved].flatMap(([name, value]) => rowsOf(`${format(name)}:`, value, inner))
      : resolved.flatMap((item) => rowsOf('-', item, inner));
  const [first, ...rest] = rows;
  if (!first) return [{ text: `${indent}${lead} ${'size' in resolved ? '{}' : '[]'}` }];
  return lead === '-'
    ? [{ ...first, text: `${indent}- ${first.text.slice(inner.length)}` }, ...rest]
    : [{ text: indent + lead }, ...rows];
}
