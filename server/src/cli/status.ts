import { resolve } from 'node:path';
import { shownAddress } from '../cluster/text';
import { snapshotFiles } from '../host/on-demand';
import { baselineRefusal } from '../tuning/diagnosis/baseline';
import { CLUSTER_FLAGS, observedAnalysis, pollerOf, soleAnalysis } from './observe';
import { oneOf, positive, readCommandLine } from './options';
import { statusData, statusText } from './status-report';
import { plainLines } from './terminal';
import type { SoleAnalysis } from '../sources/analysis';

const FLAGS = {
  ...CLUSTER_FLAGS,
  format: { type: 'string' },
  watch: { type: 'boolean' },
  interval: { type: 'string' },
  save: { type: 'string' },
  'save-baseline': { type: 'string' },
} as const;

export async function run(args: string[]): Promise<number> {
  const commandLine = readCommandLine(args, FLAGS);
  const { values, workspace } = commandLine;
  const isJson = oneOf('format', values.format, ['text', 'json']) === 'json';
  const report = (analysis: SoleAnalysis): string =>
    isJson ? JSON.stringify(statusData(analysis), undefined, values.watch ? undefined : 2) : statusText(analysis);

  if (values.watch) {
    if (values['save-baseline'] !== undefined)
      throw new Error('--save-baseline takes one reading, so it does not go with --watch.');
    await workspace.indexClasses(commandLine.paths);
    const print = (): void => {
      if (process.stdout.isTTY && !isJson) console.clear();
      try {
        console.log(report(soleAnalysis(commandLine, poller?.observation)));
      } catch (error) {
        // The file may be half edited; the next reading tries again.
        console.error(plainLines((error as Error).message));
      }
    };
    const intervalMs = Math.max(1, positive('interval', values.interval, 'number') ?? 10) * 1000;
    const poller = pollerOf(commandLine, { onChange: print, intervalMs });
    if (!poller) throw new Error('--watch needs a cluster: pass --ui URL.');
    poller.start();
    return 0;
  }

  const analysis = await observedAnalysis(commandLine);
  const measurements = analysis.context.observation?.measurements;
  const { url, baseline } = workspace.clusterOf(analysis.file.path);
  if (!measurements) {
    throw new Error(
      url
        ? `The project settings name ${shownAddress(url) ?? 'a UI'}. To contact it, pass it with --ui.`
        : 'Pass --ui URL or --snapshot FILE.',
    );
  }
  const paths = [values.save, values['save-baseline']].filter((path) => path !== undefined);
  const isBaseline = values['save-baseline'] !== undefined || paths.some((path) => resolve(path) === baseline);
  const refusal = isBaseline && baselineRefusal(analysis.topologies[0], analysis.context);
  if (refusal) throw new Error(refusal);
  for (const path of paths) await snapshotFiles().writeSnapshot(path, measurements);
  console.log(report(analysis));
  return 0;
}
