import assert from 'node:assert/strict';
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Disk } from '../../../server/src/host/disk';
import { Workspace } from '../../../server/src/host/workspace';
import { findingsFor } from '../../../server/src/lint/run';
import { CLASS_STATUS, JAR_TEXT } from '../../../server/src/lsp/java-protocol';
import { rules } from '../../../server/src/rules/registry';
import { startEditor } from '../../support/editor';
import { topologyText } from '../../support/examples';
import { folderWith, stormFlux } from '../../support/folder';
import { analysesOf } from '../../../server/src/project/analyses';
import { fixtures, JAR, reading, reported } from './support';

const WRONG = topologyText({ bolt: 'className: shop.PriceBolt\nconstructorArgs: [5]' });
const INCLUDE = 'includes: [{ resource: true, file: /shop-defaults.yaml }]';

const named = (artifact, version = '1') =>
  `<groupId>a.b</groupId><artifactId>${artifact}</artifactId>${version && `<version>${version}</version>`}`;
const pom = (artifact, body = '') => `<project>${named(artifact)}${body}</project>`;
const needs = (artifact, version = '1', more = '') =>
  `<dependencies><dependency>${named(artifact, version)}${more}</dependency></dependencies>`;
const installed = (artifact, body = '') => ({ [`m2/a/b/${artifact}/1/${artifact}-1.pom`]: pom(artifact, body) });
const SHOP = { 'm2/a/b/shop/1/shop-1.jar': JAR };

/** What is reported of app/topology.yaml. The local Maven repository is m2. */
async function check(files, prepare = (folder: string): unknown => folder) {
  const folder = folderWith({ 'app/topology.yaml': WRONG, ...files });
  prepare(folder);
  const before = process.env.MAVEN_OPTS ?? '';
  process.env.MAVEN_OPTS = `-Dmaven.repo.local="${join(folder, 'm2')}"`;
  const workspace = new Workspace({ disk: new Disk(), folders: [folder] });
  const path = join(folder, 'app', 'topology.yaml');
  await workspace.indexClasses([path]).finally(() => (process.env.MAVEN_OPTS = before));
  return reported({ findings: findingsFor(path, analysesOf(path, workspace)) });
}

const touch = (name) => (folder) => utimesSync(join(folder, name), new Date(), new Date(Date.now() + 60_000));

describe('finding classes', () => {
  const app = (body = '') => ({ 'app/pom.xml': pom('app', body) });
  const built = { ...app(), ...fixtures('src', 'app/src/main/java'), ...fixtures('classes', 'app/target/classes') };
  const managed = `<properties><v>1</v></properties><dependencyManagement>${needs('shop', '${v}')}</dependencyManagement>`;
  const places = {
    'target/classes': built,
    'build/classes': { 'app/build.gradle': '', ...fixtures('classes', 'app/build/classes/java/main') },
    'the packaged jar': { ...app(), 'app/target/app-1.jar': JAR },
    'a dependency': { ...app(needs('shop')), ...SHOP },
    'a dependency of Gradle': { 'app/build.gradle': 'def v = "1"\ndependencies {\n  implementation "a.b:shop:$v"\n}', ...SHOP },
    'a transitive dependency': { ...app(needs('lib')), ...installed('lib', needs('shop')), ...SHOP },
    "a version in the parent's POM": {
      'pom.xml': pom('all', managed),
      ...app(`<parent>${named('all')}</parent>${needs('shop', '')}`),
      ...SHOP,
    },
    'a version in an imported POM': {
      ...app(`<dependencyManagement>${needs('bom', '1', '<scope>import</scope>')}</dependencyManagement>${needs('shop', '')}`),
      ...installed('bom', managed),
      ...SHOP,
    },
    'another module': {
      'pom.xml': pom('all', '<modules><module>app</module><module>shop</module></modules>'),
      'shop/pom.xml': pom('shop'),
      ...app(needs('shop')),
      ...fixtures('classes', 'shop/target/classes'),
    },
    'a folder of jars in the settings': { '.storm-flux.yaml': 'classpath: [lib/*]', 'lib/shop.jar': JAR },
  };
  for (const [place, files] of Object.entries(places)) {
    it(`reads ${place}`, async () => assert.match((await check(files)).join(), /^error: PriceBolt has no constructor/));
  }

  const exclusion = `<exclusions><exclusion>${named('shop', '')}</exclusion></exclusions>`;
  const unseen = {
    "a test's dependency": { ...app(needs('shop', '1', '<scope>test</scope>')), ...SHOP },
    'an excluded one': { ...app(needs('lib', '1', exclusion)), ...installed('lib', needs('shop')), ...SHOP },
    'a POM that is its own parent': {
      'pom.xml': pom('app', `<parent>${named('app')}</parent>`),
      ...app(`<parent>${named('app')}</parent>`),
    },
    'a half-typed POM': { 'app/pom.xml': '<project><dependencies' },
  };
  for (const [place, files] of Object.entries(unseen)) {
    it(`finds nothing in ${place}`, async () => assert.deepEqual(await check(files), []));
  }

  it('does not judge by a class that is older than its source, nor by its copy in a jar', async () => {
    const files = { ...built, 'app/target/app-1.jar': JAR };
    assert.deepEqual(await check(files, touch('app/src/main/java/shop/PriceBolt.java')), []);
  });

  it('does not judge by a packaged jar that is older than the POM', async () => {
    assert.deepEqual(await check(places['the packaged jar'], touch('app/pom.xml')), []);
  });

  it('does not trust a stream name that was copied from a source that has changed', async () => {
    const text = topologyText({ bolt: 'className: shop.PriceBolt', ...reading('type: SHUFFLE, streamId: returns') });
    const files = { ...built, 'app/topology.yaml': text };
    assert.match((await check(files)).join(), /does not declare the stream/);
    assert.deepEqual(await check(files, touch('app/src/main/java/shop/Names.java')), []);
  });

  const damaged = {
    'a half-written jar': { 'app/target/app-1.jar': JAR.subarray(0, JAR.length / 2) },
    'an empty jar': { 'app/target/app-1.jar': '' },
    'a jar with damaged entries': { 'app/target/app-1.jar': Buffer.from(JAR).fill(7, 0, JAR.indexOf('PK\x01\x02')) },
    'a damaged class': { 'app/target/classes/shop/PriceBolt.class': 'no class' },
  };
  for (const [what, files] of Object.entries(damaged)) {
    it(`says once that it cannot read ${what}`, async () => {
      assert.match((await check({ ...app(), ...files })).join('\n'), /^info: .*(?:is damaged|cannot be read).*$/);
    });
  }

  it('finds a damaged class with every other rule turned off', async () => {
    const off = rules.flatMap(({ name }) => (name === 'unreadable-classpath' ? [] : `  ${name}: "off"\n`));
    const files = { ...app(), ...damaged['a damaged class'], '.storm-flux.yaml': `rules:\n${off.join('')}` };
    assert.match((await check(files)).join('\n'), /^info: .*PriceBolt.class .* cannot be read/);
  });
});

describe('jars', () => {
  it('are awaited by the commands, which never edit a file in one', () => {
    const folder = folderWith({ 'topology.yaml': `${INCLUDE}\n${WRONG}`, 'shop.jar': JAR });
    const { status, stdout } = stormFlux(folder, 'check', '.', '--classpath', 'shop.jar', '--unsafe-fixes');
    assert.equal(status, 1);
    assert.match(stdout, /shop\.jar!.shop-defaults\.yaml[^]*PriceBolt has no constructor/);
    assert.match(stormFlux(folder, 'resolve', 'topology.yaml', '--classpath', 'shop.jar').stdout, /topology.workers: 2/);
  });

  it('are followed through a rebuild in the editor, which opens their files and the sources', async () => {
    const text = topologyText({
      top: INCLUDE,
      bolt: 'className: shop.PriceBolt\nconfigMethods: [{ name: withRate, args: [a, b] }]',
    });
    const editor = await startEditor({
      'topology.yaml': text,
      'pom.xml': pom('app'),
      ...fixtures('src', 'src/main/java'),
      'target/app-1.jar': 'PK',
    });
    try {
      const unchecked = async () =>
        (await editor.request(CLASS_STATUS, editor.uriOf('topology.yaml'))).unchecked.map(({ name }) => name);
      const definition = async (word) =>
        (await editor.request('textDocument/definition', editor.at('topology.yaml', word, 2)))[0];
      await editor.open('topology.yaml');
      await editor.shows('topology.yaml', ['unreadable-classpath']);
      assert.deepEqual(await unchecked(), ['com.acme.OrderSpout', 'shop.PriceBolt']);

      writeFileSync(join(editor.folder, 'target', 'app-1.jar'), JAR);
      await editor.shows('topology.yaml', ['unbound-call']);
      assert.deepEqual(await unchecked(), ['com.acme.OrderSpout']);
      assert.match(await editor.request(JAR_TEXT, (await definition('/shop-defaults')).uri), /topology.workers: 2/);

      await editor.open('topology.yaml', text.replace('[a, b]', '[a, 2]'));
      const lineAt = async (word) => {
        const { uri, range } = await definition(word);
        return editor.textOf(uri).split('\n')[range.start.line].slice(range.start.character).trim();
      };
      assert.equal(await lineAt('shop.PriceBolt'), 'PriceBolt extends BaseBolt {');
      assert.equal(await lineAt('withRate'), 'withRate(String currency, double rate) {}');
    } finally {
      await editor.stop();
    }
  });
});
