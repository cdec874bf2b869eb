import assert from 'node:assert/strict';
import { completionsAt } from '../../server/src/features/completion';
import { hoverAt } from '../../server/src/features/hover/hover';
import { mayBeOurs } from '../../server/src/lsp/startup-protocol';
import { topologyText } from '../support/examples';
import { atCursor, fixed, project, summary } from '../support/project';

const json = (value) => JSON.stringify(value, undefined, 2);
const rulesOf = (files) => summary(project(files)).map((line) => line.replace(/^\S+ /, ''));
const sensor = (more, storm = {}) => ({
  'bro.json': json({
    parserClassName: 'org.apache.metron.parsers.bro.BasicBroParser',
    stormConfig: { 'topology.max.spout.pending': 100, ...storm },
    ...more,
  }),
});

describe("Metron's Storm config", () => {
  const text = json({ 'topology.workers': '4', 'topology.max.spout.pendng': 500, 'spout.pollTimeoutMs': 100 });

  it('is checked under each of its names, for which the editor starts the server', () => {
    for (const name of ['storm-config.json', 'storm.config', 'storm-bro.config', 'bro_storm_config.json', 'custom_config.json']) {
      assert.deepEqual(
        rulesOf({ [name]: text }),
        ['error invalid-config-value', 'warning misspelt-config-key', 'warning misplaced-spout-key'],
        name,
      );
      assert.ok(mayBeOurs(`/${name}`, text));
    }
  });

  it("is told from other tools' files, and from a running topology's config", () => {
    for (const files of [
      { 'storm.config.json': json({ name: 'site', colors: {} }) },
      { 'storm.config': 'topology.workers = 4\n' },
      { 'config.json': json({ 'topology.workers': 1, 'storm.id': 'a-1-2' }) },
      { 'data.json': text },
    ])
      assert.deepEqual(project(files).analyses, [], Object.keys(files)[0]);
  });

  it('is not blamed for what the sensor may set', () => {
    assert.deepEqual(project({ 'storm.config': json({ 'topology.workers': 4, 'topology.acker.executors': 24 }) }).findings, []);
  });

  it('is mended, completed and explained', () => {
    assert.match(
      fixed(project({ 'storm.config': text }), /pending/).files['storm.config'],
      /"topology\.max\.spout\.pending": 500/,
    );
    const empty = atCursor({ 'storm-config.json': '{ "$0" }' });
    assert.equal(completionsAt(empty.path, empty.offset, empty.workspace).items[0].label, 'topology.workers');
    const { path, offset, analyses } = atCursor({ 'storm-config.json': '{ "topology.wor$0kers": 2 }' });
    assert.match(hoverAt(path, offset, analyses).markdown, /default 1/);
  });
});

describe("a Metron sensor's keys", () => {
  it('ask for the partitions only once they size the spout', () => {
    const hintsOf = (more) => project(sensor(more)).findings.map(({ rule }) => rule);
    assert.deepEqual([hintsOf({}), hintsOf({ spoutNumTasks: 1 })], [[], ['unknown-partitions']]);
  });

  it('need no pending cap where its Storm settings come from elsewhere', () => {
    assert.deepEqual(rulesOf(sensor({ stormConfig: undefined })), []);
    assert.deepEqual(rulesOf(sensor({ stormConfig: { 'topology.debug': false } })), ['info no-pending-cap']);
  });

  it('are reported when they are near a real one, or unknown to a stock parser', () => {
    for (const more of [{ spoutParalellism: 1 }, { num_workers: 1 }, { batchSize: 5 }, { parserConfig: { batchsize: 5 } }])
      assert.deepEqual(rulesOf(sensor(more)), ['warning misspelt-sensor-key'], json(more));
    assert.deepEqual(rulesOf(sensor({ parserClassName: 'com.acme.Parser', tenant: 'a', parserConfig: { grokPath: 'a' } })), []);
    assert.match(project(sensor({ 'topology.debug': true })).findings.at(-1).message, /belongs in stormConfig/);
  });
});

describe("a Metron writer's batch", () => {
  const [STARVED, LATE] = [['warning writer-batch-exceeds-pending'], ['warning writer-batch-timeout']];

  it('must fill within the cap, in each task', () => {
    const withBatch = (batchSize, more = {}) => rulesOf(sensor({ parserConfig: { batchSize }, ...more }));
    assert.deepEqual([withBatch(100), withBatch('101')], [[], STARVED]);
    assert.deepEqual(withBatch(30, { parserParallelism: 4, parserNumTasks: 4 }), STARVED);
    assert.deepEqual(withBatch(200, { spoutParallelism: 2, spoutNumTasks: 2 }), []);
    assert.ok(!withBatch(500, { numAckers: 0 }).includes(STARVED[0]));
    assert.deepEqual(rulesOf(sensor({}, { 'topology.max.spout.pending': 10 })), STARVED);
  });

  it("waits by the cluster's timeout, whatever the topology's is", () => {
    const withTimeouts = (batchTimeout, secs) =>
      sensor({ parserConfig: { batchTimeout } }, { 'topology.message.timeout.secs': secs });
    assert.deepEqual([withTimeouts(14, 30), withTimeouts(40, 120), withTimeouts(0, 10)].map(rulesOf), [[], LATE, LATE]);
    const cluster = { '.storm-flux.yaml': 'clusterConfig:\n  topology.message.timeout.secs: 120' };
    assert.deepEqual(rulesOf({ ...withTimeouts(40, 120), ...cluster }), []);
    assert.deepEqual(rulesOf(fixed(project(withTimeouts(0, 10)), /timeout/).files), []);
  });

  it('is checked against the indexing topology of its own writer', () => {
    const indexing = (writers) => ({
      'zookeeper/indexing/bro.json': json(writers),
      'flux/remote.yaml': topologyText({
        config: 'topology.max.spout.pending: ${indexing.cap}',
        top: 'components:\n  - id: writer\n    className: org.apache.metron.writer.hdfs.HdfsWriter',
        bolt: 'className: org.apache.metron.writer.bolt.BulkMessageWriterBolt\nconfigMethods:\n  - name: withBulkMessageWriter\n    args: [ref: writer]',
      }),
      'config/hdfs.properties': 'indexing.cap=300\n',
    });
    const big = { index: 'bro', batchSize: 1000 };
    assert.deepEqual(rulesOf(indexing({ hdfs: big })), STARVED);
    assert.deepEqual(rulesOf(fixed(project(indexing({ hdfs: big })), /batchSize/).files), []);
    assert.deepEqual(rulesOf(indexing({ solr: big, hdfs: { ...big, enabled: false } })), []);
    assert.deepEqual(rulesOf(indexing({ solr: { ...big, batchTimeout: 20 } })), LATE);
    assert.deepEqual(rulesOf(indexing({ solr: { ...big, batchTimeOut: 5 } })), ['warning misspelt-sensor-key']);
  });
});
