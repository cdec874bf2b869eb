import assert from 'node:assert/strict';
import { completionsAt } from '../../server/src/features/completion';
import { hoverAt } from '../../server/src/features/hover/hover';
import { filesOf } from '../support/examples';
import { consumerSetting, spoutWith, STRINGS, VALUES } from '../support/kafka';
import { atCursor, fixed, project } from '../support/project';

const found = (files) =>
  project(files)
    .findings.filter(({ rule }) => rule.includes('consumer'))
    .map(({ severity, rule }) => `${severity} ${rule}`);
const flux = (text, stormVersion = undefined) => ({
  't.yaml': text,
  ...(stormVersion && { '.storm-flux.yaml': `stormVersion: ${stormVersion}` }),
});
const call = (name, args) => `\n      - name: ${name}\n        args: [${args}]`;
const properties = (calls, className = 'java.util.Properties') =>
  `  - id: props\n    className: ${className}\n    configMethods:${calls}\n`;

/** One setting in each of the places where it can be made. */
const everywhere = (key, value) => [
  { 'spout-config.json': `{ "${key}": ${value} }` },
  { 'bro.json': `{ "parserClassName": "a.B", "spoutConfig": { "${key}": ${value} } }` },
  flux(consumerSetting(key, value)),
  flux(spoutWith({ calls: call('setProp', `{ group.id: a, "${key}": ${value} }`) })),
  flux(
    spoutWith({
      before: properties(call('put', 'group.id, a') + call('put', `"${key}", ${value}`)),
      calls: call('setProp', 'ref: props'),
    }),
  ),
];

describe("a Kafka consumer's settings", () => {
  it('are converted and refused as Kafka does', () => {
    for (const [key, value, isRefused] of VALUES)
      assert.deepEqual(
        found(flux(consumerSetting(key, value))),
        isRefused ? ['error invalid-consumer-value'] : [],
        `${key}: ${value}`,
      );
  });

  it('are checked wherever they are set', () => {
    for (const files of everywhere('fetch.min.bytes', '"1k"')) assert.deepEqual(found(files), ['error invalid-consumer-value']);
    for (const files of everywhere('fetch.minBytes', '1')) assert.deepEqual(found(files), ['warning misspelt-consumer-key']);
    for (const files of everywhere('schema.registry.url', '1')) assert.deepEqual(found(files), []);
  });

  it("are only warned of where a client may ignore them, or the user's spout may change them", () => {
    assert.deepEqual(found(flux(consumerSetting('isolation.level', 'committed'))), ['warning invalid-consumer-value']);
    const own = consumerSetting('max.poll.records', 'many').replace(/\S+\.KafkaSpout$/m, 'com.acme.OrderSpout');
    assert.deepEqual(found(flux(own)), ['warning invalid-consumer-value']);
  });

  it('pass when they are unknown, or when some client takes them', () => {
    for (const [key, value] of [
      ['max.poll.records', '"${records}"'],
      ['key.deserializer', '{ ref: builder }'],
      ['security.protocol', 'PLAINTEXTSASL'],
      ['security.protocol', 'sasl_ssl'],
      ['auto.offset.reset', 'by_duration:PT1H'],
      ['auto.commit.interval.ms', '5000000000'],
    ])
      assert.deepEqual(found(flux(consumerSetting(key, value))), [], value);
  });

  it('are mended', () => {
    const after = (key, value, title) => fixed(project(flux(consumerSetting(key, value))), title).files['t.yaml'];
    assert.match(after('auto.offset.reset', 'smallest', /Change/), /reset", earliest\]/);
    assert.match(after('client.id', '7', /Quote/), /id", "7"\]/);
    assert.match(after('value.deserializer', STRINGS.replace('Des', 'S'), /Change/), /StringDeserializer\]/);
    assert.match(after('fetch.wait.max.ms', '1', /Change/), /"fetch\.max\.wait\.ms"/);
  });

  it("may be shared with a producer's", () => {
    const calls = call('setProp', `{ group.id: a, key.deserializer: ${STRINGS}, key.serializer: a.B, acks: all }`);
    assert.deepEqual(found(flux(spoutWith({ calls }))), []);
  });

  it('are completed', () => {
    const labels = (files) => {
      const { path, offset, workspace } = atCursor(files);
      return completionsAt(path, offset, workspace).items.map(({ label }) => label);
    };
    for (const files of everywhere('fetch.$0', '1')) assert.ok(labels(files).includes('fetch.min.bytes'), JSON.stringify(files));
    for (const files of everywhere('auto.offset.reset', '"$0"')) assert.deepEqual(labels(files), ['earliest', 'latest', 'none']);
    assert.equal(labels(flux(spoutWith({ calls: call('setProp', '"$0"') })))[0], 'group.id');
    assert.ok(labels({ 'spout-config.json': '{ "$0" }' }).includes('spout.pollTimeoutMs'));
    assert.ok(!labels(filesOf({ bolt: 'configMethods:\n  - name: put\n    args: ["$0", 1]' })).includes('group.id'));
  });

  it('are explained on hover', () => {
    for (const files of everywhere('max.po$0ll.records', '1')) {
      const { path, offset, analyses } = atCursor(files);
      assert.match(hoverAt(path, offset, analyses).markdown, /^The most records[^]*default 500/);
    }
  });
});

describe('a Kafka spout', () => {
  const group = call('setProp', 'group.id, a');

  it("needs deserializers from the Builder's constructor, and not from the factory", () => {
    assert.deepEqual(found(flux(spoutWith({ calls: group, viaFactory: false }))), ['error missing-consumer-key']);
    assert.deepEqual(found(flux(spoutWith({ calls: group }))), []);
  });

  it('surely needs a group once Storm needs a newer client', () => {
    const warningOn = (version) => project(flux(spoutWith(), version)).findings.find(({ severity }) => severity === 'warning');
    assert.match(warningOn('2.8.3').message, /no group\.id, so each worker dies/);
    assert.match(warningOn('2.8.2').message, /With a Kafka client from 2\.2 on/);
    assert.deepEqual(found(flux(spoutWith({ calls: call('setGroupId', 'a') }), '2.8.3')), []);
  });

  it('is mended, one finding at a time', () => {
    const before = project(flux(spoutWith({ viaFactory: false }), '2.8.3'));
    assert.deepEqual(found(before.files), ['error missing-consumer-key', 'warning missing-consumer-key']);
    assert.deepEqual(found(fixed(fixed(before, /as strings/), /Set group\.id/).files), []);
  });

  it('may get either from what we cannot read', () => {
    const bare = (more) => spoutWith({ viaFactory: false, ...more });
    for (const text of [
      bare({ calls: call('setProp', '"${key}", a') }),
      bare({ calls: call('setProp', '"${all}"').replace('"${all}"', '${all}') }),
      bare({ calls: call('setProp', 'ref: elsewhere') }),
      bare({ before: properties(call('put', 'a, b'), 'com.acme.Props'), calls: call('setProp', 'ref: props') }),
      bare({ before: properties(call('load', 'ref: stream')), calls: call('setProp', 'ref: props') }),
      bare().replace(/\S+\.KafkaSpout$/m, 'com.acme.OrderSpout'),
    ])
      assert.deepEqual(found(flux(text, '2.8.3')), [], text);
  });

  it('gets one finding for a group that is misspelt', () => {
    assert.deepEqual(found(flux(spoutWith({ calls: call('setProp', 'groupId, a') }))), ['warning misspelt-consumer-key']);
  });
});
