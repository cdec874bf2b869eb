// A connection, and a loaded snapshot, belong to one topology under one profile: their owner.
import type { Analysis } from '../sources/analysis';
import { kindOf } from '../sources/detect';
import { analysesOf } from '../project/analyses';
import type { ClusterSettings } from './settings';
import type { Workspace } from './workspace';

export function ownerKey(mainPath: string, profile: string | undefined): string {
  return JSON.stringify([mainPath, profile]);
}

export function ownerOf({ file, context }: Analysis): string {
  return ownerKey(file.path, context.profile);
}

/** "orders.yaml (prod)" */
export function ownerName({ file, context: { profile } }: Analysis): string {
  return profile === undefined ? file.name : `${file.name} (${profile})`;
}

/** The project's topologies, once for each profile under which their cluster settings pass a test. */
export function* ownersAround(
  path: string,
  workspace: Workspace,
  test: (settings: ClusterSettings) => boolean,
): Generator<Analysis> {
  const listed = workspace.listingsAround(path).flatMap(({ paths }) => paths);
  for (const candidate of new Set([path, ...workspace.buffers.keys(), ...listed])) {
    for (const underProfile of workspace.profilesOf(candidate)) {
      const file = test(underProfile.clusterOf(candidate)) ? workspace.read(candidate) : undefined;
      const [analysis] = file && kindOf(file) ? analysesOf(candidate, underProfile) : [];
      if (analysis?.file.path === candidate && analysis.topologies.length === 1) yield analysis;
    }
  }
}
