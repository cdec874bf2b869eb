import assert from 'node:assert/strict';
import { join } from 'node:path';
import { parse } from 'yaml';
import { publishedJars } from '../../scripts/published-jars';
import { withDefaults } from '../../server/src/features/completion/place';
import { templatesAt } from '../../server/src/features/completion/templates';
import { classSetOf } from '../../server/src/frameworks/stormcrawler/class-set';
import { COMPONENTS } from '../../server/src/frameworks/stormcrawler/data/components';
import { HELPERS } from '../../server/src/frameworks/stormcrawler/data/helpers';
import { keySetOf } from '../../server/src/frameworks/stormcrawler/key-set';
import { mayBe, OLD_PACKAGE, releaseNamed } from '../../server/src/frameworks/stormcrawler/release';
import { openJar } from '../../server/src/host/classpath/jar';
import { readClassFile } from '../../server/src/java/class-file';
import { KeyCatalogue } from '../../server/src/model/catalogue';
import { folderWith, stormFlux } from '../support/folder';
import { project, ROOT } from '../support/project';
import { declaredStreams } from './judge';

const release = releaseNamed('1.18');
const coordinates = ['core', 'elasticsearch', 'warc'].map((name) => `${OLD_PACKAGE}:storm-crawler-${name}:1.18`);
/** The modules whose jars are not read here. */
const ELSEWHERE = /^(?:aws|cloudsearch|s3|solr|sql|tika|urlfrontier)\.|^parser\.(?!emit)/;

describe("the data on StormCrawler 1.18, beside that release's jars", function () {
  this.timeout(120_000);
  const keys = new KeyCatalogue([keySetOf(release)]);
  const living = Object.keys(keySetOf(release).keys).filter((key) => keys.erasOn(key, undefined).length > 0);
  let paths: string[];
  let defaults: Record<string, unknown>;
  const classes = new Map<string, Buffer>();

  before(async () => {
    paths = publishedJars(coordinates);
    const jars = await Promise.all(paths.map(openJar));
    for (const jar of jars)
      for (const file of jar.names())
        if (file.endsWith('.class')) classes.set(file.slice(OLD_PACKAGE.length + 1, -6).replaceAll('/', '.'), jar.read(file));
    defaults = parse(jars[0].read('crawler-default.yaml').toString()).config;
  });

  it('has the keys and values of crawler-default.yaml', () => {
    const ours = [...keySetOf(release).inResources].map((key) => [key, keys.defaultOf(key, undefined)]);
    // The build adds the version to this one, and the data leaves it out.
    assert.deepEqual(Object.fromEntries(ours), { ...defaults, 'http.agent.description': 'built with StormCrawler' });
  });

  it('has each key that the classes read, with the type that they read it as', () => {
    const reads = [...classes.values()].flatMap((data) => readClassFile(data).configReads());
    const kinds = { integer: 'number', long: 'number', className: 'string' };
    assert.ok(reads.length > 80);
    // The name of a file looks like a key to the reader of classes.
    for (const { key, checks } of reads.filter(({ key }) => !/^topology\.|\.(?:json|yaml)$/.test(key))) {
      const [kind] = keys.erasOn(key, undefined).map((era) => era.checks[0].kind);
      assert.ok(kind, key);
      if (checks[0]) assert.equal(kinds[kind] ?? kind, checks[0].kind, key);
    }
  });

  it('has no key that the jars lack', () => {
    const text = Buffer.concat([...classes.values()]).toString('latin1');
    // The kind of connection is put into a key when it is read.
    const isThere = (key) => key in defaults || text.includes(key.replace(/^es\.\w+\./, '.'));
    assert.deepEqual(
      living.filter((key) => !ELSEWHERE.test(key) && !isThere(key)),
      [],
    );
  });

  it('has the classes that the jars have, and doubts none of theirs', () => {
    const spans = [...Object.entries(COMPONENTS).map(([name, { lines }]) => [name, lines]), ...Object.entries(HELPERS)];
    for (const [name, lines] of spans.filter(([name]) => !ELSEWHERE.test(name)))
      assert.equal(mayBe(release, lines), classes.has(name), name);
    assert.deepEqual(
      [...classes.keys()].filter((name) => !name.includes('$') && classSetOf(release).absenceOf(`${OLD_PACKAGE}.${name}`)),
      [],
    );
  });

  it('has the streams that its spouts and bolts declare in a JVM', async () => {
    const names = Object.keys(COMPONENTS).filter((name) => classes.has(name) && COMPONENTS[name].outputs);
    const real = Object.entries(
      await declaredStreams(
        '1.2',
        paths,
        names.map((name) => `${OLD_PACKAGE}.${name}`),
      ),
    );
    for (const [name, streams] of real)
      assert.deepEqual(Object.fromEntries(classSetOf(release).outputsOf(name, [])), streams, name);
    console.log(`      ${real.length} of ${names.length} run`);
    assert.ok(real.length >= names.length / 2);
  });

  it('has a template that binds to them', () => {
    const settings = { '.storm-flux.yaml': 'stormVersion: 1.2.3' };
    const { text } = templatesAt(join(ROOT, 'new.flux'), project(settings).workspace).find(({ name }) => name === 'crawler');
    const folder = folderWith({ 'new.flux': withDefaults(text), ...settings });
    const { stdout } = stormFlux(
      folder,
      'check',
      'new.flux',
      '--format',
      'json',
      ...paths.flatMap((jar) => ['--classpath', jar]),
    );
    assert.deepEqual(
      JSON.parse(stdout).filter(({ severity }) => severity !== 'hint'),
      [],
    );
  });
});
