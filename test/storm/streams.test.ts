import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedJars } from '../../scripts/published-jars';
import { jarsOf } from '../../scripts/signatures/selection';
import { Classpaths } from '../../server/src/host/classpath/classpaths';
import { Disk } from '../../server/src/host/disk';
import { openJar } from '../../server/src/host/classpath/jar';
import { hierarchyOf } from '../../server/src/java/bindings';
import { streamsOf } from '../../server/src/java/interpreter';
import { canBe } from '../../server/src/java/roles';
import { ABSTRACT, has, PUBLIC } from '../../server/src/model/classes';
import { CORPUS } from '../support/corpus';
import { folderWith, stormFlux } from '../support/folder';
import { declaredStreams, type Line } from './judge';

const CRAWLER = ['core', 'elasticsearch'].map((name) => `com.digitalpebble.stormcrawler:storm-crawler-${name}:1.18`);

describe('the streams that we read from real jars', () => {
  const sets: [string, Line, string, string[]][] = [
    ['StormCrawler 1.18', '1.2', '1.2.4', CRAWLER],
    ['Storm 1.2.4', '1.2', '1.2.4', jarsOf('1.2.4').filter((jar) => !jar.includes('flux-core'))],
    ['Storm 2.8.4', '2.8', '2.8.4', jarsOf('2.8.4')],
  ];
  for (const [title, line, release, coordinates] of sets) {
    it(`are those that the spouts and bolts of ${title} declare in a JVM`, async () => {
      const jars = publishedJars(coordinates);
      const classpaths = Classpaths.of(new Disk());
      const origin = { setting: jars, folders: [], isTest: false };
      classpaths.get(origin);
      await classpaths.indexed();
      const hierarchy = hierarchyOf(classpaths.get(origin), release);
      const components = (await Promise.all(jars.map(openJar)))
        .flatMap((jar) => [...jar.names()].filter((file) => file.endsWith('.class') && !/\/shade\/|\$\d|__/.test(file)))
        .map((file) => file.slice(0, -'.class'.length).replaceAll('/', '.'))
        .filter((type) => canBe('spout', { type, exact: true }, hierarchy) || canBe('bolt', { type, exact: true }, hierarchy))
        .filter((type) => has(hierarchy.find(type), PUBLIC) && !has(hierarchy.find(type), ABSTRACT));
      const read = new Map(
        components.map((type) => [type, streamsOf(type, hierarchy)] as const).filter(([, streams]) => streams),
      );
      const withFields = [...read.values()].filter((streams) => [...streams.values()].every(Boolean));
      const real = Object.entries(await declaredStreams(line, jars, [...read.keys()]));
      for (const [type, streams] of real) {
        const ours = [...read.get(type)].map(([stream, fields]) => [stream, fields ?? streams[stream]]);
        assert.deepEqual(Object.fromEntries(ours), streams, type);
      }
      console.log(
        `      ${components.length} spouts and bolts; streams read for ${read.size}, with all fields for ${withFields.length}; ${real.length} run`,
      );
      assert.ok(real.length >= read.size / 3 && read.size > components.length / 3);
    }).timeout(120_000);
  }
});

describe("StormCrawler's own topologies, with its jars", () => {
  for (const module of ['.', join('external', 'elasticsearch')]) {
    const source = join(CORPUS, 'apache+stormcrawler', '1.18', module, 'archetype/src/main/resources/archetype-resources');
    const check = (change = (text) => text) => {
      const files = readdirSync(source).map((name) => [name, change(readFileSync(join(source, name), 'utf8'))]);
      const classpath = publishedJars(CRAWLER).flatMap((jar) => ['--classpath', jar]);
      const { stdout } = stormFlux(
        folderWith(Object.fromEntries(files)),
        'check',
        '.',
        '--format',
        'json',
        '--storm-version',
        '1.2.3',
        ...classpath,
      );
      return JSON.parse(stdout).filter(({ severity, rule }) => severity === 'error' || /class|overload|include-not/.test(rule));
    };

    it(`get no error in ${module}, and find crawler-default.yaml`, () => {
      assert.deepEqual(check(), []);
    }).timeout(120_000);

    it(`get one for a misspelt stream in ${module}`, () => {
      const findings = check((text) => text.replace(/(from: "fetcher"\s+to: "status"[^]*?streamId: )"status"/, '$1"statuz"'));
      assert.deepEqual(
        findings.map(({ message }) => message),
        ['"fetcher" does not declare the stream "statuz". It declares "status" and "default".'],
      );
    });
  }
});
