import { detailsOf, type Graph, type GraphEdge, type GraphNode } from './data';

function linesOf(node: GraphNode): string[] {
  return [node.id, ...detailsOf(node)];
}

function labelOf({ stream, grouping }: GraphEdge): string {
  return stream === undefined ? grouping : `${stream}: ${grouping}`;
}

export function mermaidOf({ nodes, edges }: Graph): string {
  // Nodes are numbered and their text is escaped, so that no id is read as Mermaid's syntax.
  const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const text = (words: string): string => words.replace(/[^\p{L}\p{N} .,:·/_()-]/gu, (char) => `#${char.codePointAt(0)};`);
  const lines = [
    ...nodes.map((node) => {
      const label = `"${linesOf(node).map(text).join('<br/>')}"`;
      return `${names.get(node.id)}${node.kind === 'spout' ? `([${label}])` : `[${label}]`}${node.deployed ? '' : ':::undeployed'}`;
    }),
    ...edges.map(
      (edge) => `${names.get(edge.from)} ${edge.isSide ? '-.->' : '-->'}|"${text(labelOf(edge))}"| ${names.get(edge.to)}`,
    ),
    'classDef undeployed stroke-dasharray: 4 4',
  ];
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

export function dotOf({ name, nodes, edges }: Graph): string {
  const text = (...lines: string[]): string =>
    `"${lines.map((line) => line.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, ' ')).join('\\n')}"`;
  const lines = [
    'node [shape=box];',
    ...nodes.map(
      (node) =>
        `${text(node.id)} [label=${text(...linesOf(node))}, style=${text([node.kind === 'spout' ? 'rounded' : '', node.deployed ? 'solid' : 'dashed'].filter(Boolean).join())}];`,
    ),
    ...edges.map(
      (edge) => `${text(edge.from)} -> ${text(edge.to)} [label=${text(labelOf(edge))}${edge.isSide ? ', style=dashed' : ''}];`,
    ),
  ];
  return `digraph ${text(name)} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}
