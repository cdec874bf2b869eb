import { ACKERS, MAX_TASKS, WORKERS } from '../../model/config';
import type { Setting } from '../../model/setting';
import type { Vertex } from '../../model/topology';
import { placeOf, textOf, type Span } from '../../syntax/source';
import { EVENT_LOGGERS, MAX_PLACED_WORKERS, METRICS_CONSUMERS } from '../../tuning/placement';
import { figure } from '../../words/figures';
import type { Graph } from './data';
import { element, label, notice, shortened, svgOf, widthOf, type Drawing } from './svg';

interface Unknown {
  readonly what: string;
  readonly why: string;
  readonly at: Span | undefined;
}

const TITLE = 'Placement needs these to be known:';
const MAX_LISTED = 12;
const ROW = 40;

/** In place of the workers, the counts that keep us from placing executors. Each leads to its line. */
export function drawUnknownCounts(graph: Graph): Drawing {
  const workers = graph.topology.config.number(WORKERS).value ?? 0;
  if (workers > MAX_PLACED_WORKERS) return notice(`Too large to draw: the limit is ${figure(MAX_PLACED_WORKERS)} workers.`);
  const unknowns = unknownsOf(graph);
  const listed = unknowns.slice(0, MAX_LISTED);
  const rows = listed.map(({ what, why }, index) =>
    element(
      'g',
      { class: 'node', 'data-target': index, 'data-id': what, tabindex: 0, role: 'button', 'aria-label': `${what}: ${why}` },
      label(what, 20, 64 + ROW * index, 'name'),
      label(why, 20, 80 + ROW * index),
    ),
  );
  const rest = unknowns.length - listed.length;
  const content = [label(TITLE, 20, 32, 'figures'), ...rows];
  if (rest > 0) content.push(label(`and ${figure(rest)} more`, 20, 64 + ROW * listed.length));
  const width = Math.max(widthOf(TITLE), ...listed.flatMap(({ what, why }) => [widthOf(what, 14), widthOf(why)]));
  return { svg: svgOf(TITLE, width + 40, 80 + ROW * listed.length, content), targets: listed.map(({ at }) => at) };
}

function unknownsOf({ topology, shown, shownId }: Graph): Unknown[] {
  const { config, vertices, anchor, complete } = topology;
  const unknown = ({ name, origin }: Setting, owner?: Vertex): Unknown => {
    const what = owner ? `${name} of ${shortened(shownId(owner.id))}` : name;
    if (!origin) return { what, why: 'It may be set in text that cannot be read.', at: owner?.anchor ?? anchor };
    const { value, placeholders, isFilled } = origin;
    const names = placeholders.map((span) => shown(textOf(span))).join(' ');
    const written = `${shortened(names) || 'The value'} at ${placeOf(value)}`;
    const fault = !isFilled
      ? 'is not filled in'
      : !owner && config.own.uncertain.has(name)
        ? 'may be overridden by an unread include'
        : 'is not a valid count';
    return { what, why: `${written} ${fault}.`, at: value };
  };

  const ofTopology = [WORKERS, ACKERS, EVENT_LOGGERS, MAX_TASKS]
    .map((key) => config.number(key))
    .filter(({ name, value, origin }) => (name === WORKERS ? !value : value === undefined && (name !== MAX_TASKS || origin)));
  const sized = vertices.filter(({ deployed }) => deployed !== false);
  const inherited = new Set<Setting>();
  const ofVertices = sized.flatMap((vertex) => {
    const { parallelism, numTasks, tasksFrom, executors } = vertex;
    if (executors !== undefined) return [];
    const isUnknown = ({ value }: Setting): boolean => !(typeof value === 'number' && value > 0);
    if (tasksFrom !== parallelism && tasksFrom !== numTasks && isUnknown(tasksFrom)) inherited.add(tasksFrom);
    return [parallelism, ...(tasksFrom === numTasks ? [numTasks] : [])].filter(isUnknown).map((size) => unknown(size, vertex));
  });
  const unknowns = [
    ...(complete
      ? []
      : [{ what: 'The spouts and bolts', why: 'Some are in text that cannot be read, or are built in Java.', at: anchor }]),
    ...[...ofTopology, ...inherited].map((setting) => unknown(setting)),
    ...ofVertices,
  ];
  // Nothing else goes into a placement.
  const at = config.list(METRICS_CONSUMERS).origin?.span ?? anchor;
  return unknowns.length > 0 ? unknowns : [{ what: METRICS_CONSUMERS, why: 'A class or a parallelism.hint is not known.', at }];
}
