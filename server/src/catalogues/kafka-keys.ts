/** The types of Kafka's ConfigDef. A password is text. */
export type KafkaType = 'int' | 'short' | 'long' | 'double' | 'boolean' | 'string' | 'class' | 'list';

export interface KafkaKey {
  readonly type: KafkaType;
  readonly description: string;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
  /** What some client takes besides the choices as they are spelt. */
  readonly also?: RegExp;
  /** That of the newest client. */
  readonly default?: string | number | boolean;
}

type Details = Omit<KafkaKey, 'type' | 'description'>;

const ASSIGNORS = 'org.apache.kafka.clients.consumer';

const key = (type: KafkaType, description: string, details?: Details): KafkaKey => ({ type, description, ...details });

const atLeast = (min: number, standard: number): Details => ({ min, default: standard });

const anyCase = (...choices: string[]): Details => ({ choices, also: new RegExp(`^(?:${choices.join('|')})$`, 'i') });

/** The consumer keys that every client from 0.10 on has. A range or a list of choices is the widest of any client. */
// prettier-ignore
export const LASTING_KEYS: Readonly<Record<string, KafkaKey>> = {
  'auto.commit.interval.ms': key('long', 'How often the consumer commits by itself. The spout turns that off, and has offsetCommitPeriodMs.', atLeast(0, 5000)),
  'auto.offset.reset': key('string', 'Where reading continues when an offset no longer exists. Under at-least-once, the spout makes it earliest unless it is set.', { choices: ['earliest', 'latest', 'none'], also: /^by_duration:./, default: 'latest' }),
  'bootstrap.servers': key('list', 'The brokers to ask first, as host:port with commas between.'),
  'check.crcs': key('boolean', 'Whether each record is checked for damage.', { default: true }),
  'client.id': key('string', "The consumer's name in the brokers' logs, metrics and quotas."),
  'connections.max.idle.ms': key('long', 'How long an unused connection stays open.', { default: 540_000 }),
  'enable.auto.commit': key('boolean', 'Whether the consumer commits by itself. Storm 2 refuses this key; use processingGuarantee.', { default: true }),
  'exclude.internal.topics': key('boolean', "Whether a subscription by pattern leaves out Kafka's own topics.", { default: true }),
  'fetch.max.wait.ms': key('int', 'How long a broker may wait for fetch.min.bytes to gather.', atLeast(0, 500)),
  'fetch.min.bytes': key('int', 'How much a broker gathers before it answers. More means fewer requests and later records.', atLeast(0, 1)),
  'group.id': key('string', "The consumer group whose offsets the spout reads and commits. For a Metron sensor, the default is the topic's name followed by `_parser`."),
  'heartbeat.interval.ms': key('int', 'How often a member tells its group that it is alive. Keep it under a third of session.timeout.ms.', { default: 3000 }),
  'interceptor.classes': key('list', 'Classes that see each record before the spout does.'),
  'key.deserializer': key('class', "The class that turns a record's key from bytes into an object."),
  'max.partition.fetch.bytes': key('int', 'The most that one fetch returns from one partition.', atLeast(0, 1_048_576)),
  'max.poll.records': key('int', 'The most records that one poll returns. The spout emits them all before it polls again.', atLeast(1, 500)),
  'metadata.max.age.ms': key('long', 'How often the consumer asks for new brokers and partitions.', atLeast(0, 300_000)),
  'metric.reporters': key('list', "Classes that are told of the consumer's metrics.", { default: 'org.apache.kafka.common.metrics.JmxReporter' }),
  'metrics.num.samples': key('int', 'How many samples each metric keeps.', atLeast(1, 2)),
  'metrics.sample.window.ms': key('long', 'How long one sample of a metric lasts.', atLeast(0, 30_000)),
  'partition.assignment.strategy': key('list', 'The classes by which a group shares out partitions. A spout that assigns them itself ignores this.', { default: `${ASSIGNORS}.RangeAssignor,${ASSIGNORS}.CooperativeStickyAssignor` }),
  'receive.buffer.bytes': key('int', "The socket's receive buffer; -1 leaves it to the system.", atLeast(-1, 65_536)),
  'reconnect.backoff.ms': key('long', 'The first pause before connecting to a broker again.', atLeast(0, 50)),
  'request.timeout.ms': key('int', "How long the consumer waits for a broker's answer.", atLeast(0, 30_000)),
  'retry.backoff.ms': key('long', 'The first pause before a failed request is sent again.', atLeast(0, 100)),
  'sasl.kerberos.kinit.cmd': key('string', 'The path of kinit.', { default: '/usr/bin/kinit' }),
  'sasl.kerberos.min.time.before.relogin': key('long', 'The least time, in milliseconds, between two Kerberos logins.', { default: 60_000 }),
  'sasl.kerberos.service.name': key('string', 'The Kerberos service that the brokers run as, often kafka.'),
  'sasl.kerberos.ticket.renew.jitter': key('double', 'The random share that is added to the time of a renewal.', { default: 0.05 }),
  'sasl.kerberos.ticket.renew.window.factor': key('double', "The share of a ticket's life after which it is renewed.", { default: 0.8 }),
  'sasl.mechanism': key('string', 'How the consumer logs in, such as GSSAPI, PLAIN, SCRAM-SHA-512 or OAUTHBEARER.', { default: 'GSSAPI' }),
  // PLAINTEXTSASL is the Hortonworks client's name for SASL_PLAINTEXT, and Metron translates it for other clients.
  'security.protocol': key('string', 'Whether connections are encrypted, and whether the consumer logs in.', { choices: ['PLAINTEXT', 'SSL', 'SASL_PLAINTEXT', 'SASL_SSL'], also: /^(?:(?:SASL_)?(?:PLAINTEXT|SSL)|PLAINTEXTSASL)$/i, default: 'PLAINTEXT' }),
  'send.buffer.bytes': key('int', "The socket's send buffer; -1 leaves it to the system.", atLeast(-1, 131_072)),
  'session.timeout.ms': key('int', 'How long a group waits for a silent member before it gives its partitions to others.', { default: 45_000 }),
  'ssl.cipher.suites': key('list', 'The cipher suites that may be used.'),
  'ssl.enabled.protocols': key('list', 'The versions of TLS that may be used.', { default: 'TLSv1.2,TLSv1.3' }),
  'ssl.endpoint.identification.algorithm': key('string', "How a broker's name is checked against its certificate. Empty text turns the check off.", { default: 'https' }),
  'ssl.key.password': key('string', "The password of the consumer's private key."),
  'ssl.keymanager.algorithm': key('string', "The algorithm of Java's key manager.", { default: 'SunX509' }),
  'ssl.keystore.location': key('string', "The file with the consumer's own key and certificate, on each worker's machine."),
  'ssl.keystore.password': key('string', "The key store's password."),
  'ssl.keystore.type': key('string', "The key store's format, such as JKS, PKCS12 or PEM.", { default: 'JKS' }),
  'ssl.protocol': key('string', 'The protocol that Java is asked for.', { default: 'TLSv1.3' }),
  'ssl.provider': key('string', 'The Java security provider for TLS.'),
  'ssl.trustmanager.algorithm': key('string', "The algorithm of Java's trust manager.", { default: 'PKIX' }),
  'ssl.truststore.location': key('string', "The file with the certificates to trust, on each worker's machine."),
  'ssl.truststore.password': key('string', "The trust store's password."),
  'ssl.truststore.type': key('string', "The trust store's format, such as JKS, PKCS12 or PEM.", { default: 'JKS' }),
  'value.deserializer': key('class', "The class that turns a record's value from bytes into an object."),
};

/** The keys that only some clients have. The others ignore them, whatever their value. */
// prettier-ignore
export const LATER_KEYS: Readonly<Record<string, KafkaKey>> = {
  'allow.auto.create.topics': key('boolean', 'Whether asking for a topic may create it, where the brokers allow that.', { default: true }),
  'auto.include.jmx.reporter': key('boolean', 'Whether metrics go to JMX even if metric.reporters leaves it out.', { default: true }),
  'bootstrap.resolve.timeout.ms': key('long', "How long to keep trying to resolve the first brokers' names.", atLeast(0, 0)),
  'client.dns.lookup': key('string', "How a broker's name is resolved.", { choices: ['use_all_dns_ips', 'resolve_canonical_bootstrap_servers_only'], also: /^default$/, default: 'use_all_dns_ips' }),
  'client.rack': key('string', "The consumer's rack, so that it can read from a near replica."),
  'config.providers': key('list', 'The names of providers that fill in values, such as secrets.'),
  'default.api.timeout.ms': key('int', 'How long a call, such as a commit, may take with all its retries.', atLeast(0, 60_000)),
  'enable.metrics.push': key('boolean', 'Whether the consumer sends its metrics to brokers that ask for them.', { default: true }),
  'fetch.max.bytes': key('int', 'The most that one fetch returns from one broker.', atLeast(0, 52_428_800)),
  'group.instance.id': key('string', 'A lasting name for one member of a group. All tasks of a spout would share it.'),
  'group.protocol': key('string', 'The protocol by which the group is run.', { ...anyCase('classic', 'consumer'), default: 'classic' }),
  'group.remote.assignor': key('string', "The brokers' assignor, under the consumer protocol."),
  'isolation.level': key('string', 'Whether records of open and aborted transactions are read.', { choices: ['read_uncommitted', 'read_committed'], default: 'read_uncommitted' }),
  'max.poll.interval.ms': key('int', 'The longest pause between polls before a member is put out of its group.', atLeast(1, 300_000)),
  'metadata.cluster.check.enable': key('boolean', 'Whether the consumer checks that a broker is the one that it expects.', { default: true }),
  'metadata.recovery.rebootstrap.trigger.ms': key('long', 'How long to go without metadata before starting again from bootstrap.servers.', atLeast(0, 300_000)),
  'metadata.recovery.strategy': key('string', 'What to do when no known broker answers.', { ...anyCase('rebootstrap', 'none'), default: 'rebootstrap' }),
  'metrics.recording.level': key('string', 'How many metrics are kept.', { choices: ['INFO', 'DEBUG', 'TRACE'], default: 'INFO' }),
  'reconnect.backoff.max.ms': key('long', 'The longest pause before connecting to a broker again.', atLeast(0, 1000)),
  'retry.backoff.max.ms': key('long', 'The longest pause before a failed request is sent again.', atLeast(0, 1000)),
  'sasl.client.callback.handler.class': key('class', "The class that answers SASL's callbacks."),
  'sasl.jaas.config': key('string', 'The login module and its options, as in a JAAS file, ending in a semicolon.'),
  'sasl.login.callback.handler.class': key('class', "The class that answers the login's callbacks."),
  'sasl.login.class': key('class', 'The class that logs in.'),
  'sasl.login.connect.timeout.ms': key('int', 'How long to wait for a connection to the identity provider.'),
  'sasl.login.read.timeout.ms': key('int', "How long to wait for the identity provider's answer."),
  'sasl.login.refresh.buffer.seconds': key('short', 'How long before it expires a credential is renewed at the latest.', { ...atLeast(0, 300), max: 3600 }),
  'sasl.login.refresh.min.period.seconds': key('short', 'The least time between two renewals of a credential.', { ...atLeast(0, 60), max: 900 }),
  'sasl.login.refresh.window.factor': key('double', "The share of a credential's life after which it is renewed.", { ...atLeast(0.5, 0.8), max: 1 }),
  'sasl.login.refresh.window.jitter': key('double', 'The random share that is added to the time of a renewal.', { ...atLeast(0, 0.05), max: 0.25 }),
  'sasl.login.retry.backoff.max.ms': key('long', 'The longest pause between two logins at the identity provider.', { default: 10_000 }),
  'sasl.login.retry.backoff.ms': key('long', 'The first pause between two logins at the identity provider.', { default: 100 }),
  'sasl.oauthbearer.client.credentials.client.id': key('string', "The consumer's id at the identity provider."),
  'sasl.oauthbearer.client.credentials.client.secret': key('string', "The consumer's secret at the identity provider."),
  'sasl.oauthbearer.scope': key('string', 'The scope that a token is asked for.'),
  'sasl.oauthbearer.token.endpoint.url': key('string', 'Where tokens are asked for.'),
  'security.providers': key('string', 'Classes that add Java security providers.'),
  'socket.connection.setup.timeout.max.ms': key('long', 'The longest wait for a connection to open.', { default: 30_000 }),
  'socket.connection.setup.timeout.ms': key('long', 'The first wait for a connection to open.', { default: 10_000 }),
  'ssl.engine.factory.class': key('class', 'The class that makes the TLS engine.'),
  'ssl.keystore.certificate.chain': key('string', "The consumer's certificates, as PEM text."),
  'ssl.keystore.key': key('string', "The consumer's private key, as PEM text."),
  'ssl.secure.random.implementation': key('string', 'The source of random numbers for TLS.'),
  'ssl.truststore.certificates': key('string', 'The certificates to trust, as PEM text.'),
};
