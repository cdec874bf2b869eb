// Compares our verdict and model with the real Storm's, on the same files.
import { isDeepStrictEqual } from 'node:util';
import { Classpaths } from '../../server/src/host/classpath/classpaths';
import { Disk } from '../../server/src/host/disk';
import { scheduledComponents } from '../../server/src/tuning/placement';
import { project } from '../support/project';
import { causeOf, isAbout, type Kind, type Report } from './causes';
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

export interface Result {
  /** From Storm's answer alone. */
  kind: Kind | 'accepted';
  outcome: 'same model' | 'unfilled placeholder' | 'model differs' | 'false error' | 'caught' | 'missed';
  detail: string;
}

function plainValue(node) {
  if (node.kind === 'list') return node.items.map(plainValue);
  if (node.kind === 'map') return Object.fromEntries([...node.entries].map(([key, { value }]) => [key, plainValue(value)]));
  return Number.isNaN(node.value) ? 'NaN' : node.value;
}

/** Where our effective name, config, components, executors and tasks are not Storm's. What we leave unknown counts too. */
function modelDifferences(flux, verdict: Verdict) {
  const config = Object.fromEntries([...flux.mergedConfig.winners].map(([key, { value }]) => [key, plainValue(value)]));
  const scheduled = scheduledComponents(flux)?.map(({ id, executors, tasks }) => [id, { executors, tasks }]);
  const running = Object.entries(verdict.components).filter(([, { executors }]) => executors > 0);
  const pairs = [
    ['name', flux.name, verdict.name],
    ...Object.keys({ ...config, ...verdict.config }).map((key) => [key, config[key], verdict.config[key]]),
    // The graph of a topologySource is in Java code.
    ...(flux.main.map?.entries.get('topologySource')?.value.kind === 'map'
      ? []
      : [['components', scheduled && Object.fromEntries(scheduled), Object.fromEntries(running)]]),
  ];
  return pairs
    .filter(([, ours, storms]) => !isDeepStrictEqual(ours, storms))
    .map(([what, ours, storms]) => ({ what, ours: JSON.stringify(ours), storms: JSON.stringify(storms) }));
}

function reportOf({ rule, message, at, related }): Report {
  const linesAround = ({ file, start, end }) => file.text.slice(file.lineStart(start), file.lineEnd(end));
  return {
    rule,
    message,
    line: at.file.positionAt(at.start).line + 1,
    text: [at, ...related.map((other) => other.at)].map(linesAround).join('\n'),
  };
}

/**
 * Holds our findings and model to Storm's verdict. No refusal is excused. Storm names only the first fault that it meets,
 * so `alone` has its verdicts on each of the faults that were put in, without the others.
 */
export function compare({ findings, analyses: [analysis] }, verdict: Verdict, alone: Verdict[] = []): Result {
  const errors = findings.filter(({ severity }) => severity === 'error').map(reportOf);
  const ours = errors.map(({ rule, line, message }) => `${rule} at ${line}: ${message}`).join('\n');
  if (!verdict.accepted) {
    const causes = [verdict, ...alone].filter(({ accepted }) => !accepted).map(causeOf);
    const outcome = errors.some((error) => causes.some((each) => isAbout(each, error))) ? 'caught' : 'missed';
    return { kind: causes[0].kind, outcome, detail: `${verdict.stage}: ${verdict.message}\n${ours}` };
  }
  const kind = 'accepted';
  if (errors.length > 0) return { kind, outcome: 'false error', detail: ours };
  if (!analysis) return { kind, outcome: 'model differs', detail: 'It was not taken for a Flux file.' };
  const differences = modelDifferences(analysis.flux, verdict);
  // Only a value in which Storm itself shows the placeholder may differ, and only if we could not know what fills it.
  const unknown = analysis.documents.flatMap(({ placeholders }) => placeholders.filter(({ outcome }) => outcome === 'unknown'));
  const wrong = differences.find(({ storms }) => !unknown.some(({ name }) => storms?.includes(`\${${name}}`)));
  if (wrong) return { kind, outcome: 'model differs', detail: `${wrong.what}: ${wrong.ours} for Storm's ${wrong.storms}` };
  return { kind, outcome: differences.length > 0 ? 'unfilled placeholder' : 'same model', detail: '' };
}

/**
 * Makes the function that checks a sample as a user would. `usual` has the judge's own classes, and Storm's from the
 * bundled signatures. `submittedAsIs` declares that, with Storm's jars, these files are all that Flux gets.
 */
export async function checkerFor(line: Line, judgeClasspath: string[]) {
  const classpaths = { usual: judgeClasspath.filter((entry) => !entry.endsWith('.jar')), submittedAsIs: judgeClasspath };
  const disk = new Disk();
  function check({ files, main, filter, envFilter, resources }, mode: Mode) {
    const settings = [
      `stormVersion: ${releases[line].storm}`,
      'workingDirectory: .',
      `envFilter: ${envFilter ?? false}`,
      filter ? `filter: ${filter}` : '',
      mode === 'submittedAsIs' ? `submittedAsIs: [${main}]` : '',
      CLUSTER,
    ];
    // We look for resources where Maven keeps them.
    const moved = Object.entries(files).map(([name, text]) => [name.replace(`${resources[0]}/`, 'src/main/resources/'), text]);
    const options = { disk, overrides: { classpath: classpaths[mode] } };
    return project({ ...Object.fromEntries(moved), '.storm-flux.yaml': settings.join('\n') }, main, options);
  }
  Classpaths.of(disk).get({ setting: judgeClasspath, folders: [], isTest: false });
  await Classpaths.of(disk).indexed();
  return check;
}

export const MODES = ['usual', 'submittedAsIs'] as const;
export type Mode = (typeof MODES)[number];
