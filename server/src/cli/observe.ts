import { resolve } from 'node:path';
import { topologyNameIn, uiAddress } from '../cluster/links';
import type { PollOptions, TopologyPoller } from '../cluster/poller';
import { accessFromEnvironment, approvedBrokers, brokersKey, originOf, pollTargetOf } from '../host/access';
import { routed } from '../host/network';
import { clusterClients } from '../host/on-demand';
import type { Observation } from '../model/observation';
import { analysesOf } from '../project/analyses';
import { listed } from '../words/phrases';
import { tellGuess } from './guesses';
import { requireValidSettings, type CommandLine } from './options';
import { shownPath } from './terminal';
import { isSole, type SoleAnalysis } from '../sources/analysis';

/** The flags of commands that read a cluster or a snapshot. */
export const CLUSTER_FLAGS = {
  ui: { type: 'string' },
  brokers: { type: 'string' },
  topology: { type: 'string' },
  snapshot: { type: 'string' },
  baseline: { type: 'string' },
} as const;

type ClusterCommandLine = CommandLine<typeof CLUSTER_FLAGS>;

/** The one topology that a command is about, as the given observation shows it. */
export function soleAnalysis(
  { paths, workspace, values }: Pick<ClusterCommandLine, 'paths' | 'workspace'> & { values: { profile?: string } },
  observation?: Observation,
): SoleAnalysis {
  const [name, another] = paths;
  if (name === undefined || another !== undefined) throw new Error('Name one topology file.');
  const path = resolve(name);
  if (!workspace.read(path)) throw new Error(`There is no file ${name}.`);
  requireValidSettings(path, workspace, values.profile);
  const analyses = analysesOf(path, observation ? workspace.with({ observe: () => observation }) : workspace);
  const [analysis] = analyses;
  if (analyses.length > 1)
    throw new Error(`${name} is part of ${listed(analyses.map(({ file }) => shownPath(file.path)))}. Name one of those.`);
  if (!isSole(analysis)) throw new Error(`${name} is not a Flux topology or the config of one Metron sensor.`);
  tellGuess(analysis);
  return analysis;
}

/**
 * A poller for the UI given with --ui or STORM_FLUX_UI. An address in the project settings is not enough,
 * since they come with the repository.
 */
export function pollerOf(commandLine: ClusterCommandLine, options?: PollOptions): TopologyPoller | undefined {
  const { values, workspace } = commandLine;
  const url = values.ui ?? process.env.STORM_FLUX_UI;
  if (!url || values.snapshot !== undefined) return undefined;
  const { file, topologies } = soleAnalysis(commandLine);
  const access = accessFromEnvironment(process.env);
  const ui = routed({ ...access.uis[originOf(url)], url: uiAddress(url) });
  const brokerList = values.brokers ?? process.env.STORM_FLUX_KAFKA;
  const brokers = brokerList
    ? (approvedBrokers(brokerList, access) ?? { brokers: brokersKey(brokerList).split(',') })
    : undefined;
  const settings = workspace.clusterOf(file.path);
  const topology = values.topology ?? topologyNameIn(values.ui ?? '') ?? settings.topology;
  const target = pollTargetOf(topologies[0], { ...settings, topology }, ui, brokers);
  if (!target) throw new Error("The topology's name is not known. Give it with --topology, or its properties with --filter.");
  return new (clusterClients().TopologyPoller)(target, options);
}

/** The topology with one reading of its cluster, or else with its snapshot if it has one. */
export async function observedAnalysis(commandLine: ClusterCommandLine): Promise<SoleAnalysis> {
  await commandLine.workspace.indexClasses(commandLine.paths);
  const analysis = soleAnalysis(commandLine, await pollerOf(commandLine)?.readOnce());
  const { observation, baseline } = analysis.context;
  const failed = [observation, baseline].find((candidate) => candidate?.state === 'absent');
  if (failed) throw new Error(failed.note);
  return analysis;
}
