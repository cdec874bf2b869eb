import { reread, type Analysis } from '../../model/analysis';
import { isInJar } from '../../model/classes';
import { ACKERS, PENDING, TASKS, TIMEOUT, WORKERS } from '../../model/config';
import { changeSetting, homeOf, type Setting } from '../../model/setting';
import { ackersOf, workersOf, type Topology } from '../../model/topology';
import { applyEdits, combine, replace, setPath, type Edit } from '../../syntax/edits';
import { covers, textOf } from '../../syntax/source';
import type { Plan } from './plan';

type Wish = readonly [setting: Setting, value: number];

/**
 * The edits that make the files say what the plan says, each where its value lives. They are checked by reading the
 * result, and there are none to be had if that differs from the plan.
 */
export function editsFor(plan: Plan, analysis: Analysis): Edit[] | undefined {
  const { topology, components, after } = plan;
  const { config } = topology;
  const ackers = config.number(ACKERS);
  const configWishes = [
    [config.number(WORKERS), after.workers],
    [ackers, ackers.value === null && after.ackers === after.workers ? undefined : after.ackers],
    [config.number(PENDING), after.pending],
    [config.number(TIMEOUT), after.timeoutSeconds],
  ].filter((wish): wish is [Setting, number] => wish[1] !== undefined);
  const sizeWishes = components.flatMap(({ vertex, after: { executors, tasks } }): Wish[] => {
    const implied = vertex.numTasks.value === null ? (config.number(TASKS).value ?? executors) : undefined;
    const isKept = vertex.tasks === tasks && vertex.tasksFrom !== vertex.parallelism && !vertex.numTasks.entry;
    return [[vertex.parallelism, executors], ...(implied === tasks || isKept ? [] : [[vertex.numTasks, tasks] as const])];
  });
  const added = configWishes.filter(([{ entry, value }, wanted]) => !entry && value !== wanted);
  const wishes = [...sizeWishes, ...configWishes.filter(([{ entry }]) => entry)];
  const edits = combine(...byHome(wishes).map((group) => groupEdits(group, analysis)), addConfig(added, analysis));
  if (edits?.some(({ file }) => isInJar(file.path))) return undefined;
  return edits && (edits.length === 0 || matches(plan, reread(analysis, edits).topologies[0])) ? edits : undefined;
}

/** Settings that take their value from one property or one YAML anchor go together. */
function byHome(wishes: readonly Wish[]): Wish[][] {
  const groups = new Map<unknown, Wish[]>();
  for (const wish of wishes) {
    const home = homeOf(wish[0]);
    const key = home ? `${home.file.path}\n${home.start}` : wish;
    groups.set(key, [...(groups.get(key) ?? []), wish]);
  }
  return [...groups.values()];
}

/** A shared value is changed at its source when all of its users agree. Otherwise those that differ get their own. */
function groupEdits(group: readonly Wish[], { documents }: Analysis): Edit[] | undefined {
  const [first] = group;
  if (!first || group.every(([{ value }, wanted]) => value === wanted)) return [];
  const home = homeOf(first[0]);
  const property = first[0].entry?.value.kind === 'scalar' ? first[0].entry.value.placeholders[0]?.property : undefined;
  const uses = property
    ? documents.flatMap(({ placeholders }) => placeholders.filter((each) => each.property?.name === property.name))
    : [];
  const isOurs = ({ span }: (typeof uses)[number]): boolean =>
    /^[^"'\n]*#/.test(span.file.text.slice(span.file.lineStart(span.start), span.start)) ||
    group.some(([{ entry }]) => entry && covers(entry.value.span, span));
  if (group.every(([, wanted]) => wanted === first[1]) && uses.every(isOurs)) return changeSetting(...first);

  const holder = property
    ? undefined
    : group.find(([setting]) => home && setting.entry && isOwn(setting) && covers(setting.entry.span, home));
  const shared = holder?.[1] ?? first[0].value;
  return combine(...group.map((wish) => (wish === holder ? changeSetting(...wish) : wish[1] === shared ? [] : unshare(...wish))));
}

/** Written in its own map, and not merged in with `<<`. */
function isOwn({ entry, owner, path }: Setting): boolean {
  return path.length > 1 || owner?.written.some((written) => written === entry) === true;
}

function unshare(setting: Setting, value: number): Edit[] | undefined {
  const { entry, owner, path } = setting;
  if (entry && isOwn(setting)) return [replace(entry.span, `${textOf(entry.key.span)}: ${value}`)];
  return owner && setPath({ ...owner, entries: new Map() }, path, value);
}

/** The first new key may have to add the config map itself, so each is written into the result of the one before. */
function addConfig(wishes: readonly Wish[], analysis: Analysis): Edit[] | undefined {
  const [first, ...rest] = wishes;
  const [start] = (first && changeSetting(...first)) ?? [];
  if (!start) return first ? undefined : [];
  let edit = start;
  for (const [{ name }, value] of rest) {
    const setting = reread(analysis, [edit]).topologies[0]?.config.number(name);
    const [next] = (setting && changeSetting(setting, value)) ?? [];
    const inside = next && { start: next.start - edit.start, end: next.end - edit.start };
    if (!next || !inside || next.file.path !== edit.file.path || inside.start < 0 || inside.end > edit.text.length)
      return undefined;
    edit = { ...edit, text: applyEdits(edit.text, [{ ...next, ...inside }]) };
  }
  return [edit];
}

function matches({ components, after }: Plan, result: Topology | undefined): boolean {
  const sizes = new Map(result?.vertices.map(({ id, executors, tasks }) => [id, `${executors}/${tasks}`]));
  return (
    result !== undefined &&
    components.every(({ vertex, after: { executors, tasks } }) => sizes.get(vertex.id) === `${executors}/${tasks}`) &&
    workersOf(result) === after.workers &&
    ackersOf(result) === after.ackers &&
    (result.config.number(PENDING).value ?? undefined) === after.pending
  );
}
