import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CORPUS, corpusTopologies, SHARED } from './support/corpus';
import { REPOSITORY, stormFlux } from './support/folder';

describe('the acceptance cases', () => {
  for (const cases of ['tuning.cases', 'storm.cases', 'projects.cases']) {
    it(cases, () => {
      const folder = join(SHARED, 'acceptance');
      const { status, stdout } = spawnSync(process.execPath, [join(folder, 'run.mjs'), join(folder, cases)], {
        cwd: REPOSITORY,
        encoding: 'utf8',
      });
      assert.equal(status, 0, stdout);
    }).timeout(120_000);
  }
});

describe('the corpus', () => {
  /** Files that Storm refuses, and the errors that they may get. */
  const FAILING = [
    [/invalid-existing-topology/, 'source-beside-graph'],
    [/bad_(?:hbase|shell_test)/, 'unbound-call'],
    // Storm's test only builds it; LogInfoBolt declares no stream, so Nimbus refuses it.
    [/diamond-topology/, 'undeclared-output'],
    // Its own properties give a 30 s tumbling window a 30 s timeout.
    [/master.*profiler/, 'window-exceeds-timeout'],
  ];
  const errorsIn = (...args) =>
    JSON.parse(stormFlux(CORPUS, 'check', '--format', 'json', ...args).stdout).filter(({ severity }) => severity === 'error');
  const unexpected = ({ file, rule }) => !FAILING.some(([pattern, allowed]) => pattern.test(file) && rule === allowed);

  it('gets no error with nothing known, but for the files that fail', () => {
    const errors = errorsIn('.');
    assert.deepEqual(errors.filter(unexpected), []);
    assert.ok(errors.length > 0);
  });

  for (const { name, version, filter } of corpusTopologies()) {
    it(`${name} on Storm ${version}`, () => {
      assert.deepEqual(
        errorsIn(name, '--storm-version', version, ...(filter ? ['--filter', filter] : [])).filter(unexpected),
        [],
      );
    });
  }
});
