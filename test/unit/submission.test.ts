import assert from 'node:assert/strict';
import { join } from 'node:path';
import { filesOf } from '../support/examples';
import { folderWith, stormFlux } from '../support/folder';
import { project } from '../support/project';
import { FIXTURES } from './java/support';

const CLASSES = `classpath: [${JSON.stringify(join(FIXTURES, 'classes'))}]`;
const AS_IS = 'submittedAsIs: [topology.yaml]';

function errorsOf({ version = '2.8.4', settings = '', ...example }, ...declared) {
  const files = filesOf({
    spout: 'className: org.apache.storm.testing.TestWordSpout',
    bolt: 'className: shop.PriceBolt',
    ...example,
    settings: [`stormVersion: ${version}`, settings, ...declared].join('\n'),
  });
  return project(files)
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ rule }) => rule);
}

describe('a topology that is submitted as it is', () => {
  const faults: [string, object, string][] = [
    ['a missing file', { top: 'includes: [file: absent.yaml]' }, 'include-not-found'],
    ['a missing resource', { top: 'includes: [{ file: /absent.yaml, resource: true }]' }, 'include-not-found'],
    ['a missing class', { bolt: 'className: shop.Absent' }, 'unknown-class'],
    ['a missing class for Kryo', { config: 'topology.kryo.register: [shop.Absent]' }, 'unknown-class'],
    ['a placeholder in a comment, with no filter', { top: '# ${x}' }, 'missing-property'],
    ['an unfilled number', { version: '1.2.4', config: 'topology.workers: ${x}' }, 'missing-property'],
    ['an unset variable', { settings: 'envFilter: true', config: 'topology.workers: ${ENV-NO_SUCH}' }, 'missing-property'],
    ['no keys', { instead: ['topology.yaml', '# nothing yet\n'] }, 'syntax-error'],
    ['no graph', { instead: ['topology.yaml', 'name: orders\n'] }, 'no-spout'],
  ];
  for (const [name, example, rule] of faults) {
    it(`gets an error for ${name}, which is otherwise unknown`, () => {
      assert.deepEqual(errorsOf(example, CLASSES, AS_IS), [rule]);
      assert.deepEqual(errorsOf(example, CLASSES), []);
    });
  }

  const harmless: [string, object][] = [
    ['unfilled text before Storm 2.2', { version: '2.1.0', config: 'acme.host: "${x}"' }],
    ['an unset variable in text', { settings: 'envFilter: true', config: 'acme.host: ${ENV-NO_SUCH}' }],
    ['a filter that cannot be read', { settings: 'filter: absent.properties', config: 'topology.workers: ${x}' }],
    ['a class of the JDK', { top: 'components: [{ id: a, className: java.util.zip.CRC32 }]' }],
    ['a class that Kryo may skip', { config: 'topology.kryo.register: [a.B]\ntopology.skip.missing.kryo.registrations: true' }],
  ];
  for (const [name, example] of harmless)
    it(`gets no error for ${name}`, () => assert.deepEqual(errorsOf(example, CLASSES, AS_IS), []));

  it('may have any class unless its whole classpath is named and can be read', () => {
    const example = { bolt: 'className: shop.Absent' };
    assert.deepEqual(errorsOf(example, AS_IS), []);
    assert.deepEqual(errorsOf(example, AS_IS, CLASSES.replace('[', '[not-built, ')), []);
  });

  it('is found by the command even when it is empty', () => {
    const { status, stdout } = stormFlux(folderWith({ 'topology.yaml': '', '.storm-flux.yaml': AS_IS }), 'check', '.');
    assert.equal(status, 1);
    assert.match(stdout, /topology\.yaml is empty/);
  });
});
