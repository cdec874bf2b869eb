import { graphlib, layout } from '@dagrejs/dagre';
import type { Finding } from '../../lint/run';
import { worstSeverity, type Graph, type GraphEdge, type GraphNode } from './data';
import { element, notice, shortened, svgOf, widthOf, words, type Drawing } from './svg';

/** Past this, laying out takes many seconds and nobody could read the result. */
export const MAX_DRAWN = { nodes: 300, edges: 600 };

const LINE_HEIGHT = 15;

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** Spouts and bolts from top to bottom, with the streams between them. */
export function drawFlow({ name, nodes, edges }: Graph): Drawing {
  if (nodes.length === 0) return notice('No spouts or bolts to draw.');
  if (nodes.length > MAX_DRAWN.nodes || edges.length > MAX_DRAWN.edges) {
    return notice(`Too large to draw: the limit is ${MAX_DRAWN.nodes} spouts and bolts, and ${MAX_DRAWN.edges} streams.`);
  }
  const graph = new graphlib.Graph({ multigraph: true });
  const page = { rankdir: 'TB' as const, nodesep: 24, edgesep: 10, ranksep: 34, marginx: 20, marginy: 20, width: 0, height: 0 };
  graph.setGraph(page);
  // The layout keeps nodes in plain objects, so they go by number and not by id.
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const boxes = nodes.map((node, index): Box => {
    const lines = detailsOf(node);
    const width = Math.max(widthOf(shortened(node.id), 13) * 1.12, ...lines.map((line) => widthOf(line))) + 28;
    const box = { x: 0, y: 0, width, height: 28 + LINE_HEIGHT * lines.length };
    graph.setNode(`n${index}`, box);
    return box;
  });
  const routes = edges.map((edge, index) => {
    const lines = labelsOf(edge);
    // The default stream is the main path, so it is kept straightest.
    const route = {
      x: 0,
      y: 0,
      width: Math.max(...lines.map((line) => widthOf(line))) + 6,
      height: 13 * lines.length,
      labelpos: 'c' as const,
      weight: edge.stream === undefined ? 4 : 1,
      points: [] as Point[],
    };
    graph.setEdge(keys.get(edge.from) ?? '', keys.get(edge.to) ?? '', route, `e${index}`);
    return route;
  });
  layout(graph);

  const content = [
    ...edges.map((edge, index) => drawEdge(edge, routes[index] as Box & { points: Point[] }, nodes.length + index, keys)),
    ...nodes.map((node, index) => drawNode(node, boxes[index] as Box, index)),
  ];
  const size = graph.graph() as typeof page;
  return { svg: svgOf(`Topology ${name}`, size.width, size.height, content), targets: [...nodes, ...edges].map(({ at }) => at) };
}

function detailsOf({ className, size, figures }: GraphNode): string[] {
  return [shortened(className), size, figures ?? ''].filter(Boolean);
}

function labelsOf({ stream, grouping }: GraphEdge): string[] {
  return (stream === undefined ? [grouping] : [stream, grouping]).map((line) => shortened(line, 30));
}

function drawNode(node: GraphNode, { x, y, width, height }: Box, target: number): string {
  const { id, kind, deployed, load, findings, figures } = node;
  const frame = { x: x - width / 2, y: y - height / 2, width, height, rx: kind === 'spout' ? 18 : 5 };
  const description = [
    `${kind === 'external' ? 'Component' : kind} ${id}`,
    ...detailsOf(node),
    ...findings.map(({ severity, message }) => `${severity}: ${message}`),
  ];
  return element(
    'g',
    {
      class: `node ${kind}${deployed ? '' : ' undeployed'}`,
      'data-target': target,
      'data-key': `n${target}`,
      'data-id': id,
      tabindex: 0,
      role: 'button',
      'aria-label': description.join('. '),
    },
    element('title', {}, words(description.join('\n'))),
    element('rect', { class: 'box', ...frame }),
    load && element('rect', { class: `tint ${load}`, ...frame }),
    element('text', { class: 'name', x, y: frame.y + 19, 'text-anchor': 'middle' }, words(shortened(id))),
    ...detailsOf(node).map((line, index) =>
      element(
        'text',
        {
          class: line === figures ? 'figures' : undefined,
          x,
          y: frame.y + 19 + LINE_HEIGHT * (index + 1),
          'text-anchor': 'middle',
        },
        words(line),
      ),
    ),
    badge(findings, frame.x + width - 3, frame.y + 3),
  );
}

function drawEdge(
  edge: GraphEdge,
  { x, y, width, height, points }: Box & { points: Point[] },
  target: number,
  keys: ReadonlyMap<string, string>,
): string {
  const { from, to, stream, findings } = edge;
  const [previous, end] = points.slice(-2) as [Point, Point];
  const angle = (Math.atan2(end.y - previous.y, end.x - previous.x) * 180) / Math.PI;
  const description = [`${from} → ${to}`, ...labelsOf(edge), ...findings.map(({ message }) => message)];
  return element(
    'g',
    {
      class: `edge${stream === undefined ? '' : ' named'}`,
      'data-target': target,
      'data-from': keys.get(from),
      'data-to': keys.get(to),
      tabindex: -1,
      role: 'button',
      'aria-label': description.join('. '),
    },
    element('title', {}, words(description.join('\n'))),
    element('path', { class: 'line', d: curveThrough(points) }),
    element('path', {
      class: 'arrow',
      d: 'M0 0L-8 3.5L-8 -3.5Z',
      transform: `translate(${pair(end)}) rotate(${Math.round(angle)})`,
    }),
    element('rect', { class: 'label', x: x - width / 2, y: y - height / 2, width, height, rx: 3 }),
    ...labelsOf(edge).map((line, index) =>
      element(
        'text',
        {
          class: stream !== undefined && index === 0 ? 'stream' : undefined,
          x,
          y: y - height / 2 + 10 + 13 * index,
          'text-anchor': 'middle',
        },
        words(line),
      ),
    ),
    badge(findings, x + width / 2 + 8, y),
  );
}

/** The count of findings, after a sign that tells the worst severity without colour. */
function badge(findings: readonly Finding[], x: number, y: number): string | undefined {
  const severity = worstSeverity(findings);
  const sign = severity === 'error' ? '×' : severity === 'warning' ? '!' : 'i';
  const text = element(
    'text',
    { x, y: y + 4, 'text-anchor': 'middle' },
    findings.length > 1 ? `${sign}${findings.length}` : sign,
  );
  return severity && element('g', { class: `badge ${severity}` }, element('circle', { cx: x, cy: y, r: 9 }), text);
}

const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Rounds each corner of the route between the middles of its two sides. */
function curveThrough(points: readonly Point[]): string {
  const steps = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2] as Point;
    const middle = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `Q${pair(point)} ${pair(middle)}`;
  });
  return `M${pair(points[0] as Point)}${steps.join('')}L${pair(points.at(-1) as Point)}`;
}
