import type { Finding } from '../../lint/run';
import { simpleName } from '../../model/classes';
import { SEVERITIES, type Context, type Severity } from '../../model/context';
import type { MeasuredComponent } from '../../model/measurements';
import { measuredComponent } from '../../model/observation';
import type { Stream, Topology, Vertex } from '../../model/topology';
import { nameMasker } from '../../secrets/secrets';
import { covers, textOf, type Span } from '../../syntax/source';
import { mainStreams } from '../../tuning/pending';
import { count } from '../../words/figures';
import { differs, figuresText } from '../live/text';

export interface GraphNode {
  readonly id: string;
  /** `external` is an end of a stream that the files do not define, such as `__system`. */
  readonly kind: 'spout' | 'bolt' | 'external';
  readonly className: string;
  /** "4 executors · 8 tasks" */
  readonly size: string;
  readonly deployed: boolean;
  readonly figures?: string;
  /** "measured with 2 executors", when the files no longer give the size that the figures are of. */
  readonly measuredWith?: string;
  readonly load?: 'ok' | 'high' | 'critical';
  readonly findings: readonly Finding[];
  readonly at: Span | undefined;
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
  readonly at: Span | undefined;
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

/** What the files add to a topology's graph. */
interface FromFiles {
  readonly findings?: readonly Finding[];
  /** For a topology with no name. */
  readonly title?: string;
  readonly shown?: Graph['shown'];
}

export function graphFrom(
  topology: Topology,
  { observation, thresholds }: Context,
  { findings = [], title = '', shown = (text) => text }: FromFiles = {},
): Graph {
  const measurements = observation?.measurements;
  const within = ({ spans = [] }: Vertex | Stream): Finding[] =>
    findings.filter(({ at }) => spans.some((span) => covers(span, at)));
  const loadAt = (capacity: number): GraphNode['load'] =>
    capacity >= thresholds.critical ? 'critical' : capacity >= thresholds.warning ? 'high' : 'ok';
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
    nodes.set(id, {
      id: shownId(id),
      kind,
      className: simpleName({ className: shown(vertex.className ?? '') }),
      size: sizeText(vertex),
      deployed: deployed !== false,
      figures,
      measuredWith: figures === undefined ? undefined : otherSize(vertex, measured),
      load: capacity === undefined ? undefined : loadAt(capacity),
      findings: within(vertex),
      at: anchor,
    });
  }
  const main = new Set(mainStreams(topology));
  const edges = topology.streams.map((ends): GraphEdge => {
    const { anchor, origins, streamId, grouping = '?', fields } = ends;
    const [from = '', to = ''] = (['from', 'to'] as const).map((end) => {
      const written = origins?.[end];
      const id = ends[end] ?? (written ? textOf(written).replace(/^["']|["']$/g, '') : '?');
      const size = id.startsWith('__') ? "Storm's own" : 'not defined here';
      if (!nodes.has(id))
        nodes.set(id, { id: shownId(id), kind: 'external', className: '', size, deployed: true, findings: [], at: anchor });
      return shownId(id);
    });
    const by = grouping === 'FIELDS' ? `(${fields.map((field) => shown(field ?? '?')).join(', ')})` : '';
    const stream = streamId === 'default' ? undefined : streamId && shown(streamId);
    return {
      from,
      to,
      stream,
      isSide: !main.has(ends),
      grouping: shown(grouping).toLowerCase().replaceAll('_', ' ') + by,
      findings: within(ends),
      at: anchor,
    };
  });
  return { name: shown(topology.name ?? title), nodes: [...nodes.values()], edges, topology, shownId, shown };
}

export function worstSeverity(findings: readonly Finding[]): Severity | undefined {
  return SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
}

export function detailsOf({ size, figures, measuredWith }: GraphNode): string[] {
  return [size, figures, measuredWith].filter((line) => line !== undefined);
}

function otherSize(vertex: Vertex, measured: MeasuredComponent | undefined): string | undefined {
  const { executors, tasks } = measured ?? {};
  if (differs(executors, vertex.executors)) return `≠ measured with ${count(executors, 'executor')}`;
  return differs(tasks, vertex.tasks) ? `≠ measured with ${count(tasks, 'task')}` : undefined;
}

function sizeText({ deployed, executors, tasks }: Vertex): string {
  if (deployed === false) return 'never deployed';
  return executors === undefined || tasks === undefined
    ? 'executors not known'
    : `${count(executors, 'executor')} · ${count(tasks, 'task')}`;
}
