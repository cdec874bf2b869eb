import { writeFile } from 'node:fs/promises';
import type { Graph } from '../features/graph/data';
import { draw, graphOf } from '../features/graph/index';
import { standalone } from '../features/graph/svg';
import { dotOf, mermaidOf } from '../features/graph/text-formats';
import { CLUSTER_FLAGS, observedAnalysis } from './observe';
import { oneOf, readCommandLine } from './options';
import { causeOf } from './output';

const FLAGS = {
  ...CLUSTER_FLAGS,
  format: { type: 'string' },
  view: { type: 'string' },
  output: { type: 'string', short: 'o' },
} as const;

const FORMAT_BY_EXTENSION: Record<string, string | undefined> = { svg: 'svg', mmd: 'mermaid', dot: 'dot', gv: 'dot' };

const TEXT_FORMATS = { mermaid: mermaidOf, dot: dotOf, json: jsonOf };

export async function run(args: string[]): Promise<number> {
  const commandLine = readCommandLine(args, FLAGS);
  const { output, ...values } = commandLine.values;
  const implied = FORMAT_BY_EXTENSION[output?.split('.').at(-1) ?? ''];
  const format = oneOf('format', values.format ?? implied, ['svg', 'mermaid', 'dot', 'json']) ?? 'svg';
  const view = oneOf('view', values.view, ['flow', 'placement']) ?? 'flow';
  if (view === 'placement' && format !== 'svg') throw new Error('The placement view is drawn only as SVG.');
  const analysis = await observedAnalysis(commandLine);
  const text = format === 'svg' ? standalone(draw(analysis, view).svg) : TEXT_FORMATS[format](graphOf(analysis));
  if (output === undefined) process.stdout.write(text);
  else
    await writeFile(output, text).catch((error: Error) => {
      throw new Error(`${output} could not be written: ${causeOf(error)}.`);
    });
  return 0;
}

function jsonOf({ name, nodes, edges, topology, shownId }: Graph): string {
  const vertices = new Map(topology.vertices.map((vertex) => [shownId(vertex.id), vertex]));
  const data = {
    name,
    nodes: nodes.map(({ id, kind, deployed }) => ({
      id,
      kind,
      deployed,
      executors: vertices.get(id)?.executors ?? null,
      tasks: vertices.get(id)?.tasks ?? null,
    })),
    edges: edges.map(({ from, to, stream = 'default', grouping }) => ({ from, to, stream, grouping })),
  };
  return `${JSON.stringify(data, undefined, 2)}\n`;
}
