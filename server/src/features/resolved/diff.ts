import { distinct, withoutHints } from '../../lint/distinct';
import { lint, type Finding } from '../../lint/run';
import { PENDING } from '../../model/config';
import { ackersOf, workersOf } from '../../model/topology';
import { allSecretsOf } from '../../project/all-secrets';
import { describeValue, NOT_SHOWN } from '../../schema/messages';
import { secretsOf, withoutSecrets } from '../../secrets/secrets';
import type { Analysis, SoleAnalysis } from '../../sources/analysis';
import { stringOf, type Entry } from '../../syntax/nodes';
import { MASK } from '../../syntax/secrets';
import { textOf } from '../../syntax/source';
import { idleTasks, partitionsOf } from '../../tuning/partitions';
import { spoutTasks, tuplesInFlight } from '../../tuning/pending';
import { scheduledComponents, totalExecutors } from '../../tuning/placement';
import { count, figure } from '../../words/figures';
import { isResolvedScalar, resolveTopology, type Resolved } from './values';

export interface Change {
  readonly subject: string;
  /** Nothing on the side that lacks it. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export interface TopologyDiff {
  /** What the changes add up to. */
  readonly effects: readonly Change[];
  readonly values: readonly Change[];
  readonly newFindings: readonly Finding[];
  readonly goneFindings: readonly Finding[];
  /** What could differ unseen. */
  readonly notCompared: readonly string[];
}

type Row = readonly [path: string, text: string];

/** Compares what two readings of a topology will run, not their text. */
export function diffTopologies(before: SoleAnalysis, after: SoleAnalysis): TopologyDiff {
  // Lines move between revisions, so findings are matched by their words.
  const wording = ({ rule, message }: Finding): string => rule + message.replace(/:\d+/g, '');
  // What is a secret on one side may stand under a bland name on the other.
  const mask = (text: string): string => withoutSecrets(withoutSecrets(text, before), after);
  const withMaskedSubject = (change: Change): Change => ({ ...change, subject: mask(change.subject) });
  const only = (one: Analysis, other: Analysis): Finding[] => {
    const shared = new Set(lint(other).map(wording));
    const own = withoutHints(distinct(lint(one))).filter((finding) => !shared.has(wording(finding)));
    return own.map((finding) => ({ ...finding, message: mask(finding.message) }));
  };
  return {
    effects: changesBetween(effectsOf(before), effectsOf(after)).map(withMaskedSubject),
    values: changedValues(before, after).map(withMaskedSubject),
    newFindings: only(after, before),
    goneFindings: only(before, after),
    notCompared: [...new Set([...unreadIn(before), ...unreadIn(after)])],
  };
}

function changesBetween(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): Change[] {
  const subjects = new Set([...after.keys(), ...before.keys()]);
  return [...subjects]
    .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
    .filter((change) => change.before !== change.after);
}

/** A secret that has changed is said to have, and stays masked. */
function changedValues(before: Analysis, after: Analysis): Change[] {
  const [old, fresh] = [sideOf(before, after), sideOf(after, before)];
  return changesBetween(old.values, fresh.values).map(({ subject }) => {
    const [was, is] = [old.shown.get(subject), fresh.shown.get(subject)];
    return {
      subject: (is ?? was)?.[0] ?? '',
      before: was?.[1],
      after: is && is[1] === was?.[1] ? `${is[1]} (changed)` : is?.[1],
    };
  });
}

/** The true values by their true paths, and how each is shown. */
function sideOf(analysis: Analysis, other: Analysis): { values: Map<string, string>; shown: Map<string, Row> } {
  const rows = rowsOf(analysis, false);
  const shown = rowsOf(analysis, true).map(([path, text], index): [string, Row] => [
    (rows[index] as Row)[0],
    [path, allSecretsOf(other).areIn(text) ? JSON.stringify(MASK) : text],
  ]);
  return { values: new Map(rows), shown: new Map(shown) };
}

function unreadIn({ flux, documents }: Analysis): string[] {
  const unknown = documents
    .flatMap(({ placeholders }) => placeholders)
    .filter(({ outcome, position }) => outcome === 'unknown' && position !== 'comment');
  const includes = flux?.layers.filter(({ document }) => !document) ?? [];
  return [
    unknown.length > 0 && `${count(new Set(unknown.map(({ name }) => name)).size, 'placeholder')} with no known value`,
    includes.length > 0 && `${count(includes.length, 'include')} that cannot be read`,
    documents.some(({ gaps, root }) => gaps.length > 0 || root?.kind === 'unknown') && 'text that cannot be parsed',
  ].filter((part) => part !== false);
}

function effectsOf({ topologies: [topology] }: SoleAnalysis): Map<string, string> {
  const scheduled = scheduledComponents(topology);
  const isUncapped = topology.config.number(PENDING).value === null || ackersOf(topology) === 0;
  const amount = (value: number | undefined): string => (value === undefined ? 'unknown' : figure(value));
  const effects = new Map([
    ['workers', amount(workersOf(topology))],
    ['ackers', amount(ackersOf(topology))],
    ['executors in all', amount(scheduled && totalExecutors(scheduled))],
    ['spout tasks', amount(spoutTasks(topology))],
    ['tuples in flight', isUncapped ? 'unlimited' : amount(tuplesInFlight(topology))],
  ]);
  for (const vertex of topology.vertices) {
    const { id, deployed, executors, tasks } = vertex;
    const [partitions = 0, idle] = [partitionsOf(vertex, topology), idleTasks(vertex, topology)];
    effects.set(
      `${vertex.kind} ${id}`,
      deployed === false
        ? 'not deployed'
        : `${amount(executors)} ${executors === 1 ? 'executor' : 'executors'}${tasks === executors ? '' : ` with ${amount(tasks)} tasks`}`,
    );
    if (idle > 0) effects.set(`idle tasks of ${id}`, `${count(idle, 'task')} idle on ${count(partitions, 'partition')}`);
  }
  return effects;
}

/** Every value by its path, in which a definition goes by its id and a stream by its ends, so that order does not count. */
function rowsOf(analysis: Analysis, isShown: boolean): Row[] {
  const { flux, configs = [], spoutConfigs = [] } = analysis;
  const rows: Row[] = [];
  const scalar = (resolved: Resolved | undefined): string | undefined =>
    resolved && isResolvedScalar(resolved) ? (resolved.text ?? resolved.note) : undefined;
  const add = (path: string, resolved: Resolved): void => {
    if (isResolvedScalar(resolved)) rows.push([path, scalar(resolved) ?? '']);
    else if ('size' in resolved) for (const [key, value] of resolved) add(`${path} ${key}`, value);
    else resolved.forEach((item, index) => add(`${path}[${index}]`, item));
  };
  if (!flux) {
    const shown = ({ name, value }: Entry): string => (secretsOf(analysis).hides(value) ? NOT_SHOWN : describeValue(value, name));
    const row = (path: string, entry: Entry, converted?: string): Row => [
      path,
      isShown ? (converted ?? shown(entry)) : (stringOf(entry.value) ?? textOf(entry.value.span).replace(/\s+/g, '')),
    ];
    return [
      ...configs.flatMap(({ config, entries }) =>
        [...entries].map(([key, entry]) => {
          // A field that stands for a key is shown as the number that Storm gets.
          const value = entry.name === key ? undefined : config.own.settings.get(key)?.value;
          return row(`config ${key}`, entry, typeof value === 'number' ? String(value) : undefined);
        }),
      ),
      ...spoutConfigs.flatMap(({ entries }) => [...entries.values()].map((entry) => row(`spoutConfig ${entry.name}`, entry))),
    ];
  }
  for (const [section, resolved] of resolveTopology(analysis, isShown ? allSecretsOf(analysis) : undefined)) {
    if (!Array.isArray(resolved)) add(section, resolved);
    for (const item of Array.isArray(resolved) ? (resolved as readonly Resolved[]) : []) {
      if (!('size' in item)) continue;
      const grouping = item.get('grouping');
      const bare = (part: Resolved | undefined): string | undefined => scalar(part)?.replace(/^"|"$/g, '');
      const [id, from, to] = ['id', 'from', 'to'].map((key) => bare(item.get(key)));
      const stream = grouping && 'size' in grouping && bare(grouping.get('streamId'));
      const name = section === 'streams' ? `stream ${from} → ${to}${stream ? ` (${stream})` : ''}` : (id ?? section);
      for (const [key, value] of item) if (!/^(?:id|from|to|name|parallelism|numTasks)$/.test(key)) add(`${name} ${key}`, value);
    }
  }
  return rows;
}
