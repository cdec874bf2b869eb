import { distance } from 'fastest-levenshtein';
import type { MeasuredCluster, MeasuredTopology, Measurements } from '../model/measurements';
import { listed, quote } from '../words/phrases';
import { isSystemId, readBolt, readSpout, type ComponentReplies } from './components';
import { readConfig, readScheduler } from './config';
import { withDeadline } from './deadline';
import { asClusterError, ClusterError, type FailureKind } from './errors';
import { amount, fields, isFields, label, rows, whole, type Fields } from './fields';
import { UiHttp, type UiConnection } from './http';
import { WINDOW_SECONDS } from './links';
import { secretsIn } from './text';
import { readLagPage, type TopicsReading } from './topics';

const ACKER = '__acker';
/** For all the pages of one measurement together. */
const MEASURE_TIMEOUT_MS = 90_000;
/** The UI starts a JVM for each Kafka spout. */
const LAG_TIMEOUT_MS = 60_000;

/** Gives undefined for a page that the UI will not serve, and still fails when the UI itself is gone. */
function optional<T>(page: Promise<T>): Promise<T | undefined> {
  const refusals: FailureKind[] = ['server', 'forbidden', 'web-page', 'not-storm', 'too-large'];
  return page.catch((error: unknown) => {
    if (error instanceof ClusterError && refusals.includes(error.kind)) return undefined;
    throw error;
  });
}

function readTopology(row: Fields): MeasuredTopology | undefined {
  const [id, name] = [label(row.id), label(row.name)];
  if (id === undefined || name === undefined) return undefined;
  // On 2.x, workersTotal is 0 for a while after the workers are assigned.
  const workers = rows(row.workers).length || whole(row.workersTotal);
  return { id, name, status: label(row.status), uptimeSeconds: amount(row.uptimeSeconds), workers };
}

/** Reads a Storm 1.x or 2.x UI. Everything here throws only `ClusterError`, the constructor too. */
export class StormUi {
  private readonly http: UiHttp;
  /** Those of the topology that was last measured, which an error on its lag page may repeat. */
  private secrets: readonly string[] = [];

  constructor(connection: UiConnection) {
    this.http = new UiHttp(connection);
  }

  /** Also the test of a new connection. */
  async listTopologies(signal?: AbortSignal): Promise<MeasuredTopology[]> {
    const { topologies } = await this.page('topology/summary', signal);
    if (!Array.isArray(topologies)) throw this.http.notStorm();
    return rows(topologies).flatMap((row) => readTopology(row) ?? []);
  }

  /** A user may be allowed to see a topology and not the cluster; the fields are then undefined. */
  async describeCluster(signal?: AbortSignal): Promise<Omit<MeasuredCluster, 'scheduler'>> {
    const [summary, supervisors] = await Promise.all([
      optional(this.page('cluster/summary', signal)),
      optional(this.page('supervisor/summary', signal)),
    ]);
    return {
      stormVersion: label(summary?.stormVersion),
      machines: new Set(rows(supervisors?.supervisors).map((supervisor) => supervisor.host)).size || undefined,
      slots: amount(summary?.slotsTotal),
      freeSlots: amount(summary?.slotsFree),
    };
  }

  /** Everything but the topics, which cost more: see `readLag`. Fails as `not-found` unless the name matches exactly. */
  measure(name: string, outer?: AbortSignal): Promise<Measurements> {
    return withDeadline(MEASURE_TIMEOUT_MS, outer, async (signal) => {
      const id = await this.resolveId(name, signal);
      try {
        return await this.measureById(id, signal);
      } catch (error) {
        // A topology that was killed just now gives a 500, as a dead Nimbus does.
        const currentId = error instanceof ClusterError && error.kind === 'server' ? await this.resolveId(name, signal) : id;
        if (currentId === id) throw error;
        return this.measureById(currentId, signal);
      }
    });
  }

  /**
   * Empty where lag monitoring is off, which is the default on 2.x, and on 1.0, which has no such page.
   * Too costly for the UI to ask on every poll.
   */
  async readLag(topologyId: string, signal?: AbortSignal): Promise<TopicsReading> {
    try {
      const page = await this.page(`topology/${encodeURIComponent(topologyId)}/lag`, signal, LAG_TIMEOUT_MS);
      return readLagPage(page, Date.now(), this.secrets);
    } catch (error) {
      const { kind, message } = asClusterError(error);
      if (kind === 'not-storm') return { topics: [] };
      throw new ClusterError(kind, `The lag could not be read. ${message}`);
    }
  }

  private async resolveId(name: string, signal: AbortSignal): Promise<string> {
    const topologies = await this.listTopologies(signal);
    const match = topologies.find((topology) => topology.name === name);
    if (match) return match.id;
    const names = topologies.map((topology) => topology.name);
    names.sort((a, b) => distance(a, name) - distance(b, name));
    const running = listed(names.map(quote)) || 'none';
    throw new ClusterError('not-found', `No topology named ${quote(name)} is running. The cluster runs ${running}.`);
  }

  private async measureById(topologyId: string, signal: AbortSignal): Promise<Measurements> {
    const path = `topology/${encodeURIComponent(topologyId)}`;
    const [page, cluster] = await Promise.all([
      this.page(`${path}?window=${WINDOW_SECONDS}&sys=true`, signal),
      this.describeCluster(signal),
    ]);
    const takenAt = Date.now();
    const topology = readTopology(page);
    if (!topology) throw this.http.notStorm();
    const configuration = fields(page.configuration);
    const shared = { workers: rows(page.workers), secrets: secretsIn(configuration) };
    this.secrets = shared.secrets;

    const gather = (table: unknown, idField: string): Promise<ComponentReplies[]> =>
      Promise.all(
        rows(table)
          .map((row) => ({ row, id: row[idField] }))
          .flatMap(({ row, id }) => (typeof id === 'string' && (id === ACKER || !isSystemId(id)) ? { row, id } : []))
          .sort((a, b) => a.id.localeCompare(b.id, 'en'))
          .map(async ({ row, id }) => {
            // With sys=true, a spout's emits would include those to the ackers.
            const query = `window=${WINDOW_SECONDS}&sys=${id === ACKER}`;
            const own = await optional(this.page(`${path}/component/${encodeURIComponent(id)}?${query}`, signal));
            return { ...shared, id, row, page: own?.id === id ? own : undefined };
          }),
      );
    const [spouts, boltReplies] = await Promise.all([gather(page.spouts, 'spoutId'), gather(page.bolts, 'boltId')]);

    const config = readConfig(configuration);
    const bolts = boltReplies.map(readBolt);
    const isAcking = config['topology.acker.executors'] !== 0;
    return {
      takenAt,
      cluster: { ...cluster, scheduler: readScheduler(configuration) },
      topology,
      config,
      components: [...spouts.map((spout) => readSpout(spout, isAcking)), ...bolts.filter((bolt) => bolt.id !== ACKER)],
      ackers: bolts.find((bolt) => bolt.id === ACKER),
      topics: [],
    };
  }

  private async page(path: string, signal: AbortSignal | undefined, timeoutMs?: number): Promise<Fields> {
    const reply = await this.http.get(path, signal, timeoutMs);
    if (!isFields(reply)) throw this.http.notStorm();
    return reply;
  }
}
