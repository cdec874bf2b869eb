import { connect as connectPlain, isIP, isIPv6, type Socket } from 'node:net';
import { connect as connectTls, type SecureContext } from 'node:tls';
import { Kafka, logLevel, type Admin, type ISocketFactory, type SASLOptions } from 'kafkajs';
import type { MeasuredTopic } from '../model/measurements';
import { withDeadline } from './deadline';
import { ClusterError, interruption, networkFailure } from './errors';
import { fields, type Fields } from './fields';
import { secureContextOf, type TlsSettings } from './tls';

export interface KafkaConnection {
  /** Each host:port. The brokers that these advertise are contacted too. */
  readonly brokers: readonly string[];
  /** `{}` is TLS with the usual authorities. */
  readonly tls?: TlsSettings;
  /** Also trusts the operating system's authorities. */
  readonly systemCertificates?: boolean;
  readonly sasl?: {
    readonly mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512';
    readonly username: string;
    readonly password: string;
  };
  /** For the whole reading. */
  readonly timeoutMs?: number;
}

const PEER = 'The Kafka broker';
const TIMEOUT_MS = 15_000;
const COLON = '~';
const NO_SUCH_TOPIC = [
  'UNKNOWN_TOPIC_OR_PARTITION',
  'INVALID_TOPIC_EXCEPTION',
  'TOPIC_AUTHORIZATION_FAILED',
  'LEADER_NOT_AVAILABLE',
];

// kafkajs sets an idle timer to a time in the past, which Node 23 and later would warn the user of.
for (const print of process.listeners('warning'))
  process.off('warning', print).on('warning', (warning) => warning.name !== 'TimeoutNegativeWarning' && print(warning));

/** Asks for metadata only, and never creates a topic. One that does not exist, or that the user may not see, is left out. */
export async function readPartitions(
  connection: KafkaConnection,
  topics: readonly string[],
  outer?: AbortSignal,
): Promise<MeasuredTopic[]> {
  const { tls, sasl, timeoutMs = TIMEOUT_MS } = connection;
  const brokers = connection.brokers.map(brokerAddress);
  if (brokers.length === 0) throw new ClusterError('settings', 'No Kafka broker is given.');
  if (topics.length === 0) return [];
  const sockets = new Sockets(tls && secureContextOf(tls, connection.systemCertificates));
  const admin = new Kafka({
    clientId: 'storm-flux',
    brokers,
    // A copy, because kafkajs stores the password's authenticator on this object and would go on using it.
    sasl: sasl && ({ ...sasl } as SASLOptions),
    socketFactory: sockets.open,
    // Leaves time to try every broker.
    connectionTimeout: timeoutMs / brokers.length,
    retry: { retries: brokers.length - 1, initialRetryTime: 10, maxRetryTime: 100 },
    logLevel: logLevel.NOTHING,
    // KAFKAJS_LOG_LEVEL overrides the level, and a language server's stdout is not for logs.
    logCreator: () => () => undefined,
  }).admin();

  return withDeadline(timeoutMs, outer, async (signal) => {
    if (signal.aborted) throw interruption(signal, PEER);
    // kafkajs cannot be cancelled, but gives up once its sockets are gone.
    signal.addEventListener('abort', () => sockets.close());
    try {
      await admin.connect();
      const found: MeasuredTopic[] = [];
      // One unknown topic would fail a request for several.
      for (const topic of new Set(topics)) {
        const partitions = await countPartitions(admin, topic);
        if (partitions) found.push({ topic, partitions, takenAt: Date.now() });
      }
      return found;
    } catch (error) {
      throw signal.aborted ? interruption(signal, PEER) : explain(error, sockets.lastErrorCode);
    } finally {
      await admin.disconnect().catch(() => undefined);
    }
  });
}

/** Kafka's own clients accept a listener's name in front, as in PLAINTEXT://host:9092. */
function brokerAddress(text: string): string {
  const [, host, port] = /^(?:\w+:\/\/)?([\w.-]+|\[[\w:.%]+\]):(\d+)$/.exec(text.trim()) ?? [];
  if (!host || Number(port) > 65535 || (host.startsWith('[') && !isIPv6(socketHost(host))))
    throw new ClusterError('settings', 'A Kafka broker must be given as host:port, or as [address]:port for IPv6.');
  // kafkajs cuts an address at its first colon.
  return `${host.replaceAll(':', COLON)}:${port}`;
}

function socketHost(host: string): string {
  return host.replace(/^\[|\]$/g, '').replaceAll(COLON, ':');
}

async function countPartitions(admin: Admin, topic: string): Promise<number | undefined> {
  try {
    return (await admin.fetchTopicMetadata({ topics: [topic] })).topics[0]?.partitions.length;
  } catch (error) {
    if (causesOf(error).some(({ type }) => NO_SUCH_TOPIC.includes(String(type)))) return undefined;
    throw error;
  }
}

function causesOf(error: unknown): Fields[] {
  return error instanceof Error ? [fields(error), ...causesOf(error.cause)] : [];
}

function explain(error: unknown, socketErrorCode: unknown): ClusterError {
  const causes = causesOf(error);
  if (causes.some(({ name, type }) => /SASL/.test(`${String(name)} ${String(type)}`))) {
    return new ClusterError('unauthorized', `${PEER} refused the login. Check the SASL mechanism, user name and password.`);
  }
  if (causes.some(({ message }) => /timeout|timed out/i.test(String(message)))) {
    return new ClusterError('timeout', `${PEER} did not answer in time.`);
  }
  return (
    networkFailure(socketErrorCode, PEER) ??
    new ClusterError('unreachable', `${PEER} gave no metadata. Check whether this port needs TLS or SASL.`)
  );
}

/** The sockets of one reading, so that all can be ended at once. */
class Sockets {
  /** kafkajs drops the code when it wraps an error. */
  lastErrorCode: unknown;
  private readonly all: Socket[] = [];
  private closed = false;

  constructor(private readonly secureContext: SecureContext | undefined) {}

  readonly open: ISocketFactory = ({ host: given, port, onConnect }) => {
    if (this.closed) throw new Error('Closed');
    const host = socketHost(given);
    const { secureContext } = this;
    const socket = secureContext
      ? connectTls({ host, port, secureContext, servername: isIP(host) ? undefined : host }, onConnect)
      : connectPlain({ host, port }, onConnect);
    socket.on('error', (error: NodeJS.ErrnoException) => (this.lastErrorCode = error.code));
    this.all.push(socket);
    return socket;
  };

  close(): void {
    this.closed = true;
    for (const socket of this.all) socket.destroy(new Error('Closed'));
  }
}
