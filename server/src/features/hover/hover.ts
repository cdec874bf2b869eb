import { ACKERS } from '../../model/config';
import type { Topology } from '../../model/topology';
import { rules } from '../../rules/registry';
import { choicesOf, type Schema } from '../../schema/schemas';
import type { Analysis } from '../../sources/analysis';
import { stringOf } from '../../syntax/nodes';
import type { Span } from '../../syntax/source';
import { explainPlaceholder, explainWinner } from '../hints/origins';
import { explainJava } from '../java/hover';
import { explainLive } from '../live/hover';
import { code, escaped, paragraphs } from '../markdown/format';
import { markdownWithoutSecrets } from '../markdown/masked';
import { documentAt, isConfigKey, locate, placeholderAt, type Location } from '../navigation/locate';
import { configKeyDocs } from './config-docs';
import { consumerKeyDocs, consumerKeyOf } from './consumer-docs';
import { explainTuningKey, explainVertex } from './sizes';

export interface Hover {
  readonly at: Span;
  readonly markdown: string;
}

const MAX_TOPOLOGIES = 3;

/** An included file gets the arithmetic of each topology that includes it. */
export function hoverAt(path: string, offset: number, analyses: readonly Analysis[]): Hover | undefined {
  const found = analyses.slice(0, MAX_TOPOLOGIES).flatMap((analysis) => {
    const document = documentAt(path, analysis);
    const location = document && locate(document, offset);
    return location ? { analysis, location } : [];
  });
  const [first] = found;
  const entry = first?.location.entry;
  if (!first || !entry) return undefined;
  const { node, onKey } = first.location;
  if (!onKey && (node.kind === 'map' || node.kind === 'list') && node.style !== 'generated') return undefined;

  const particulars = found.map(({ analysis, location }) => {
    const parts = paragraphs(
      ...analysis.topologies.map((topology) => arithmeticAt(location, topology, analysis)),
      ...originsAt(location, offset, analysis),
      location.onKey ? undefined : explainJava(location.node, analysis),
    );
    const text = markdownWithoutSecrets(parts, analysis);
    return text && analysis.file.path !== path ? paragraphs(`In ${escaped(analysis.file.name)}:`, text) : text;
  });
  const markdown = [...particulars, docsAt(first.location, first.analysis)].filter(Boolean).join('\n\n---\n\n');
  return markdown ? { at: onKey ? entry.key.span : node.span, markdown } : undefined;
}

function arithmeticAt(location: Location, topology: Topology, analysis: Analysis): string | undefined {
  const { entry, node } = location;
  if (!entry) return undefined;
  const effective = topology.config.own.settings.values().find(({ origin }) => origin?.span === entry.span);
  if (effective || (analysis.flux && isConfigKey(location.path, analysis))) {
    const live = (effective ?? entry).name === ACKERS && explainLive('__acker', analysis.context.observation);
    return paragraphs(live, explainWinner(entry, analysis), explainTuningKey(effective?.name ?? entry.name, topology));
  }
  const isEndpoint = location.path[0] === 'streams' && (entry.name === 'from' || entry.name === 'to') && !location.onKey;
  const vertex = topology.vertices.find(({ id, parallelism, numTasks, anchor }) =>
    isEndpoint
      ? id === stringOf(node)
      : [parallelism, numTasks].some(({ origin }) => origin?.span === entry.span) ||
        (entry.name === 'id' && anchor === entry.value.span),
  );
  return (
    vertex &&
    [explainLive(vertex.id, analysis.context.observation), explainVertex(vertex, topology)].filter(Boolean).join('\n\n---\n\n')
  );
}

/** On a key, all the placeholders of its value; on a value, the one under the cursor. */
function originsAt({ document, node, onKey }: Location, offset: number, analysis: Analysis): string[] {
  const placeholders = onKey
    ? node.kind === 'scalar' || node.kind === 'unknown'
      ? node.placeholders
      : []
    : [placeholderAt(document, offset)];
  return placeholders.flatMap((placeholder) => (placeholder ? explainPlaceholder(placeholder, analysis) : []));
}

function docsAt(location: Location, analysis: Analysis): string | undefined {
  const { schema, entry, node, onKey } = location;
  if (entry && isConfigKey(location.path, analysis)) return configKeyDocs(entry.name, analysis);
  if (analysis.kind === 'settings' && location.path.at(-2) === 'rules')
    return rules.find(({ name }) => name === entry?.name)?.summary;
  const ofConsumer = consumerKeyDocs(consumerKeyOf(node, analysis) ?? '', analysis);
  if (ofConsumer || !schema) return ofConsumer;
  const choice = schema.enumDescriptions?.[choicesOf(schema).indexOf(stringOf(node) ?? '')];
  if (!onKey) return choice ?? (schema.default === undefined ? undefined : describeSchema(schema));
  return describeSchema(schema);
}

export function describeSchema({ description, default: standard, 'x-since': since }: Schema): string {
  const notes = [standard !== undefined && `Default: ${code(String(standard))}.`, since && `Since Storm ${since}.`];
  return paragraphs(description, notes.filter(Boolean).join(' '));
}
