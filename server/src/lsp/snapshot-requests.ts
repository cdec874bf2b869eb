import { dirname, join, parse } from 'node:path';
import { sourceText } from '../features/live/text';
import { snapshotFiles } from '../host/on-demand';
import { observeSnapshot } from '../host/snapshots';
import type { Measurements } from '../model/measurements';
import { withoutSecrets } from '../secrets/secrets';
import { baselineRefusal } from '../tuning/diagnosis/baseline';
import { LOAD_SNAPSHOT, PROPOSE_SNAPSHOT, SAVE_SNAPSHOT, type SnapshotParams } from './cluster-protocol';
import type { Monitor } from './monitor';
import type { Session } from './session';
import { saveForTopology } from './topology-settings';
import type { SoleAnalysis } from '../sources/analysis';

export function serveSnapshotRequests(session: Session, monitor: Monitor): void {
  session.serve(PROPOSE_SNAPSHOT, ({ uri, asBaseline = false }: SnapshotParams): string => {
    const analysis = session.topologyAt(uri);
    readingToSave(analysis, asBaseline);
    const { file, context } = analysis;
    const parts = [parse(file.name).name, context.profile, asBaseline ? 'baseline' : 'snapshot', 'json'];
    const name = parts.flatMap((part) => part?.replace(/[^\p{L}\p{N}_.-]/gu, '-') ?? []).join('.');
    return session.uriOf(join(dirname(file.path), name));
  });
  session.serve(SAVE_SNAPSHOT, async ({ uri, snapshotUri = '', asBaseline = false }: SnapshotParams) => {
    const analysis = session.topologyAt(uri);
    const main = analysis.file.path;
    const path = session.pathOf(snapshotUri);
    const profiles = session.workspace().profilesOf(main);
    const isBaseline = asBaseline || profiles.some((profile) => profile.clusterOf(main).baseline === path);
    await snapshotFiles().writeSnapshot(path, readingToSave(analysis, isBaseline));
    if (asBaseline) await saveForTopology(analysis, session, { baseline: path });
  });
  session.serve(LOAD_SNAPSHOT, ({ uri, snapshotUri }: SnapshotParams) => {
    const path = snapshotUri === undefined ? undefined : session.pathOf(snapshotUri);
    session.disk.refresh();
    const observation = path === undefined ? undefined : observeSnapshot(path, session.disk.read(path));
    if (observation?.note) throw new Error(observation.note);
    monitor.useSnapshot(session.topologyAt(uri), path);
  });
}

function readingToSave(analysis: SoleAnalysis, isBaseline: boolean): Measurements {
  const { context, topologies } = analysis;
  const { observation } = context;
  if (!observation?.measurements) {
    const reason = observation ? sourceText(observation, undefined) : 'Connect to a cluster first.';
    throw new Error(withoutSecrets(`There are no figures to save. ${reason}`, analysis));
  }
  const refusal = isBaseline && baselineRefusal(topologies[0], context);
  if (refusal) throw new Error(withoutSecrets(refusal, analysis));
  return observation.measurements;
}
