import { count } from '../../words/figures';
import { place, totalExecutors, type Scheduled, type WorkerLoad } from '../../tuning/placement';
import type { Graph } from './data';
import { MAX_DRAWN } from './flow-drawing';
import { element, label, notice, shortened, svgOf, widthOf, words, type Drawing } from './svg';
import { drawUnknownCounts } from './unknown-counts';

const ROW = 18;
const GAP = 14;
const HEADER = 28;
const MAX_DOTS = 12;
const MAX_COLUMNS = 4;

/** Which executors land on which worker and machine, under the default scheduler. A dot is one executor. */
export function drawPlacement(graph: Graph): Drawing {
  const { name, topology, nodes, shownId } = graph;
  if (topology.facts.scheduler === 'resource-aware')
    return notice('The resource-aware scheduler places executors by their loads.');
  const loads = place(topology)?.map((load): WorkerLoad => ({
    ...load,
    components: load.components.map((component) => ({ ...component, id: shownId(component.id) })),
  }));
  if (!loads) return drawUnknownCounts(graph);
  if (nodes.length > MAX_DRAWN.nodes) return notice(`Too large to draw: the limit is ${MAX_DRAWN.nodes} spouts and bolts.`);
  const targets = new Map(nodes.map(({ id }, index) => [id, index]));
  const rows = loads.flatMap(({ components }) => components);
  const nameWidth = rows.reduce((widest, { id }) => Math.max(widest, widthOf(shortened(id, 28))), 70) + 12;
  const mostExecutors = rows.reduce((most, { executors }) => Math.max(most, executors), 3);
  const width = nameWidth + 10 * Math.min(MAX_DOTS, mostExecutors) + 100;
  const height = HEADER + 8 + ROW * Math.max(1, ...loads.map(({ components }) => components.length));

  const drawRow = ({ id, executors, tasks }: Scheduled, x: number, y: number): string => {
    const target = targets.get(id);
    const description = `${id}: ${count(executors, 'executor')}, ${count(tasks, 'task')}`;
    const dots = Array.from({ length: Math.min(executors, MAX_DOTS) }, (_, dot) =>
      element('circle', { class: 'thread', cx: x + nameWidth + 10 * dot + 4, cy: y - 4, r: 4 }),
    );
    return element(
      'g',
      {
        'aria-label': description,
        ...(target === undefined
          ? { class: 'system' }
          : { class: 'node', 'data-target': target, 'data-id': id, tabindex: 0, role: 'button' }),
      },
      element('title', {}, words(description)),
      label(shortened(id, 28), x, y, 'figures'),
      ...dots,
      label(executors > MAX_DOTS ? `×${executors}` : count(tasks, 'task'), x + width - 20, y, undefined, 'end'),
    );
  };
  const drawWorker = (load: WorkerLoad, x: number, y: number): string => {
    const executors = totalExecutors(load.components);
    return element(
      'g',
      { class: executors === 0 ? 'undeployed' : undefined },
      element('rect', { class: 'box', x, y, width, height, rx: 5 }),
      label(`Worker ${loads.indexOf(load) + 1}`, x + 10, y + 19, 'name'),
      label(executors === 0 ? 'never started' : count(executors, 'executor'), x + width - 10, y + 19, undefined, 'end'),
      ...load.components.map((component, row) => drawRow(component, x + 10, y + HEADER + ROW * row + 12)),
    );
  };

  const machines = [...new Set(loads.map(({ machine }) => machine))];
  const perMachine = Math.ceil(loads.length / machines.length);
  const columns = Math.min(MAX_COLUMNS, perMachine, Math.max(2, Math.floor(Math.sqrt(perMachine))));
  const frame = { width: columns * (width + GAP) + GAP, height: HEADER + Math.ceil(perMachine / columns) * (height + GAP) };
  const content = machines.flatMap((machine, index) => {
    const top = GAP + index * (frame.height + GAP);
    const workers = loads.filter((load) => load.machine === machine);
    const title = machine === undefined ? 'Machines not declared' : `Machine ${machine + 1}`;
    return [
      element('rect', { class: 'machine', x: GAP, y: top, ...frame, rx: 8 }),
      label(title, 2 * GAP, top + 19, 'name'),
      ...workers.map((load, slot) =>
        drawWorker(load, 2 * GAP + (slot % columns) * (width + GAP), top + HEADER + Math.floor(slot / columns) * (height + GAP)),
      ),
    ];
  });
  return {
    svg: svgOf(`Placement of ${name}`, frame.width + 2 * GAP, machines.length * (frame.height + GAP) + GAP, content),
    targets: nodes.map(({ at }) => at),
  };
}
