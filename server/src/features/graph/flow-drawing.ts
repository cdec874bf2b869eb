import type { Finding } from '../../lint/run';
import { detailsOf, worstSeverity, type Graph, type GraphEdge, type GraphNode } from './data';
import { graphlib, layout } from '@dagrejs/dagre';
import { assignPorts, pair, pathOf, type Box, type Connection, type Point } from './routes';
import { shelve } from './shelves';
import { element, label, notice, shortened, svgOf, widthOf, words, type Attributes, type Drawing } from './svg';

/** Past this, laying out takes many seconds and nobody could read the result. */
export const MAX_DRAWN = { nodes: 300, edges: 600 };

const LINE_HEIGHT = 15;
const ARROW_HEAD = 'M0 0L-8 3.5L-8 -3.5Z';

/** Spouts and bolts from top to bottom, with the streams between them. */
export function drawFlow({ name, nodes, edges }: Graph): Drawing {
  if (nodes.length === 0) return notice('No spouts or bolts to draw.');
  if (nodes.length > MAX_DRAWN.nodes || edges.length > MAX_DRAWN.edges) {
    return notice(`Too large to draw: the limit is ${MAX_DRAWN.nodes} spouts and bolts, and ${MAX_DRAWN.edges} streams.`);
  }
  const graph = new graphlib.Graph({ multigraph: true });
  // Many streams out of one component make a wide row, and need more height to fan out.
  const busiest = Math.max(...nodes.map(({ id }) => edges.filter(({ from }) => from === id).length));
  const page = {
    rankdir: 'TB' as const,
    nodesep: 16,
    edgesep: 6,
    ranksep: Math.min(100, Math.max(36, 20 * busiest - 10)),
    marginx: 20,
    marginy: 20,
    width: 0,
    height: 0,
  };
  graph.setGraph(page);
  // The layout keeps nodes in plain objects, so they go by number and not by id.
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const loose: Box[] = [];
  const boxes = nodes.map((node, index): Box => {
    const lines = detailsOf(node);
    const width = Math.max(widthOf(shortened(node.id), 13) * 1.08, ...lines.map((line) => widthOf(line))) + 18;
    const box = { x: 0, y: 0, width, height: 28 + LINE_HEIGHT * lines.length };
    if (joined.has(node.id)) graph.setNode(`n${index}`, box);
    else loose.push(box);
    return box;
  });
  const connections = edges.map((edge, index): Connection => {
    const lines = labelsOf(edge);
    // The main path is kept straightest.
    const route = {
      x: 0,
      y: 0,
      width: Math.max(...lines.map((line) => widthOf(line))) + 6,
      height: 13 * lines.length,
      labelpos: 'c' as const,
      weight: edge.isSide ? 1 : 4,
      points: [] as Point[],
    };
    graph.setEdge(keys.get(edge.from) ?? '', keys.get(edge.to) ?? '', route, `e${index}`);
    const boxOf = (id: string): Box => graph.node(keys.get(id) ?? '') as Box;
    return { route, from: boxOf(edge.from), to: boxOf(edge.to) };
  });
  if (edges.length > 0) layout(graph);
  assignPorts(connections);
  const joinedSize = graph.graph() as typeof page;
  const size = loose.length > 0 ? shelve(loose, joinedSize) : joinedSize;
  const caption = edges.length > 0 ? 'Joined by no stream' : 'No streams';

  const content = [
    ...(loose.length > 0 ? [label(caption, page.marginx, joinedSize.height + 20)] : []),
    ...edges.map((edge, index) => drawEdge(edge, connections[index] as Connection, nodes.length + index, keys)),
    ...nodes.map((node, index) => drawNode(node, boxes[index] as Box, index)),
  ];
  return { svg: svgOf(`Topology ${name}`, size.width, size.height, content), targets: [...nodes, ...edges].map(({ at }) => at) };
}

function labelsOf({ stream, grouping }: GraphEdge): string[] {
  return (stream === undefined ? [grouping] : [stream, grouping]).map((line) => shortened(line, 30));
}

function drawNode(node: GraphNode, { x, y, width, height }: Box, target: number): string {
  const { id, kind, deployed, load, findings, figures, measuredWith } = node;
  const frame = { x: x - width / 2, y: y - height / 2, width, height, rx: kind === 'spout' ? 18 : 5 };
  const description = [
    `${kind === 'external' ? 'Component' : kind} ${id} ${node.className}`.trim(),
    ...detailsOf(node),
    ...findings.map(({ severity, message }) => `${severity}: ${message}`),
  ];
  const classes = `node ${kind}${deployed ? '' : ' undeployed'}`;
  const classOf = (line: string): string | undefined =>
    line === measuredWith ? 'caveat' : line === figures && !measuredWith ? 'figures' : undefined;
  return button(
    { class: classes, 'data-target': target, 'data-key': `n${target}`, 'data-id': id, tabindex: 0 },
    description,
    element('rect', { class: 'box', ...frame }),
    load && element('rect', { class: `tint ${load}${measuredWith ? ' outdated' : ''}`, ...frame }),
    label(shortened(id), x, frame.y + 19, 'name', 'middle'),
    ...detailsOf(node).map((line, index) => label(line, x, frame.y + 19 + LINE_HEIGHT * (index + 1), classOf(line), 'middle')),
    badge(findings, frame.x + width - 3, frame.y + 3),
  );
}

function drawEdge(edge: GraphEdge, connection: Connection, target: number, keys: ReadonlyMap<string, string>): string {
  const { from, to, stream, findings } = edge;
  const { x, y, width, height } = connection.route;
  const { line, tip, degrees } = pathOf(connection);
  const description = [`${from} → ${to}`, ...labelsOf(edge), ...findings.map(({ message }) => message)];
  const classes = `edge${edge.isSide ? ' side' : ''}`;
  return button(
    { class: classes, 'data-target': target, 'data-from': keys.get(from), 'data-to': keys.get(to), tabindex: -1 },
    description,
    element('path', { class: 'line', d: line }),
    element('path', { class: 'arrow', d: ARROW_HEAD, transform: `translate(${pair(tip)}) rotate(${degrees})` }),
    element('rect', { class: 'label', x: x - width / 2, y: y - height / 2, width, height, rx: 3 }),
    ...labelsOf(edge).map((text, index) =>
      label(text, x, y - height / 2 + 10 + 13 * index, stream !== undefined && index === 0 ? 'stream' : undefined, 'middle'),
    ),
    badge(findings, x + width / 2 + 8, y),
  );
}

/** The description is both its tooltip and what a screen reader says. */
function button(attributes: Attributes, description: readonly string[], ...children: (string | undefined)[]): string {
  const title = element('title', {}, words(description.join('\n')));
  return element('g', { ...attributes, role: 'button', 'aria-label': description.join('. ') }, title, ...children);
}

/** The count of findings, after a sign that tells the worst severity without colour. */
function badge(findings: readonly Finding[], x: number, y: number): string | undefined {
  const severity = worstSeverity(findings);
  const sign = severity === 'error' ? '×' : severity === 'warning' ? '!' : 'i';
  const text = label(findings.length > 1 ? `${sign}${findings.length}` : sign, x, y + 4, undefined, 'middle');
  return severity && element('g', { class: `badge ${severity}` }, element('circle', { cx: x, cy: y, r: 9 }), text);
}
