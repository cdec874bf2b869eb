import type { Topology } from '../model/topology';
import { editsFor } from '../project/plan-edits';
import { edited } from '../syntax/edits';
import { quote } from '../words/phrases';
import { closest, didYouMean } from '../words/spelling';
import { planFor } from '../tuning/plan/plan';
import type { PlanRequest } from '../tuning/plan/request';
import { UNWRITABLE } from '../tuning/plan/wording';
import { CLUSTER_FLAGS, observedAnalysis } from './observe';
import { oneOf, positive, readCommandLine, type CommandLine } from './options';
import { planJson, planText } from './plan-report';
import { isInProject, saveTogether } from './save';
import { shownPath } from './terminal';

const FLAGS = {
  ...CLUSTER_FLAGS,
  format: { type: 'string' },
  target: { type: 'string' },
  drain: { type: 'string' },
  executors: { type: 'string' },
  most: { type: 'boolean' },
  utilisation: { type: 'string' },
  workers: { type: 'string' },
  pin: { type: 'string', multiple: true },
  'fan-out': { type: 'string', multiple: true },
  'grow-only': { type: 'boolean' },
  write: { type: 'boolean' },
  shared: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<number> {
  const commandLine = readCommandLine(args, FLAGS);
  const { values, workspace } = commandLine;
  const isJson = oneOf('format', values.format, ['text', 'json']) === 'json';
  const request = requestOf(values);
  const analysis = await observedAnalysis(commandLine);
  const topology = analysis.topologies[0];
  requireKnownBolts(values.latency ?? [], topology);
  const plan = planFor(topology, analysis.context, request);
  const writing = editsFor(plan, analysis);
  if (values.write) {
    if (!writing) throw new Error(UNWRITABLE);
    if (writing.reach && !values.shared)
      throw new Error(`Nothing was written, as the plan ${writing.reach}. To write it all the same, add --shared.`);
    const files = edited(writing.edits);
    const outside = files.find(({ path }) => !isInProject(path, analysis.file.path, workspace));
    if (outside)
      throw new Error(`Nothing was written, as ${shownPath(workspace.realPath(outside.path))} is outside the project.`);
    await saveTogether(files, workspace);
  }
  const outcome = { plan, analysis, writing, isWritten: values.write === true };
  console.log(isJson ? planJson(outcome) : planText(outcome));
  return 0;
}

function requestOf(values: CommandLine<typeof FLAGS>['values']): PlanRequest {
  const utilisation = positive('utilisation', values.utilisation, 'number');
  if (utilisation !== undefined && utilisation > 1) throw new Error('--utilisation is a share up to 1, such as 0.75.');
  if (values.most && (values.target ?? values.drain) !== undefined)
    throw new Error('--most goes with neither --target nor --drain.');
  const fanOut = (values['fan-out'] ?? []).map((pair) => {
    const [, sender, tuples] = /^(.+)=(\d*\.?\d+)$/.exec(pair) ?? [];
    if (sender === undefined) throw new Error(`--fan-out takes BOLT=N or BOLT:STREAM=N, not ${quote(pair)}.`);
    return [sender, Number(tuples)] as const;
  });
  return {
    target: positive('target', values.target, 'number'),
    drainMinutes: positive('drain', values.drain, 'number'),
    executors: positive('executors', values.executors),
    workers: positive('workers', values.workers),
    utilisation,
    most: values.most,
    growOnly: values['grow-only'],
    pinned: values.pin,
    fanOut: new Map(fanOut),
  };
}

/** A slip in an id would otherwise leave a bolt out of the plan. */
function requireKnownBolts(latencies: readonly string[], { vertices, complete }: Topology): void {
  const ids = vertices.map(({ id }) => id);
  const stray = latencies.map((pair) => pair.slice(0, pair.lastIndexOf('='))).find((id) => !ids.includes(id));
  if (complete && stray !== undefined)
    throw new Error(`--latency: there is no bolt ${quote(stray)}.${didYouMean(closest(stray, ids))}`);
}
