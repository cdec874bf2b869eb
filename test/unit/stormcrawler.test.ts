import assert from 'node:assert/strict';
import { join } from 'node:path';
import { completionsAt } from '../../server/src/features/completion';
import { withDefaults } from '../../server/src/features/completion/place';
import { templatesAt } from '../../server/src/features/completion/templates';
import { hoverAt } from '../../server/src/features/hover/hover';
import {
  AGENT,
  BY_URL,
  className,
  CRAWL,
  crawlWith,
  toLedger,
  WITH_DEFAULTS,
} from '../../server/src/frameworks/stormcrawler/rules/example';
import { Disk } from '../../server/src/host/disk';
import { Workspace } from '../../server/src/host/workspace';
import { findingsFor } from '../../server/src/lint/run';
import { analysesOf } from '../../server/src/project/analyses';
import { planFor } from '../../server/src/tuning/plan/plan';
import { rolloutOf } from '../../server/src/tuning/plan/rollout';
import { filesOf } from '../support/examples';
import { folderWith } from '../support/folder';
import { atCursor, fixed, offers, project, ROOT } from '../support/project';

const [OLD, NEW] = ['com.digitalpebble.stormcrawler', 'org.apache.stormcrawler'];
const isOld = (version) => parseInt(version) < 3;

function pomOf(version: string) {
  const [group, artifact] = isOld(version) ? [OLD, 'storm-crawler-core'] : [NEW, 'stormcrawler-core'];
  return `<project><groupId>a</groupId><artifactId>b</artifactId><version>1</version><dependencies><dependency>
    <groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency></dependencies></project>`;
}

/** A crawl on a version, whose package it then uses. With `null`, there is no build. */
function crawlFiles(example, version: string | null = '3.4.0', root = version && isOld(version) ? OLD : NEW) {
  const files = Object.entries(filesOf({ ...CRAWL, ...example })).map(([name, text]) => [name, text.replaceAll(NEW, root)]);
  return { ...Object.fromEntries(files), ...(version && { 'pom.xml': pomOf(version) }) };
}
const crawl = (...args: Parameters<typeof crawlFiles>) => project(crawlFiles(...args));
const shown = ({ findings }) => findings.filter(({ severity }) => severity !== 'hint');
const found = (checked) => shown(checked).map(({ severity, rule }) => `${severity} ${rule}`);
const withConfig = (config, version?, root?) => found(crawl(crawlWith(config), version, root));

const bolt = (id, name) => `- id: "${id}"\n  ${className(name)}`;
const stream = (from, to, id = 'default') => `- { from: ${from}, to: ${to}, grouping: { type: SHUFFLE, streamId: ${id} } }`;
const adding = (bolts: string[], streams: string[]) => ({
  bolts: [CRAWL.bolts, ...bolts].join('\n'),
  streams: [CRAWL.streams, ...streams].join('\n'),
});

describe("StormCrawler's keys", () => {
  const INVALID = ['warning invalid-config-value'];

  it("have near misses, but the application's own and those of a family pass", () => {
    assert.deepEqual(withConfig('fetcher.sever.delay: 2.0'), ['warning misspelt-config-key']);
    assert.deepEqual(withConfig('fetcher.threads.fetch: 20'), ['warning misspelt-config-key']);
    const own = ['ftp.protocol.implementation: a.b.Ftp', 'fetchInterval.isFeed=true: 10', 'fetcher.maxThreads.example.com: 2'];
    assert.deepEqual(withConfig([...own, 'opensearch.sniff: false', 'warc.dir: /data'].join('\n')), []);
    assert.deepEqual(found(project(filesOf({ config: 'fetcher.sever.delay: 2.0' }))), []);
  });

  it('have the types of the version in the build', () => {
    assert.deepEqual(withConfig('http.timeout: "5000"'), INVALID);
    assert.deepEqual(withConfig('http.timeout: "5000"', '1.18'), []);
    assert.deepEqual(withConfig('fetcher.server.delay: 2', '1.18'), INVALID);
    assert.deepEqual(withConfig('fetcher.server.delay: 2', '2.1'), []);
    assert.deepEqual(withConfig('status.updater.unit.round.date: minute'), []);
    assert.deepEqual(withConfig('status.updater.unit.round.date: DAY'), INVALID);
  });

  it('pass without a build if any version of their package takes them', () => {
    assert.deepEqual(withConfig('es.status.filterQuery: [a, b]\nhttp.timeout: "5"\nselenium.instances.num: 2', null, OLD), []);
    assert.deepEqual(withConfig('http.timeout: "5"', null), INVALID);
    assert.deepEqual(withConfig('opensearch.status.sniff: true', null), []);
    assert.deepEqual(withConfig('es.status.sample: true', null), ['warning config-key-not-in-version']);
  });

  it("are checked where only the build shows that the project's own classes use it", () => {
    const files = filesOf({ config: 'fetcher.sever.delay: 2.0' });
    assert.deepEqual(found(project({ ...files, 'pom.xml': pomOf('3.4.0') })), ['warning misspelt-config-key']);
  });

  it('take the version from Gradle too', () => {
    const files = { 'build.gradle': `dependencies { implementation "${NEW}:stormcrawler-core:4.0.0" }` };
    const checked = crawl({ ...crawlWith('opensearch.status.sniff: true'), files, spout: 'className: a.Spout' }, null);
    assert.match(shown(checked)[0].message, /removed in StormCrawler 4\.0/);
  });

  it('are renamed by a fix only where the new key takes the same value', () => {
    const renamed = fixed(crawl(crawlWith('http.skip.robots: true')), /Change to/);
    assert.match(renamed.files['topology.yaml'], /http\.robots\.file\.skip: true/);
    assert.throws(() => fixed(crawl(crawlWith('mysql.user: me')), /Change to/), /No fix/);
  });

  it('are completed and explained', () => {
    const typing = atCursor(crawlFiles(crawlWith('fetcher.thr$0')));
    const { items } = completionsAt(typing.path, typing.offset, typing.workspace, true);
    assert.equal(items.find(({ label }) => label === 'fetcher.threads.number').detail, 'whole number; default 10');
    assert.ok(!items.some(({ label }) => label === 'http.skip.robots'));
    const resting = atCursor(crawlFiles(crawlWith('fetcher.queue.mo$0de: byIP')));
    assert.match(JSON.stringify(hoverAt(resting.path, resting.offset, resting.analyses)), /share a queue/);
  });

  it('are not reported as beaten where the defaults have no such key, or the same value', () => {
    const files = { 'conf.yaml': 'config:\n  fetcher.server.delay: 1.0\n  spout.ttl.purgatory: 99\n' };
    assert.deepEqual(found(crawl({ files, top: `${WITH_DEFAULTS}\n  - file: conf.yaml` })), []);
    const beaten = crawl({ ...crawlWith('http.timeout: 5'), top: `${WITH_DEFAULTS}\n    override: true` });
    assert.deepEqual([found(beaten), found(fixed(beaten, /override: false/))], [['warning beaten-by-crawler-defaults'], []]);
  });
});

describe("StormCrawler's classes", () => {
  const messages = (checked) => shown(checked).map(({ message }) => message);

  it('are known by version, package and spelling', () => {
    assert.match(messages(crawl({}, '3.4.0', OLD))[0], /are in org\.apache\.stormcrawler from 3\.0/);
    const spout = className('elasticsearch.persistence.AggregationSpout');
    assert.match(messages(crawl({ spout }))[0], /removed in StormCrawler 3\.0.*opensearch\.persistence\.AggregationSpout/);
    assert.deepEqual(withConfig(`scheduler.class: ${NEW}.persistence.AdaptivScheduler`), ['warning unknown-class']);
    assert.deepEqual(found(crawl({ spout: className('redis.RedisSpout') })), []);
  });

  it('are completed without their jars', () => {
    const { path, offset, workspace } = atCursor(crawlFiles({ spout: 'className: "$0"' }));
    const labels = completionsAt(path, offset, workspace, true).items.map(({ label }) => label);
    const offered = ['spout.FileSpout', 'bolt.FetcherBolt', 'elasticsearch.persistence.HybridSpout'].map((name) =>
      labels.includes(`${NEW}.${name}`),
    );
    assert.deepEqual(offered, [true, false, false]);
  });

  it('declare their streams, which is an error only on a version that the build names', () => {
    const example = { streams: toLedger(`${BY_URL}\n    streamId: "state"`) };
    assert.deepEqual(found(crawl(example)), ['error undeclared-output']);
    assert.deepEqual(found(crawl(example, null)), ['warning undeclared-output']);
    assert.deepEqual(found(crawl({ ...example, spout: 'className: a.Spout' }, '9.0.0')), ['warning undeclared-output']);
  });

  it("give way to the project's own copy", () => {
    const copy = 'src/main/java/org/apache/stormcrawler/bolt/FetcherBolt.java';
    const folder = folderWith({
      ...crawlFiles({ streams: toLedger(`${BY_URL}\n    streamId: "state"`) }),
      [copy]: 'class FetcherBolt {}',
    });
    const workspace = new Workspace({ disk: new Disk(), folders: [folder] });
    const path = join(folder, 'topology.yaml');
    return workspace
      .indexClasses([path])
      .then(() => assert.deepEqual(found({ findings: findingsFor(path, analysesOf(path, workspace)) }), []));
  });
});

describe('the agent name of a crawl', () => {
  it('may be left to the defaults, and have any letters, only before 2.11', () => {
    const on = (config, version) => found(crawl({ config }, version));
    assert.deepEqual([on(undefined, '2.10'), on('http.agent.name: "Acme Bot/2"', '2.10')], [[], []]);
    assert.deepEqual(on(undefined, '2.11'), ['warning unusable-agent-name']);
    assert.deepEqual(on('http.agent.name: ""', '2.10'), ['error unusable-agent-name']);
    assert.match(fixed(crawl({ config: 'http.agent.name: "Acme Bot/2"' }), /Change/).files['topology.yaml'], /"Acme-Bot"/);
  });

  it('may be in an include that cannot be seen', () => {
    assert.deepEqual(
      found(crawl({ config: undefined, top: `${WITH_DEFAULTS}\n  - file: secrets.yaml` })).filter((line) => /agent/.test(line)),
      [],
    );
  });
});

describe('the resources of a crawl', () => {
  const on = (name, files, version?) => found(crawl({ ...crawlWith(`urlfilters.config.file: ${name}`), files }, version));
  const MISSING = ['warning missing-crawler-resource'];

  it('are looked for in the jar, by their name there', () => {
    const files = { 'src/main/resources/conf/urls.json': '{}' };
    assert.deepEqual(on('conf/urls.json', files), []);
    for (const name of ['urls.json', '/conf/urls.json', 'src/main/resources/conf/urls.json', 'other.json'])
      assert.deepEqual(on(name, files), MISSING, name);
    assert.deepEqual(on('urls.json', { 'urls.json': '{}' }), MISSING);
  });

  it('are not missed without a build, or where no bolt loads them', () => {
    assert.deepEqual(on('urls.json', {}, null), []);
    assert.deepEqual(withConfig('parsefilters.config.file: absent.json'), []);
  });
});

describe('the Kryo registrations of a crawl', () => {
  it('are completed by the fix, however they are written', () => {
    for (const written of ['', 'topology.kryo.register: [a.B]', 'topology.kryo.register:\n  - a.B']) {
      const before = crawl(crawlWith(`topology.workers: 2\n${written}`));
      assert.deepEqual([found(before), found(fixed(before, /Register/))], [['warning unregistered-crawler-class'], []]);
    }
  });

  it('need not have Status where Storm falls back to Java', () => {
    const config = `topology.workers: 2\ntopology.kryo.register: [${NEW}.Metadata]`;
    assert.deepEqual(withConfig(config, '1.18'), []);
    assert.deepEqual(withConfig(`${config}\ntopology.fall.back.on.java.serialization: true`), []);
  });
});

describe('the wiring of a crawl', () => {
  const UNREAD = ['warning unread-crawler-stream'];
  const parser = {
    bolts: [bolt('parse', 'bolt.JSoupParserBolt')],
    streams: [stream('enrich', 'parse'), stream('parse', 'ledger', 'status')],
  };

  it('gets the status stream that it lacks', () => {
    const before = crawl(adding(parser.bolts, [stream('enrich', 'parse')]));
    assert.deepEqual([found(before), found(fixed(before, /Send it to "ledger"/))], [UNREAD, []]);
  });

  it('needs one indexer to report a page, and no more', () => {
    const bolts = [...parser.bolts, bolt('a', 'indexing.DummyIndexer'), bolt('b', 'solr.bolt.IndexerBolt')];
    const streams = [...parser.streams, stream('parse', 'a'), stream('parse', 'b')];
    assert.deepEqual(found(crawl(adding(bolts, streams))), [...UNREAD, ...UNREAD]);
    assert.deepEqual(found(crawl(adding(bolts, [...streams, stream('a', 'ledger', 'status')]))), []);
  });

  it('may fetch fixed seeds and store nothing', () => {
    const spout = `${className('spout.FileSpout')}\nconstructorArgs: [., seeds.txt]`;
    assert.deepEqual(found(crawl({ spout, bolts: undefined, streams: undefined })), []);
  });

  it('must let documents through to Tika', () => {
    const example = adding(
      [...parser.bolts, bolt('shunt', 'tika.RedirectionBolt')],
      [...parser.streams, stream('parse', 'shunt')],
    );
    const before = crawl(example);
    assert.deepEqual(found(before), ['warning ineffective-crawler-setting', ...UNREAD]);
    assert.deepEqual(found(fixed(before, /to false/)), UNREAD);
  });

  it('needs the throttle loop once the fetcher uses it, and that loop is no deadlock', () => {
    const before = crawl({ ...crawlWith('fetcher.max.throttle.sleep: 100'), bolt: className('bolt.SimpleFetcherBolt') });
    assert.deepEqual([found(before), found(fixed(before, /Send it to "enrich"/))], [UNREAD, []]);
    assert.ok(found(crawl(adding([], [stream('enrich', 'enrich')]))).includes('warning stream-cycle'));
  });

  it("reads the spout's status stream from 4.0", () => {
    assert.deepEqual([found(crawl({}, '3.7.0')), found(crawl({}, '4.0.0'))], [[], UNREAD]);
  });
});

describe('the sizes of a crawl', () => {
  const spout = (name, tasks) => `${className(name)}\nparallelism: ${tasks}`;
  const REFUSED = ['error spout-tasks-unlike-shards'];

  it('follow what each spout demands', () => {
    assert.deepEqual(found(crawl({ spout: spout('spout.MemorySpout', 2) })), REFUSED);
    assert.deepEqual(found(crawl({ spout: spout('solr.persistence.SolrSpout', 2) }, '3.1.0')), REFUSED);
    assert.deepEqual(
      found(crawl({ ...crawlWith('solr.status.routing.shards: 2'), spout: spout('solr.persistence.SolrSpout', 2) })),
      [],
    );
    assert.deepEqual(withConfig('urlfrontier.address: ["a:1", "b:1"]'), REFUSED);
  });

  it("take the shards from the index's script, all of which one task reads", () => {
    const files = {
      'ES_IndexInit.sh': `curl -XPUT $H/metrics -d '{"number_of_shards": 1}'\ncurl -XPUT $H/status -d '{"number_of_shards": 6}'`,
    };
    const on = (tasks) => found(crawl({ files, spout: spout('elasticsearch.persistence.AggregationSpout', tasks) }, '1.18'));
    assert.deepEqual([on(1), on(6), on(8)], [[], [], ['warning spout-tasks-unlike-shards']]);
  });

  it("are evened out by the workers, and never by a sharded spout's tasks", () => {
    const config = `topology.workers: 3\ntopology.kryo.register: [${NEW}.Metadata, ${NEW}.persistence.Status]`;
    const uneven = crawl({ ...crawlWith(config), spout: spout('opensearch.persistence.AggregationSpout', 10) });
    const titles = shown(uneven).flatMap((finding) => offers(finding, 1).map(({ title }) => title));
    assert.ok(titles.length > 0 && titles.every((title) => /workers/.test(title)), titles.join('; '));
  });

  it('are planned by threads, and not by executors', () => {
    const [{ topologies, context }] = crawl({ config: AGENT, settings: 'latencies:\n  enrich: 1000' }).analyses;
    const plan = planFor(topologies[0], context, { target: 200 });
    const changes = plan.changes.map(({ setting, value }) => `${setting.name} ${value}`);
    assert.ok(changes.includes('fetcher.threads.number 267') && !changes.some((change) => change.startsWith('parallelism')));
    assert.deepEqual([plan.before.throughput, plan.after.throughput], [10, 267]);
    assert.ok(plan.after.pending >= 267);
    assert.ok(rolloutOf(plan, context).redeploy.includes('fetcher.threads.number changes'));
  });

  it("count the fetcher's threads against the timeout", () => {
    const on = (threads) =>
      found(crawl({ ...crawlWith(`fetcher.threads.number: ${threads}`), settings: 'latencies:\n  enrich: 1000' }));
    assert.deepEqual([on(10), on(100)], [['warning pending-outlasts-timeout'], []]);
  });
});

describe('the crawler template', () => {
  for (const version of ['1.18', '3.4.0', '4.0.0']) {
    it(`passes our checks on StormCrawler ${version}`, () => {
      const build = { 'pom.xml': pomOf(version) };
      const { text } = templatesAt(join(ROOT, 'new.flux'), project(build).workspace).find(({ name }) => name === 'crawler');
      assert.deepEqual(found(project({ 'new.flux': withDefaults(text), ...build })), []);
    });
  }
});

describe('a working crawl', () => {
  it("may keep a copy of the jar's defaults beside it", () =>
    assert.deepEqual(found(crawl({ files: { 'crawler-default.yaml': 'config:\n  topology.workers: many\n' } })), []));

  it('may give a spout of seeds a scheme with a status field, before 1.13', () => {
    const injector = {
      top: `${WITH_DEFAULTS}\ncomponents:\n  - id: scheme\n    ${className('util.StringTabScheme')}\n    constructorArgs: [DISCOVERED]`,
      spout: `${className('spout.FileSpout')}\nconstructorArgs: [".", seeds.txt, ref: scheme]`,
      bolt: className('persistence.StdOutStatusUpdater'),
      bolts: undefined,
      streams: undefined,
    };
    assert.deepEqual(found(crawl(injector, '1.10')), []);
  });
});
