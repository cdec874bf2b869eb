import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Kafka, logLevel, Partitioners, type Admin } from 'kafkajs';
import { selfSignedCertificate } from '../../support/certificate';
import { freePorts, LOOPBACK, waitFor, writeProperties, type Jvms } from './jvms';

export type RigKafka = Awaited<ReturnType<typeof startKafka>>;

/** One broker, with a plain listener and one that wants TLS and SASL. It creates unknown topics, as Kafka does by default. */
export async function startKafka(jvms: Jvms, directory: string, classpath: string[]) {
  const [plainPort, securePort, controllerPort] = await freePorts(3);
  const [plain, secure, controller] = [plainPort, securePort, controllerPort].map((port) => `${LOOPBACK}:${port}`);
  const { cert, key } = await selfSignedCertificate();
  const sasl = { mechanism: 'plain', username: 'rig', password: randomBytes(12).toString('hex') } as const;
  const keystore = path.join(directory, 'kafka.pem');
  fs.writeFileSync(keystore, `${key}\n${cert}`);

  const settings = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    listeners: `PLAINTEXT://${plain},SASL_SSL://${secure},CONTROLLER://${controller}`,
    'advertised.listeners': `PLAINTEXT://${plain},SASL_SSL://${secure}`,
    'controller.listener.names': 'CONTROLLER',
    'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT',
    'controller.quorum.voters': `1@${controller}`,
    'log.dirs': path.join(directory, 'kafka-data'),
    'log.cleaner.enable': false,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 1,
    'group.initial.rebalance.delay.ms': 0,
    'ssl.keystore.type': 'PEM',
    'ssl.keystore.location': keystore,
    'sasl.enabled.mechanisms': 'PLAIN',
    'listener.name.sasl_ssl.plain.sasl.jaas.config': `org.apache.kafka.common.security.plain.PlainLoginModule required user_${sasl.username}="${sasl.password}";`,
  };
  const file = path.join(directory, 'kafka.properties');
  writeProperties(file, settings);
  const format = ['format', `--cluster-id=${randomBytes(16).toString('base64url')}`, '--config', file];
  await jvms.run({ name: 'kafka-format', classpath, main: 'kafka.tools.StorageTool', args: format });
  await jvms.serve({ name: 'kafka', classpath, main: 'kafka.Kafka', args: [file], heapMb: 384 }, plainPort);

  const client = new Kafka({ brokers: [plain], logLevel: logLevel.NOTHING, retry: { retries: 8 } });
  async function withAdmin<T>(use: (admin: Admin) => Promise<T>) {
    const admin = client.admin();
    try {
      await admin.connect();
      return await use(admin);
    } finally {
      await admin.disconnect();
    }
  }

  return {
    brokers: [plain],
    secure: { brokers: [secure], tls: { ca: cert }, sasl },
    listTopics: () => withAdmin((admin) => admin.listTopics()),
    async createTopic(topic: string, numPartitions: number) {
      // kafkajs's own wait for leaders fails when a KRaft broker has not heard of the topic yet.
      await withAdmin(async (admin) => {
        await admin.createTopics({ topics: [{ topic, numPartitions }], waitForLeaders: false });
        await waitFor(`topic ${topic}`, async () => (await admin.listTopics()).includes(topic));
      });
    },
    async produce(topic: string, count: number) {
      const producer = client.producer({ createPartitioner: Partitioners.DefaultPartitioner });
      try {
        await producer.connect();
        for (let sent = 0; sent < count; sent += 5000) {
          const length = Math.min(5000, count - sent);
          await producer.send({ topic, messages: Array.from({ length }, (_, n) => ({ key: `key-${sent + n}`, value: 'x' })) });
        }
      } finally {
        await producer.disconnect();
      }
    },
  };
}
