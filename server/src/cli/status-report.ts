import { differencesOf, figuresText, rateOf, sourceText } from '../features/live/text';
import { distinct, withoutHints } from '../lint/distinct';
import { lint, type Finding } from '../lint/run';
import type { SoleAnalysis } from '../sources/analysis';
import type { MeasuredComponent, Measurements } from '../model/measurements';
import { lagOf } from '../tuning/arrivals';
import { measuredComponent } from '../model/observation';
import { withoutSecrets } from '../secrets/secrets';
import type { Topology } from '../model/topology';
import { verdictRules } from '../rules/live';
import { count } from '../words/figures';
import { diagnose } from '../tuning/diagnosis/diagnose';
import type { Verdict } from '../tuning/diagnosis/verdict';
import { describeFinding, findingData } from './report';
import { columns, paint, plain, shownPlace } from './terminal';

/** Scripts go by these fields, and nothing that a file or a cluster wrote is in them. */
const OUR_WORDS = new Set(['state', 'kind', 'verdict', 'reason', 'severity', 'rule', 'file', 'takenAt']);

type Row = readonly [id: string, component: MeasuredComponent | undefined];

/** JSON has no undefined, and a missing figure must not be mistaken for zero. */
function componentData([id, component]: Row, measurements: Measurements): Record<string, unknown> {
  const bolt = component?.kind === 'bolt' ? component : undefined;
  const figures = {
    kind: component?.kind,
    executors: component?.executors,
    tasks: component?.tasks,
    capacity: bolt?.capacity,
    executeLatencyMs: bolt?.executeLatencyMs,
    processLatencyMs: bolt?.processLatencyMs,
    completeLatencyMs: component?.kind === 'spout' ? component.completeLatencyMs : undefined,
    tuplesPerSecond: component && rateOf(component),
    failed: component?.failed?.count,
    lag: lagOf(measurements, id),
    lastError: component?.lastError?.message,
  };
  return {
    id,
    ...Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, value ?? null])),
    summary: figuresText(component, measurements),
  };
}

/** The file's spouts and bolts in its order, then any that only the cluster has. */
function componentsOf({ vertices }: Topology, measurements: Measurements): Row[] {
  const ids = [...vertices.filter(({ deployed }) => deployed !== false), ...measurements.components].map(({ id }) => id);
  return [...new Set(ids)].map((id) => [id, measuredComponent(measurements, id)]);
}

export function statusData(analysis: SoleAnalysis): Record<string, unknown> {
  const mask = (key: string, value: unknown): unknown =>
    typeof value === 'string' && !OUR_WORDS.has(key) ? withoutSecrets(value, analysis) : value;
  return JSON.parse(JSON.stringify(dataOf(analysis), mask)) as Record<string, unknown>;
}

function dataOf(analysis: SoleAnalysis): Record<string, unknown> {
  const topology = analysis.topologies[0];
  const { state, source, note, measurements } = analysis.context.observation ?? {};
  if (!measurements) return { state, source, note, components: [], verdicts: [] };
  return {
    state,
    source,
    note,
    ...measurements.topology,
    takenAt: new Date(measurements.takenAt).toISOString(),
    cluster: measurements.cluster,
    components: componentsOf(topology, measurements).map((row) => componentData(row, measurements)),
    ackers: measurements.ackers ? componentData(['__acker', measurements.ackers], measurements) : null,
    topics: measurements.topics,
    differences: differencesOf(topology, measurements).map(({ setting, vertex, text }) => ({
      component: vertex?.id,
      setting: setting.name,
      text,
    })),
    verdicts: diagnose(topology, analysis.context).map(({ kind, ...rest }) => ({ verdict: kind, ...rest })),
    findings: withoutHints(distinct(lint(analysis))).map(findingData),
  };
}

/** With the line to change, where a finding tells the same verdict. */
function verdictText(
  { kind, reason, component, evidence, action, logUrl }: Verdict,
  finding: Finding | undefined,
  shown: (text: string) => string,
): string {
  const name = `${kind}${reason ? ` (${reason})` : ''}`.replaceAll('-', ' ');
  const lines = [
    evidence,
    `Next: ${action}`,
    logUrl && `Log: ${logUrl}`,
    finding && `At: ${shownPlace(finding.at)} [${finding.rule}]`,
  ];
  return [
    paint('bold', shown(`Verdict${component === undefined ? '' : ` on ${component}`}: ${name}`)),
    ...lines.flatMap((line) => (line ? `  ${shown(line)}` : [])),
  ].join('\n');
}

export function statusText(analysis: SoleAnalysis): string {
  const topology = analysis.topologies[0];
  const { observation } = analysis.context;
  const measurements = observation?.measurements;
  const shown = (text: string): string => plain(withoutSecrets(text, analysis));
  const heading = paint(
    'bold',
    shown(`${topology.name ?? analysis.file.name}: ${observation ? sourceText(observation, topology.name) : 'no data'}`),
  );
  if (!measurements) return heading;
  const components = componentsOf(topology, measurements);
  const ackers: Row[] = measurements.ackers ? [['ackers', measurements.ackers]] : [];
  const rows = [...components, ...ackers].map(([id, component]) => [
    shown(id),
    component?.executors === undefined ? '' : count(component.executors, 'executor'),
    figuresText(component, measurements),
  ]);
  const notes = [
    observation.note,
    ...differencesOf(topology, measurements).map(
      ({ setting, vertex, text }) => `${vertex ? `${vertex.id} ` : ''}${setting.name}: ${text}`,
    ),
    ...components.map(
      ([id, component]) => component?.lastError && `Last error of ${id}: ${component.lastError.message.split('\n')[0]}`,
    ),
  ].flatMap((note) => (note ? shown(note) : []));
  const findings = withoutHints(distinct(lint(analysis)));
  const told = findings.filter(({ rule }) => verdictRules.some(({ name }) => name === rule));
  const verdicts = diagnose(topology, analysis.context).map((verdict) => {
    const finding = told.find(({ message }) => message.includes(withoutSecrets(verdict.evidence, analysis)));
    return verdictText(verdict, finding, shown);
  });
  const others = findings.filter((finding) => !told.includes(finding));
  return [heading, columns(rows), notes.join('\n'), ...verdicts, others.map(describeFinding).join('\n')]
    .filter(Boolean)
    .join('\n\n');
}
