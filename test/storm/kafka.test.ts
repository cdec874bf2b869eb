import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { publishedJars } from '../../scripts/published-jars';
import { CONSUMER_KEYS, consumerRefusalOf, KAFKA_KEYS } from '../../server/src/catalogues/kafka';
import { folderWith } from '../support/folder';
import { consumerSetting, setProp, spoutWith, STRINGS, VALUES } from '../support/kafka';
import { project } from '../support/project';
import { releases, startJudge } from './judge';

const CLIENTS = ['0.10.0.0', '0.11.0.3', '2.1.1', '2.8.2', '3.9.0', '4.4.0'];

const java = (options: string[], source: string, args: string[], input = '') =>
  execFileSync('java', ['-XX:TieredStopAtLevel=1', ...options, join(__dirname, 'kafka', source), ...args], {
    input,
    encoding: 'utf8',
    stdio: 'pipe',
  })
    .trim()
    .split('\n');

describe('compared with the real Kafka consumer', function () {
  // The first run downloads the jars.
  this.timeout(600_000);

  it('a text is refused exactly when every client that has the key refuses it', () => {
    const numbers = ['-2', '-1', '0', '1', '0.3', '0.7', '901', '3601', '86401', '3000000000'];
    const settings = [...KAFKA_KEYS].flatMap(([name, key]) => {
      const choices = (key.choices ?? []).flatMap((choice) => [choice, choice.toLowerCase(), choice.toUpperCase()]);
      // Whether a class exists is not in the catalogue.
      const texts = key.type === 'class' ? ['java.lang.String', 'a b'] : [...numbers, 'True', 'word', ...choices];
      // An unknown protocol passes the first clients' ConfigDef and fails a step later, which the next test shows.
      return (name === 'security.protocol' ? choices : texts).map((text) => ({ name, key, text }));
    });
    const classpaths = CLIENTS.map((version) =>
      publishedJars([`org.apache.kafka:kafka-clients:${version}`, 'org.slf4j:slf4j-api:1.7.36']).join(delimiter),
    );
    const verdicts = java([], 'ParseSettings.java', classpaths, settings.map(({ name, text }) => `${name}=${text}`).join('\n'));
    const wrong = settings.flatMap(({ name, key, text }, index) => {
      const all = verdicts.map((line) => line[index]).join('');
      const isRefused = consumerRefusalOf(key, { type: 'string', value: text }) !== undefined;
      const agrees =
        /[yn]/.test(all) && isRefused === !all.includes('y') && CONSUMER_KEYS.failsAtStart(name) === !all.includes('-');
      return agrees ? [] : `${name}=${text}: ${all}`;
    });
    assert.deepEqual(wrong, []);
    console.log(`      ${settings.length} texts for ${KAFKA_KEYS.size} keys`);
  });

  for (const line of ['1.2', '2.1', '2.8'] as const) {
    it(`we say that the spout of Storm ${line} fails exactly when its consumer does`, async () => {
      const group = setProp('group.id', 'orders');
      const texts = [
        ...VALUES.map(([key, value]) => consumerSetting(key, value)),
        spoutWith(),
        spoutWith({ calls: group, viaFactory: false }),
        spoutWith({ calls: group + setProp('key.deserializer', STRINGS), viaFactory: false }),
        spoutWith({
          calls: group + setProp('key.deserializer', STRINGS) + setProp('value.deserializer', STRINGS),
          viaFactory: false,
        }),
      ];
      const judge = await startJudge(line);
      await judge.close();
      // Nothing is sent, but the address that the consumer is given must be ours.
      const server = createServer().listen(0, '127.0.0.1');
      await once(server, 'listening');
      try {
        const { port } = server.address() as AddressInfo;
        const folder = folderWith(
          Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text.replace(':9092', `:${port}`)])),
        );
        const outcomes = java(
          ['-cp', judge.classpath.join(delimiter)],
          'OpenSpouts.java',
          texts.map((_, index) => join(folder, `${index}.yaml`)),
        );
        texts.forEach((text, index) => {
          const { findings } = project({ 't.yaml': text, '.storm-flux.yaml': `stormVersion: ${releases[line].spout}` });
          const saysSo = findings.some(
            ({ severity, rule, message }) =>
              rule.includes('consumer') && (severity === 'error' || message.includes('so each worker dies')),
          );
          assert.equal(saysSo, outcomes[index] !== 'opens', `${text}\n${outcomes[index]}`);
        });
      } finally {
        server.close();
      }
    });
  }
});
