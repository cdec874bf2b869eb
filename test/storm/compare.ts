// Compares our verdict and model with the real Storm's, on the same files.
import { isDeepStrictEqual } from 'node:util';
import { scheduledComponents } from '../../server/src/tuning/placement';
import { project } from '../support/project';
import { hiddenCause } from './hidden-cause';
import { environment, releases, type Line, type Verdict } from './judge';

Object.assign(process.env, environment);

/** The judge's cluster keeps Storm's defaults. Without being told so, we only warn of faults that rest on them. */
const CLUSTER = `clusterConfig:
  topology.message.timeout.secs: 30
  topology.worker.max.heap.size.mb: 768
  topology.component.resources.onheap.memory.mb: 128
  topology.transfer.buffer.size: 1000
  topology.executor.receive.buffer.size: 32768
`;

export function settingsFor(line: Line, { filter, envFilter }: { filter?: string; envFilter?: boolean }) {
  return `stormVersion: ${releases[line].storm}\nworkingDirectory: .\nenvFilter: ${envFilter ?? false}\n${filter ? `filter: ${filter}\n` : ''}${CLUSTER}`;
}

export type Outcome =
  'accepted' | 'false error' | 'model differs' | 'caught' | 'missed' | 'needs classes' | 'not Flux' | 'needs the submission';

function plainValue(node) {
  if (node.kind === 'list') return node.items.map(plainValue);
  if (node.kind === 'map') return Object.fromEntries([...node.entries].map(([key, { value }]) => [key, plainValue(value)]));
  return Number.isNaN(node.value) ? 'NaN' : node.value;
}

/** Where our effective name, config, components, executors and tasks are not Storm's. What we leave unknown counts too. */
export function modelDifferences(flux, verdict: Verdict) {
  const config = Object.fromEntries([...flux.mergedConfig.winners].map(([key, { value }]) => [key, plainValue(value)]));
  const scheduled = scheduledComponents(flux)?.map(({ id, executors, tasks }) => [id, { executors, tasks }]);
  const running = Object.entries(verdict.components).filter(([, { executors }]) => executors > 0);
  const pairs = [
    ['name', flux.name, verdict.name],
    ...[...new Set([...Object.keys(config), ...Object.keys(verdict.config)])].map((key) => [
      key,
      config[key],
      verdict.config[key],
    ]),
    // The graph of a topologySource is in Java code.
    ...(flux.main.map?.entries.get('topologySource')?.value.kind === 'map'
      ? []
      : [['components', scheduled && Object.fromEntries(scheduled), Object.fromEntries(running)]]),
  ];
  return pairs
    .filter(([, ours, storms]) => !isDeepStrictEqual(ours, storms))
    .map(([what, ours, storms]) => `${what}: ${JSON.stringify(ours)} for Storm's ${JSON.stringify(storms)}`);
}

/** An include that we cannot find may be on the server, and an unpaired placeholder may be filled at submission. */
function dependsOnSubmission({ flux, documents }, verdict: Verdict) {
  if (
    verdict.stage === 'parse' &&
    /FileNotFound|Exit|NoSuchFile|Unable to load/i.test(verdict.exceptions.join() + verdict.message)
  )
    return true;
  if (verdict.stage === 'parse' && flux.layers.some(({ document, include }) => include && !document)) return true;
  return documents.some(({ placeholders }) => placeholders.some(({ outcome }) => outcome === 'unknown'));
}

export function compare(sample, line: Line, verdict: Verdict): { outcome: Outcome; detail: string } {
  // We look for resources where Maven keeps them.
  const files = Object.entries(sample.files).map(([name, text]) => [
    name.replace(`${sample.resources[0]}/`, 'src/main/resources/'),
    text,
  ]);
  const { findings, analyses } = project(
    { ...Object.fromEntries(files), '.storm-flux.yaml': settingsFor(line, sample) },
    sample.main,
  );
  const errors = findings.filter(({ severity }) => severity === 'error').map(({ rule, message }) => `${rule}: ${message}`);
  const [analysis] = analyses;
  if (verdict.accepted) {
    if (errors.length > 0) return { outcome: 'false error', detail: errors[0] };
    const differences = analysis ? modelDifferences(analysis.flux, verdict) : [];
    if (differences.length === 0) return { outcome: 'accepted', detail: '' };
    return { outcome: dependsOnSubmission(analysis, verdict) ? 'accepted' : 'model differs', detail: differences[0] };
  }
  const detail = `${verdict.stage}: ${verdict.message}`;
  if (errors.length > 0) return { outcome: 'caught', detail };
  return { outcome: unexplained(analysis, verdict), detail };
}

/** Why Storm refused a topology on which we have no error. */
export function unexplained(analysis, verdict: Verdict): Outcome {
  if (hiddenCause(verdict)) return 'needs classes';
  // Nothing tells an emptied topology.yaml from any other empty YAML file, on which we must be silent.
  if (!analysis) return 'not Flux';
  return dependsOnSubmission(analysis, verdict) ? 'needs the submission' : 'missed';
}
