import assert from 'node:assert/strict';
import { completionsAt } from '../../server/src/features/completion';
import { hoverAt } from '../../server/src/features/hover/hover';
import { definitionsAt } from '../../server/src/features/navigation/definitions';
import { placeOf } from '../../server/src/syntax/source';
import { filesOf } from '../support/examples';
import { atCursor, fixed, project } from '../support/project';
import { reported, withClasses } from './java/support';

const hover = ({ path, offset, analyses }) => hoverAt(path, offset, analyses)?.markdown.replaceAll('\\', '');
const offered = ({ path, offset, workspace }) => completionsAt(path, offset, workspace).items;
const labels = (at) => offered(at).map(({ label }) => label);
const definitions = ({ path, offset, analyses, workspace }) => definitionsAt(path, offset, analyses, workspace).map(placeOf);

const DEFAULTS = `config:
  # How many orders are kept
  # in [memory](http://a.example).
  shop.cache.entries: 1000
  shop.retry.enabled: true
  shop.regions: [north]
  shop.database.primary.host: "db.example"
  shop.queue.size.min: 1
  shop.sink1.url: "http://a.example"
  # Only behind a firewall.
  # shop.proxy.name:
  # The first one was hunter2-x91.
  shop.password: hunter2-x91
`;

describe('keys from a defaults file', () => {
  const top = 'includes:\n  - { resource: true, file: /shop.yaml }';
  const filesWith = (config, defaults = DEFAULTS) =>
    filesOf({ top, config, files: { 'src/main/resources/shop.yaml': defaults } });
  const said = (config, defaults = DEFAULTS) => reported(project(filesWith(config, defaults)));

  it('have near misses, with a fix', () => {
    assert.deepEqual(said('shop.cache.entires: 5'), [
      'warning: shop.yaml has no setting shop.cache.entires, so this probably does nothing. Did you mean "shop.cache.entries"?',
    ]);
    for (const key of ['shop.retry.enable', 'shop_retry_enabled', 'shop.retryEnabled', 'shp.retry.enabled', 'shop.enabled.retry'])
      assert.deepEqual(fixed(project(filesWith(`${key}: false`)), /"shop.retry.enabled"/).findings, [], key);
  });

  it('leave siblings, and keys like no other, alone', () => {
    const keys = ['sink2.url', 'sink12.url', 'sink.url', 'database.primary.port', 'queue.size.max', 'colour', 'proxy.name'];
    assert.deepEqual(said(keys.map((key) => `shop.${key}: 1`).join('\n')), []);
  });

  it('have the types of their defaults', () => {
    assert.deepEqual(said('shop.cache.entries: many\nshop.retry.enabled: 1\nshop.regions: south\nshop.sink1.url: [a]'), [
      'warning: shop.cache.entries must be a number, as in shop.yaml, but is the text "many".',
      'warning: shop.retry.enabled must be true or false, as in shop.yaml, but is 1.',
      'warning: shop.regions must be a list, as in shop.yaml, but is the text "south".',
      'warning: shop.sink1.url must be a single value, as in shop.yaml, but is a list.',
    ]);
    assert.deepEqual(said('shop.cache.entries: "5"\nshop.queue.size.min: 0.5\nshop.sink1.url: 3\nshop.regions: null'), []);
  });

  it("do not hide a slip for one of Storm's keys, or nested keys", () => {
    assert.match(said('', 'config:\n  topology.ackers.executors: 1\n').join(), /Storm has no setting/);
    assert.match(said('', 'config:\n  topology:\n    debug: true\n').join(), /does not set topology.debug/);
    assert.match(said('shop:\n  regions: [a]').join(), /does not set shop.regions/);
  });

  it('are completed, explained and found', () => {
    assert.ok(labels(atCursor(filesWith('shop.$0'))).includes('shop.proxy.name'));
    assert.deepEqual(labels(atCursor(filesWith('shop.retry.enabled: $0'))), ['true', 'false']);
    const at = atCursor(filesWith('shop.cache.en$0tries: 5'));
    assert.equal(hover(at), 'How many orders are kept in [memory](http://a.example).\n\n*number; default 1000; from shop.yaml*');
    assert.doesNotMatch(hoverAt(at.path, at.offset, at.analyses).markdown, /\]\(/);
    assert.deepEqual(definitions(at), ['shop.yaml:4']);
  });

  it('keep their secrets', () => {
    const shown = [hover(atCursor(filesWith('shop.pass$0word: other'))), JSON.stringify(offered(atCursor(filesWith('shop.$0'))))];
    for (const text of shown) {
      assert.match(text, /The first one was/);
      assert.doesNotMatch(text, /hunter2/);
    }
  });
});

describe("keys from the topology's classes", () => {
  const files = {
    'src/main/java/com/acme/EnrichBolt.java': `package com.acme;
import static com.acme.keys.Keys.REGION;
import com.acme.keys.Keys;
public class EnrichBolt extends Base {
  /** Tuples in one write. */
  private static final String BATCH = "acme.batch.size";
  private static final String METRIC = "acme.metric.name";
  public void prepare(Map<String, Object> map, TopologyContext context) {
    size = ((Number) map.get(BATCH)).intValue();
    // old = map.get("acme.dropped.key");
    strict = ConfUtils.getBoolean(map, Keys.STRICT, false);
    region = map.getOrDefault(REGION, "north");
    other = map.get("topology.worker");
    cached = cache.get("acme.cached.value");
  }
}`,
    'src/main/java/com/acme/Base.java':
      'package com.acme;\nclass Base { void f() { url = (String) conf.get("acme.base.url"); } }',
    'src/main/java/com/acme/keys/Keys.java':
      'class Keys {\n  String STRICT = "acme.strict";\n  String REGION = "acme.region";\n}',
  };
  const said = (config) => reported(project(filesOf({ config, files })));

  it('are those that it looks up, by whatever constant', () => {
    const keys = labels(atCursor(filesOf({ config: 'acme$0', files }))).filter((label) => label.startsWith('acme'));
    assert.deepEqual(keys, ['acme.batch.size', 'acme.strict', 'acme.region', 'acme.base.url']);
  });

  it('have near misses and types', () => {
    assert.deepEqual(said('acme.bacth.size: 1\nacme.strict: maybe\nacme.base.url: 5\ntopology.worker: 1').toSorted(), [
      'warning: EnrichBolt.java has no setting acme.bacth.size, so this probably does nothing. Did you mean "acme.batch.size"?',
      'warning: acme.base.url must be text, as in Base.java, but is 5.',
      'warning: acme.strict must be true or false, as in EnrichBolt.java, but is the text "maybe".',
    ]);
  });

  it('are explained and found', () => {
    const at = atCursor(filesOf({ config: 'acme.bat$0ch.size: 5', files }));
    assert.equal(hover(at), 'Tuples in one write.\n\n*number; from EnrichBolt.java*');
    assert.deepEqual(definitions(at), ['EnrichBolt.java:6']);
  });

  it('show a slip in a defaults file', () => {
    const more = { ...files, 'site.yaml': 'config:\n  acme.regoin: south\n' };
    assert.match(reported(project(filesOf({ top: 'includes: [file: site.yaml]', files: more }))).join(), /"acme.region"\?/);
  });

  it('are read from class files too', () => {
    assert.deepEqual(reported(withClasses({ config: 'shop.price.limt: 1\nshop.price.round: 5' })).toSorted(), [
      'warning: PriceBolt has no setting shop.price.limt, so this probably does nothing. Did you mean "shop.price.limit"?',
      'warning: shop.price.round must be true or false, as in PriceBolt, but is 5.',
    ]);
  });
});

describe('a class name in a config value', () => {
  const consumer = (name) => `topology.metrics.consumer.register:\n  - class: ${name}\n    parallelism.hint: 1`;
  const said = (config) => reported(withClasses({ config }));

  it('has near misses, among the classes in sight and the stock ones', () => {
    assert.deepEqual(said('topology.kryo.register:\n  - shop.PriceBlot: shop.Unseen'), [
      'warning: This class was not found. Did you mean "shop.PriceBolt"?',
    ]);
    const slip = withClasses({ config: consumer('org.apache.storm.metrics.LoggingMetricsConsumer') });
    assert.deepEqual(reported(fixed(slip, /metric\.Logging/)), []);
    assert.deepEqual(said(`${consumer('com.acme.Consumer')}\nshop.host: db.acme.example\nshop.codec: com.acme.Codec`), []);
  });

  it("has near misses of a default's class", () => {
    const files = { 'shop.yaml': 'config:\n  shop.codec: com.acme.codec.JsonCodec\n' };
    const withCodec = (name) => filesOf({ top: 'includes: [file: shop.yaml]', files, config: `shop.codec: ${name}` });
    assert.match(reported(project(withCodec('com.acme.codec.JsonCodce'))).join(), /"com.acme.codec.JsonCodec"\?/);
    assert.deepEqual(reported(project(withCodec('com.acme.codec.AvroCodec'))), []);
    assert.deepEqual(labels(atCursor(withCodec('$0'))).slice(0, 1), ['com.acme.codec.JsonCodec']);
  });

  it('is an error only where a worker cannot start', () => {
    const nested = 'topology.kryo.register: [shop.PriceBolt.Rounding]';
    assert.match(said(nested).join(), /^error: Java writes "\$"/);
    assert.match(said(`${nested}\ntopology.skip.missing.kryo.registrations: true`).join(), /^warning: Java writes/);
    assert.match(said(consumer('backtype.storm.metric.LoggingMetricsConsumer')).join(), /^error: .* Did you mean/);
    assert.match(said('shop.values: backtype.storm.tuple.Values').join(), /^warning: Storm's classes have moved/);
    assert.deepEqual(said(consumer('shop.PriceBolt')), [
      'error: PriceBolt does not implement IMetricsConsumer, which topology.metrics.consumer.register needs.',
    ]);
  });

  it('is completed', () => {
    const consumers = labels(withClasses({ config: consumer('"$0"') }));
    assert.equal(consumers[0], 'org.apache.storm.metric.LoggingMetricsConsumer');
    assert.ok(!consumers.includes('shop.PriceBolt'));
    assert.ok(labels(withClasses({ config: 'topology.kryo.register:\n  - shop.$0' })).includes('shop.PriceBolt'));
  });
});
