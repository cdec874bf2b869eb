import { ClusterError } from '../cluster/errors';
import type { UiConnection } from '../cluster/http';
import { sourceText } from '../features/live-text';
import { accessFromEnvironment, approvedUi, brokersKey, topicNamesOf, type Access } from '../host/access';
import { cluster } from '../host/cluster-parts';
import { observeSnapshot } from '../host/snapshots';
import { SETTINGS_FILE } from '../model/detect';
import type { Context } from '../model/project';
import type { Topology } from '../model/topology';
import { pathInSettings, recordFacts, topologyScope } from '../rules/record';
import { baselineRefusal } from '../tuning/diagnosis/baseline';
import { applyAndSave } from './settings-edits';
import { Monitor } from './monitor';
import {
  CLUSTER_STATUS,
  LOAD_SNAPSHOT,
  READ_PARTITIONS,
  RECORD_CLUSTER,
  SAVE_SNAPSHOT,
  SET_ACCESS,
  SET_VISIBLE,
  TEST_CONNECTION,
  type ClusterStatus,
  type ConnectionTest,
  type PartitionsRead,
  type ReadPartitionsParams,
  type RecordClusterParams,
  type SnapshotParams,
} from './protocol';
import { Session } from './session';

/** The requests behind the client's cluster commands. Each failure is an error whose message is fit to show. */
export function serveClusterRequests(session: Session): void {
  const { connection } = session;
  const monitor = new Monitor(session);
  const record = async (context: Context, facts: Parameters<typeof recordFacts>[1]): Promise<void> => {
    const edits = recordFacts(context, facts);
    if (!edits) throw new Error(`${SETTINGS_FILE} cannot be changed until its errors are fixed.`);
    await applyAndSave(edits, session);
  };

  try {
    monitor.access = accessFromEnvironment(process.env);
  } catch (error) {
    console.error((error as Error).message);
  }
  connection.onNotification(SET_ACCESS, (access: Access) => {
    monitor.access = access;
    session.announce();
  });
  connection.onNotification(SET_VISIBLE, ({ uris }: { uris: string[] }) => {
    monitor.visiblePaths = uris.map((uri) => session.pathOf(uri));
    monitor.reconsider();
  });

  session.serve(CLUSTER_STATUS, (uri: string): ClusterStatus => {
    const { file, context, topologies } = session.topologyAt(uri);
    const topology = topologies[0] as Topology;
    const { observation } = context;
    const settings = session.workspace().clusterOf(file.path);
    const { url } = settings;
    return {
      state: observation?.state ?? (approvedUi(url, monitor.access) ? 'absent' : 'off'),
      detail: observation
        ? [sourceText(observation, topology.name), observation.measurements && observation.note].filter(Boolean).join('\n')
        : '',
      name: settings.topology ?? topology.name,
      brokers: settings.brokers ?? topology.vertices.find(({ kafka }) => kafka?.brokers)?.kafka?.brokers,
      url,
      baselineRefusal: baselineRefusal(topology, context),
    };
  });
  session.serve(TEST_CONNECTION, async (ui: UiConnection): Promise<ConnectionTest> => {
    const { StormUi, uiRoot } = cluster().ui();
    const root = uiRoot(ui.url);
    const tested = { url: root.href.replace(/\/$/, ''), origin: root.origin };
    try {
      return { ...tested, topologies: (await new StormUi(ui).listTopologies()).map(({ name }) => name) };
    } catch (error) {
      return { ...tested, topologies: [], failure: (error as Error).message, failureKind: (error as ClusterError).kind };
    }
  });
  session.serve(RECORD_CLUSTER, async ({ uri, url, topology }: RecordClusterParams) => {
    const { file, context } = session.topologyAt(uri);
    const settings = session.workspace().clusterOf(file.path);
    monitor.useSnapshot(file.path, undefined);
    await record(context, [
      ...(url === undefined || url === settings.url ? [] : [[['cluster', 'url'], url] as const]),
      ...(topology === undefined ? [] : [[[...topologyScope(file, context), 'cluster', 'topology'], topology] as const]),
    ]);
  });
  session.serve(READ_PARTITIONS, async ({ uri, brokers, credentials }: ReadPartitionsParams): Promise<PartitionsRead> => {
    const { context, topologies } = session.topologyAt(uri);
    const key = brokersKey(brokers);
    const wanted = topologies.flatMap(topicNamesOf);
    if (wanted.length === 0) throw new Error('This topology names no Kafka topic that can be read from the files.');
    const topics = await cluster()
      .kafka()
      .readPartitions({ ...credentials, brokers: key.split(',') }, wanted);
    await record(context, [
      [['cluster', 'brokers'], key],
      ...topics.map(({ topic, partitions }) => [['partitions', topic], partitions] as const),
    ]);
    const counts = wanted.map((name) => `${name}: ${topics.find(({ topic }) => topic === name)?.partitions ?? 'no such topic'}`);
    return { key, summary: `Partitions of ${counts.join(', ')}.` };
  });
  session.serve(SAVE_SNAPSHOT, async ({ uri, snapshotUri = '', asBaseline }: SnapshotParams) => {
    const { file, context, topologies } = session.topologyAt(uri);
    const measurements = context.observation?.measurements;
    if (!measurements) throw new Error('There are no figures to save. Connect to a cluster first.');
    const path = session.pathOf(snapshotUri);
    const isBaseline = asBaseline || path === session.workspace().clusterOf(file.path).baseline;
    const refusal = isBaseline && baselineRefusal(topologies[0] as Topology, context);
    if (refusal) throw new Error(refusal);
    await cluster().snapshots().writeSnapshot(path, measurements);
    const fromSettings = pathInSettings(path, context);
    if (asBaseline) await record(context, [[[...topologyScope(file, context), 'cluster', 'baseline'], fromSettings]]);
  });
  session.serve(LOAD_SNAPSHOT, ({ uri, snapshotUri }: SnapshotParams) => {
    const path = snapshotUri === undefined ? undefined : session.pathOf(snapshotUri);
    session.disk.refresh();
    const observation = path === undefined ? undefined : observeSnapshot(path, session.disk.read(path));
    if (observation?.note) throw new Error(observation.note);
    monitor.useSnapshot(session.topologyAt(uri).file.path, path);
  });
}
