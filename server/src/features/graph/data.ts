import { distinct } from '../../lint/distinct';
import { lint, type Finding } from '../../lint/run';
import { simpleName } from '../../model/classes';
import { SEVERITIES, type Severity } from '../../model/context';
import type { MeasuredComponent } from '../../model/measurements';
import { measuredComponent } from '../../model/observation';
import type { Topology, Vertex } from '../../model/topology';
import { nameMasker, secretsOf } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import { child, headOf, stringOf, type Node } from '../../syntax/nodes';
import { MASK } from '../../syntax/secrets';
import { covers, textOf, type Span } from '../../syntax/source';
import { mainStreams } from '../../tuning/pending';
import { count } from '../../words/figures';
import { figuresText } from '../live/text';

export interface GraphNode {
  readonly id: string;
  /** `external` is an end of a stream that the files do not define, such as `__system`. */
  readonly kind: 'spout' | 'bolt' | 'external';
  readonly className: string;
  /** "4 executors · 8 tasks" */
  readonly size: string;
  readonly deployed: boolean;
  readonly figures: string | undefined;
  /** "measured with 2 executors", when the files no longer give the size that the figures are of. */
  readonly measuredWith: string | undefined;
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
  /** The id of a spout or bolt as the nodes have it: one that is filled in from a secret is masked. */
  readonly shownId: (id: string) => string;
  /** Any other text from the files, without its secrets. */
  readonly shown: (text: string) => string;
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

  const secrets = secretsOf(analysis);
  const shown = (text: string): string => (secrets.texts.has(text) ? MASK : secrets.mask(text));
  const distinctly = nameMasker();
  const shownId = (id: string): string => distinctly(id, shown(id));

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
      id: shownId(id),
      kind,
      className: simpleName({ className: shown(vertex.className ?? '') }),
      size: sizeText(vertex),
      deployed: deployed !== false,
      figures,
      measuredWith: figures === undefined ? undefined : otherSize(vertex, measured),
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
          id: shownId(id),
          kind: 'external',
          className: '',
          size,
          deployed: true,
          figures: undefined,
          measuredWith: undefined,
          load: undefined,
          findings: [],
          at: headOf(node),
        });
      return shownId(id);
    });
    const by = grouping === 'FIELDS' ? `(${fields.map((field) => shown(stringOf(field) ?? '?')).join(', ')})` : '';
    const stream = streamId === 'default' ? undefined : streamId && shown(streamId);
    return {
      from,
      to,
      stream,
      isSide: !main.has(ends),
      grouping: shown(grouping).toLowerCase().replaceAll('_', ' ') + by,
      findings: analysis.flux ? within(node) : [],
      at: headOf(node),
    };
  });
  return { name: shown(topology.name ?? analysis.file.name), nodes: [...nodes.values()], edges, topology, shownId, shown };
}

export function worstSeverity(findings: readonly Finding[]): Severity | undefined {
  return SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
}

export function detailsOf({ size, figures, measuredWith }: GraphNode): string[] {
  return [size, figures, measuredWith].filter((line) => line !== undefined);
}

function otherSize(vertex: Vertex, measured: MeasuredComponent | undefined): string | undefined {
  const other = (size: 'executors' | 'tasks', noun: string): string | false =>
    measured?.[size] !== undefined &&
    vertex[size] !== undefined &&
    measured[size] !== vertex[size] &&
    count(measured[size], noun);
  const size = other('executors', 'executor') || other('tasks', 'task');
  return size ? `≠ measured with ${size}` : undefined;
}

function sizeText({ deployed, executors, tasks }: Vertex): string {
  if (deployed === false) return 'never deployed';
  return executors === undefined || tasks === undefined
    ? 'executors not known'
    : `${count(executors, 'executor')} · ${count(tasks, 'task')}`;
}
