import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { readCommandLine } from '../../server/src/cli/options';
import { topologyText } from '../support/examples';
import { COMMAND, folderWith } from '../support/folder';
import { fixtures, JAR } from './java/support';

describe('output that cannot be written', () => {
  const inShell = (script) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, COMMAND], {
      cwd: folderWith({ 't.yaml': topologyText() }),
      encoding: 'utf8',
    });

  for (const [where, script, cause] of [
    ['a full disk', '"$@" resolve t.yaml >/dev/full', 'no space left on device'],
    ['a disk that fills on the way', 'ulimit -f 1; "$@" --help >out', 'file too large'],
  ]) {
    (existsSync('/dev/full') ? it : it.skip)(`fails in words on ${where}`, () => {
      const { status, stderr } = inShell(script);
      assert.deepEqual([status, stderr], [2, `storm-flux: The output could not be written: ${cause}.\n`]);
    });
  }

  it('neither stops the fixes nor hides an error when the reader leaves', async () => {
    const text = topologyText({ bolt: 'parallelism: 2\nparallelism: 2', grouping: 'type: NO_SUCH_TYPE_AT_ALL' });
    const folder = folderWith({ 'a.yaml': text, 'b.yaml': text });
    const child = spawn(process.execPath, [COMMAND, 'check', '.', '--fix'], { cwd: folder });
    child.stdout.destroy();
    child.stderr.destroy();
    assert.deepEqual(await once(child, 'exit'), [1, null]);
    for (const name of ['a.yaml', 'b.yaml'])
      assert.equal(readFileSync(join(folder, name), 'utf8').match(/parallelism/g).length, 1);
  });
});

describe('the code cache', () => {
  it('is replaced when it is damaged, and only then', () => {
    const folder = folderWith({ 't.yaml': topologyText() });
    cpSync(dirname(COMMAND), folder, { recursive: true, filter: (path) => !path.includes('.cache') });
    const check = () => spawnSync(process.execPath, ['storm-flux.js', 'check', 't.yaml'], { cwd: folder }).status;
    check();
    const [cache] = globSync('.cache/*/*', { cwd: folder }).map((name) => join(folder, name));
    const damaged = readFileSync(cache).fill(0xff, 200, 200_000);
    writeFileSync(cache, damaged);
    assert.equal(check(), 0);
    assert.ok(!readFileSync(cache).equals(damaged));
    const { ino } = statSync(cache);
    assert.deepEqual([check(), statSync(cache).ino], [0, ino]);
  });
});

describe('a flag that takes a list', () => {
  const folder = folderWith({
    'n=1': '',
    topology: '',
    'conf/t.yaml': '',
    'lib/shop.jar': JAR,
    ...fixtures('classes', 'app/out'),
  });
  const at = (name) => join(folder, name);
  const read = (flag, ...args) => {
    const { values, paths } = readCommandLine([`--${flag}`, ...args], { pin: { type: 'string', multiple: true } });
    return [values[flag], paths];
  };

  it('takes each word that has the form of its values', () => {
    const lists = {
      latency: ['a=1', 'b=2.5'],
      partitions: ['orders=8', 'acme.returns=2'],
      pin: ['a', 'b'],
      classpath: ['a.jar', `b.jar${delimiter}c`, at('lib/*'), 'target/classes', at('app/out')],
    };
    for (const [flag, values] of Object.entries(lists)) assert.deepEqual(read(flag, ...values, 't.yaml'), [values, ['t.yaml']]);
    assert.throws(() => read('latency', 'a=1', 'b=slow', 't.yaml'), /--latency must be a number above 0, not "slow"/);
  });

  it('leaves the paths', () => {
    const paths = [
      ['latency', 'a=1', [at('n=1'), 'env=prod.yaml', 'env=prod/*', '.']],
      ['pin', 'a', [at('topology'), 'missing.flux']],
      ['classpath', 'a.jar', [at('app'), at('conf'), at('conf/*'), 'HEAD']],
    ];
    for (const [flag, value, words] of paths)
      for (const word of words) assert.deepEqual(read(flag, value, word, 'x.yaml'), [[value], [word, 'x.yaml']]);
    assert.deepEqual(read('pin', 'a', '--', 'b'), [['a'], ['b']]);
    assert.deepEqual(read('classpath', 'a.jar', at('app/out')), [['a.jar'], [at('app/out')]]);
  });
});
