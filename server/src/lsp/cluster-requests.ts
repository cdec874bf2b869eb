import type { ClusterError } from '../cluster/errors';
import type { UiConnection } from '../cluster/http';
import { topologyNameIn, uiAddress } from '../cluster/links';
import { shownAddress } from '../cluster/text';
import { sourceText } from '../features/live/text';
import { accessFromEnvironment, approvalOf, brokersKey, originOf, topicNamesOf, type Access } from '../host/access';
import { routed } from '../host/network';
import { clusterClients } from '../host/on-demand';
import { ownerName, ownerOf, ownersAround } from '../host/owners';
import type { ClusterSettings } from '../host/settings';
import type { Analysis, SoleAnalysis } from '../sources/analysis';
import { secretsOf } from '../secrets/secrets';
import * as protocol from './cluster-protocol';
import { Monitor } from './monitor';
import type { Session } from './session';
import { serveSnapshotRequests } from './snapshot-requests';
import { saveForTopology } from './topology-settings';

/** The requests behind the client's cluster commands. Each failure is an error whose message is fit to show. */
export function serveClusterRequests(session: Session): void {
  const { connection } = session;
  const monitor = new Monitor(session);
  const namesOn = async (ui: UiConnection): Promise<string[]> =>
    (await new (clusterClients().StormUi)(ui).listTopologies()).map(({ name }) => name);

  try {
    monitor.access = accessFromEnvironment(process.env);
  } catch (error) {
    console.error((error as Error).message);
  }
  connection.onNotification(protocol.SET_ACCESS, (access: Access) => {
    monitor.access = access;
    session.announce();
  });
  connection.onNotification(protocol.SET_VISIBLE, ({ uris }: { uris: string[] }) => {
    monitor.visiblePaths = uris.map((uri) => session.pathOf(uri));
    monitor.reconsider();
  });

  serveSnapshotRequests(session, monitor);
  session.serve(protocol.CLUSTER_STATUS, (uri: string) => statusOf(session.topologyAt(uri), session, monitor));
  session.serve(protocol.APPROVALS_IN_USE, (uri: string) => approvalsInUse(session.topologyAt(uri), session, monitor.access));
  session.serve(protocol.READ_ADDRESS, (typed: string): protocol.UiAddress => ({
    url: uiAddress(typed),
    origin: originOf(typed),
    topology: topologyNameIn(typed),
  }));
  session.serve(protocol.TEST_CONNECTION, (ui: UiConnection): Promise<protocol.ConnectionTest> =>
    namesOn(routed(ui, monitor.access.network)).then(
      (topologies) => ({ topologies }),
      ({ kind, message }: ClusterError) => ({ topologies: [], failure: { kind, message } }),
    ),
  );
  session.serve(protocol.RUNNING_TOPOLOGIES, (uri: string) => {
    const ui = monitor.uiOf(session.topologyAt(uri));
    if (!ui) throw new Error('Connect to a cluster first.');
    return namesOn(ui);
  });
  session.serve(protocol.RECORD_CLUSTER, async ({ uri, url, topology }: protocol.RecordClusterParams) => {
    const analysis = session.topologyAt(uri);
    const named = session.workspace().clusterOf(analysis.file.path).topology ?? analysis.topologies[0].name;
    await saveForTopology(analysis, session, { url, topology: topology === named ? undefined : topology });
    monitor.useSnapshot(analysis, undefined);
  });
  session.serve(
    protocol.READ_PARTITIONS,
    async ({ uri, brokers, credentials }: protocol.ReadPartitionsParams): Promise<protocol.PartitionsRead> => {
      const key = brokersKey(brokers);
      const wanted = session.topologyAt(uri).topologies.flatMap(topicNamesOf);
      if (wanted.length === 0) throw new Error('This topology names no Kafka topic that can be read from the files.');
      const topics = await clusterClients().readPartitions(
        { ...credentials, brokers: key.split(','), systemCertificates: monitor.access.network?.systemCertificates },
        wanted,
      );
      // The settings may have been edited while the brokers were asked.
      const analysis = session.topologyAt(uri);
      await saveForTopology(analysis, session, { brokers: key }, topics);
      const counts = wanted.map(
        (name) => `${name}: ${topics.find(({ topic }) => topic === name)?.partitions ?? 'no such topic'}`,
      );
      return { key, summary: secretsOf(analysis).mask(`Partitions of ${counts.join(', ')}.`) };
    },
  );
}

function statusOf(analysis: SoleAnalysis, session: Session, monitor: Monitor): protocol.ClusterStatus {
  const topology = analysis.topologies[0];
  const { observation } = analysis.context;
  const settings = session.workspace().clusterOf(analysis.file.path);
  const secrets = secretsOf(analysis);
  const isConnected = monitor.uiOf(analysis) !== undefined;
  const url = shownAddress(settings.url)?.replace(/\/[^/]*\.html\b.*/s, '');
  const brokers = shownAddress(settings.brokers ?? topology.vertices.find(({ kafka }) => kafka?.brokers)?.kafka?.brokers);
  const name = settings.topology ?? topology.name;
  const offer = url ? `The project names ${url}. It is not contacted until you connect.` : 'Show live figures from the Storm UI';
  const detail = observation
    ? [sourceText(observation, topology.name), observation.measurements && observation.note].filter(Boolean).join('\n')
    : isConnected
      ? 'Connecting.'
      : offer;
  return {
    state: observation?.state ?? (isConnected ? 'absent' : 'off'),
    detail: secrets.mask(detail),
    owner: ownerOf(analysis),
    ownerName: ownerName(analysis),
    profile: analysis.context.profile,
    isConnected,
    hasLoadedSnapshot: monitor.hasSnapshot(analysis),
    name,
    url,
    brokers: brokers === undefined || secrets.areIn(brokers) ? undefined : brokers,
  };
}

function approvalsInUse(analysis: Analysis, session: Session, access: Access): protocol.ApprovalInUse[] {
  const workspace = session.freshWorkspace();
  const { path } = analysis.file;
  const leaving = [ownerOf(analysis), ...(access.disconnected ?? [])];
  const approvalsIn = ({ url, brokers = '' }: ClusterSettings): Record<protocol.ApprovalInUse['kind'], string | undefined> => ({
    uis: approvalOf(url, access),
    brokers: Object.hasOwn(access.brokers, brokersKey(brokers)) ? brokersKey(brokers) : undefined,
  });
  return (['uis', 'brokers'] as const).flatMap((kind): protocol.ApprovalInUse | [] => {
    const address = approvalsIn(workspace.clusterOf(path))[kind];
    if (address === undefined) return [];
    const owners = ownersAround(path, workspace, (settings) => approvalsIn(settings)[kind] === address);
    const other = owners.find((owner) => !leaving.includes(ownerOf(owner)));
    return { kind, address, alsoUsedBy: other && ownerName(other) };
  });
}
