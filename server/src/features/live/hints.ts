import { ACKERS, WORKERS } from '../../model/config';
import type { MeasuredComponent } from '../../model/measurements';
import { measuredComponent, type Observation } from '../../model/observation';
import type { Vertex } from '../../model/topology';
import type { Analysis } from '../../sources/analysis';
import { meets, type Span } from '../../syntax/source';
import { escaped, paragraphs } from '../markdown/format';
import { explainLive } from './hover';
import { differencesOf, figuresText, rateOf, sourceText } from './text';

/** Text that the editor shows after a value. */
export interface Hint {
  /** It goes at the end of this span. */
  readonly after: Span;
  readonly label: string;
  /** Other wordings, longest first, for a line that has no room. */
  readonly shorter?: readonly string[];
  /** Markdown. */
  readonly tooltip?: string;
}

/** The cluster's figures, beside the values that they belong to, in all files of a topology. */
export function liveHints({ context: { observation }, topologies, flux }: Analysis): Hint[] {
  const [topology] = topologies;
  if (!observation || !topology?.anchor || topologies.length > 1) return [];
  const { measurements } = observation;
  // The anchor is a key, and a hint must not part it from its colon.
  const { file, start } = topology.anchor;
  const top = file.span(start, file.lineEnd(start));
  const nameAt = flux?.mergedName.winners.get('name')?.span ?? top;
  const hints = [sourceHint(nameAt, observation, topology.name)];
  if (!measurements) return hints;

  const suffix = observation.state === 'stale' ? ' (stale)' : '';
  // After "parallelism: 1", a bare "20/s" would read as 120/s.
  const worded = (text: string): string => text.replace(/^(?=\d)/, '· ') + suffix;
  const figures = (after: Span, id: string, component: MeasuredComponent | undefined, prefix = ''): Hint => ({
    after,
    label: worded(prefix + figuresText(component, measurements)),
    shorter: [component, ...withFewerFigures(component)].map((shown) =>
      worded(prefix + figuresText(shown, measurements).replace(/^complete /, '')),
    ),
    tooltip: explainLive(id, observation),
  });
  const spanOfVertex = ({ parallelism: { origin }, anchor = top, spans = [] }: Vertex): Span =>
    origin && spans.some((span) => meets(span, origin.span)) ? origin.span : anchor;
  for (const vertex of topology.vertices) {
    if (vertex.deployed !== false)
      hints.push(figures(spanOfVertex(vertex), vertex.id, measuredComponent(measurements, vertex.id)));
  }
  const ackers = topology.config.number(ACKERS).origin;
  const ackersAt = (ackers ?? topology.config.number(WORKERS).origin)?.span ?? top;
  if (measurements.ackers) hints.push(figures(ackersAt, '__acker', measurements.ackers, ackers ? '' : 'ackers: '));
  for (const { setting, vertex, text } of differencesOf(topology, measurements)) {
    const after = vertex && (setting === vertex.parallelism || !setting.origin) ? spanOfVertex(vertex) : setting.origin?.span;
    if (after) hints.push({ after, label: `≠ ${text}`, shorter: [`≠ ${text.replace(/^the cluster /, '')}`] });
  }
  return hints;
}

function sourceHint(after: Span, observation: Observation, name: string | undefined): Hint {
  const { state, note, measurements } = observation;
  const label = sourceText(observation, name);
  const tooltip = paragraphs(escaped(label), measurements && note && escaped(note));
  if (!measurements) return { after, label, shorter: [...(note ? [note] : []), 'no figures: hover for the reason'], tooltip };
  const [, ...remarks] = label.split(' · ');
  return { after, label, shorter: [[state, ...remarks].join(' · ')], tooltip };
}

/** The latency gives way first, then a bolt's rate. One figure always stays, or the component would read as idle. */
function withFewerFigures(component: MeasuredComponent | undefined): MeasuredComponent[] {
  if (!component || rateOf(component) === undefined) return [];
  if (component.kind === 'spout') return [{ ...component, completeLatencyMs: undefined }];
  const withoutLatency = { ...component, executeLatencyMs: undefined };
  return component.capacity === undefined ? [withoutLatency] : [withoutLatency, { ...withoutLatency, executed: undefined }];
}
