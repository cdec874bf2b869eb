import { distinct, lint, type Finding } from '../../lint/run';
import type { Analysis } from '../../model/analysis';
import { simpleName } from '../../model/objects';
import { measuredComponent } from '../../model/observation';
import { SEVERITIES, type Severity } from '../../model/project';
import type { Topology, Vertex } from '../../model/topology';
import { child, headOf, stringOf, type Node } from '../../syntax/nodes';
import { covers, textOf, type Span } from '../../syntax/source';
import { count } from '../../syntax/words';
import { mainStreams } from '../../tuning/pending';
import { figuresText } from '../live-text';

export interface GraphNode {
  readonly id: string;
  /** `external` is an end of a stream that the files do not define, such as `__system`. */
  readonly kind: 'spout' | 'bolt' | 'external';
  readonly className: string;
  /** "4 executors · 8 tasks" */
  readonly size: string;
  readonly deployed: boolean;
  readonly figures: string | undefined;
  readonly load: 'ok' | 'high' | 'critical' | undefined;
  readonly findings: readonly Finding[];
  readonly at: Span;
}

export interface GraphEdge {
  readonly from: string;
  readonly to: string;
  /** Nothing for the default stream. */
  readonly stream: string | undefined;
  /** Off the main path, as an error or status stream is. */
  readonly isSide: boolean;
  /** "fields(url)" */
  readonly grouping: string;
  readonly findings: readonly Finding[];
  readonly at: Span;
}

export interface Graph {
  readonly name: string;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  readonly topology: Topology;
}

export function graphOf(analysis: Analysis): Graph {
  const topology = analysis.topologies[0] as Topology;
  const { observation, thresholds } = analysis.context;
  const measurements = observation?.measurements;
  const findings = distinct(lint(analysis)).filter(({ severity }) => severity !== 'hint');
  const within = ({ span }: Node): Finding[] => findings.filter(({ at }) => covers(span, at));
  // A sensor's spout, bolts and streams are all written in one map.
  const findingsOf = (vertex: Vertex): Finding[] =>
    analysis.flux
      ? within(vertex.node)
      : [vertex.parallelism, vertex.numTasks].flatMap(({ entry }) => (entry ? within(entry.value) : []));

  const nodes = new Map<string, GraphNode>();
  for (const vertex of topology.vertices) {
    const { id, kind, deployed, anchor } = vertex;
    const measured = measuredComponent(measurements, id);
    const capacity = measured?.kind === 'bolt' && observation?.state !== 'stale' ? measured.capacity : undefined;
    const figures =
      measurements && deployed !== false
        ? figuresText(measured, measurements) + (observation.state === 'stale' ? ' (stale)' : '')
        : undefined;
    const load =
      capacity === undefined
        ? undefined
        : capacity >= thresholds.critical
          ? 'critical'
          : capacity >= thresholds.warning
            ? 'high'
            : 'ok';
    nodes.set(id, {
      id,
      kind,
      className: simpleName(vertex),
      size: sizeText(vertex),
      deployed: deployed !== false,
      figures,
      load,
      findings: findingsOf(vertex),
      at: anchor,
    });
  }
  const main = new Set(mainStreams(topology));
  const edges = topology.streams.map((ends): GraphEdge => {
    const { node, streamId, grouping = '?', fields } = ends;
    const [from = '', to = ''] = (['from', 'to'] as const).map((end) => {
      const written = child(node, end);
      const id = ends[end] ?? (written ? textOf(written.span).replace(/^["']|["']$/g, '') : '?');
      const size = id.startsWith('__') ? "Storm's own" : 'not defined here';
      if (!nodes.has(id))
        nodes.set(id, {
          id,
          kind: 'external',
          className: '',
          size,
          deployed: true,
          figures: undefined,
          load: undefined,
          findings: [],
          at: headOf(node),
        });
      return id;
    });
    const by = grouping === 'FIELDS' ? `(${fields.map((field) => stringOf(field) ?? '?').join(', ')})` : '';
    const stream = streamId === 'default' ? undefined : streamId;
    return {
      from,
      to,
      stream,
      isSide: !main.has(ends),
      grouping: grouping.toLowerCase().replaceAll('_', ' ') + by,
      findings: analysis.flux ? within(node) : [],
      at: headOf(node),
    };
  });
  return { name: topology.name ?? analysis.file.name, nodes: [...nodes.values()], edges, topology };
}

export function worstSeverity(findings: readonly Finding[]): Severity | undefined {
  return SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
}

function sizeText({ deployed, executors, tasks }: Vertex): string {
  if (deployed === false) return 'never deployed';
  return executors === undefined || tasks === undefined
    ? 'executors not known'
    : `${count(executors, 'executor')} · ${count(tasks, 'task')}`;
}
