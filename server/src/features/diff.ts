import { distinct, lint, type Finding } from '../lint/run';
import type { Analysis } from '../model/analysis';
import { PENDING } from '../model/config';
import { ackersOf, workersOf, type Topology } from '../model/topology';
import { describeValue } from '../schema/messages';
import { stringOf, type Entry } from '../syntax/nodes';
import { textOf } from '../syntax/source';
import { count, figure } from '../syntax/words';
import { spoutTasks, tuplesInFlight } from '../tuning/pending';
import { scheduledComponents, totalExecutors } from '../tuning/placement';
import { idleTasks, partitionsOf } from '../tuning/partitions';
import { isResolvedScalar, resolveTopology, type Resolved } from './resolved';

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

/** Compares what two readings of a topology will run, not their text. */
export function diffTopologies(before: Analysis, after: Analysis): TopologyDiff {
  // Lines move between revisions, so findings are matched by their words.
  const wording = ({ rule, message }: Finding): string => rule + message.replace(/:\d+/g, '');
  const only = (one: Analysis, other: Analysis): Finding[] => {
    const shared = new Set(lint(other).map(wording));
    return distinct(lint(one)).filter((finding) => finding.severity !== 'hint' && !shared.has(wording(finding)));
  };
  return {
    effects: changesBetween(effectsOf(before), effectsOf(after)),
    values: changedValues(before, after),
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
  const [shownBefore, shownAfter] = [valuesOf(before, true), valuesOf(after, true)];
  for (const { subject } of changesBetween(valuesOf(before, false), valuesOf(after, false))) {
    const shown = shownAfter.get(subject);
    if (shown !== undefined && shown === shownBefore.get(subject)) shownAfter.set(subject, `${shown} (changed)`);
  }
  return changesBetween(shownBefore, shownAfter);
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

function effectsOf({ topologies }: Analysis): Map<string, string> {
  const topology = topologies[0] as Topology;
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
function valuesOf({ flux, topologies, spoutConfigs }: Analysis, isShown: boolean): Map<string, string> {
  const values = new Map<string, string>();
  const scalar = (resolved: Resolved | undefined): string | undefined =>
    resolved && isResolvedScalar(resolved)
      ? resolved.value === undefined
        ? resolved.note
        : JSON.stringify(resolved.value)
      : undefined;
  const add = (path: string, resolved: Resolved): void => {
    if (isResolvedScalar(resolved)) values.set(path, scalar(resolved) ?? '');
    else if ('size' in resolved) for (const [key, value] of resolved) add(`${path} ${key}`, value);
    else resolved.forEach((item, index) => add(`${path}[${index}]`, item));
  };
  if (!flux) {
    const row = (section: string, { name, value }: Entry): [string, string] => [
      `${section} ${name}`,
      isShown ? describeValue(value, name) : (stringOf(value) ?? textOf(value.span).replace(/\s+/g, '')),
    ];
    return new Map([
      ...topologies.flatMap(({ config }) => config.entries.map((entry) => row('config', entry))),
      ...spoutConfigs.flatMap(({ entries }) => [...entries.values()].map((entry) => row('spoutConfig', entry))),
    ]);
  }
  for (const [section, resolved] of resolveTopology(flux, isShown)) {
    if (!Array.isArray(resolved)) add(section, resolved);
    for (const item of Array.isArray(resolved) ? (resolved as readonly Resolved[]) : []) {
      if (!('size' in item)) continue;
      const grouping = item.get('grouping');
      const [id, from, to, stream] = [
        item.get('id'),
        item.get('from'),
        item.get('to'),
        grouping && 'size' in grouping ? grouping.get('streamId') : undefined,
      ].map((part) => scalar(part)?.replace(/^"|"$/g, ''));
      const name = section === 'streams' ? `stream ${from} → ${to}${stream ? ` (${stream})` : ''}` : (id ?? section);
      for (const [key, value] of item) if (!/^(?:id|from|to|name|parallelism|numTasks)$/.test(key)) add(`${name} ${key}`, value);
    }
  }
  return values;
}
