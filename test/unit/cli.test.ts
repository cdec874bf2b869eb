import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { filesOf, topologyText } from '../support/examples';
import { folderWith, stormFlux } from '../support/folder';

const misspelt = topologyText({ bolt: 'paralelism: 4' });

describe('storm-flux check', () => {
  it('prints JSON counted from 1, and exits 1 on an error', () => {
    const { status, stdout } = stormFlux(folderWith({ 'a.yaml': misspelt }), 'check', '--format', 'json', 'a.yaml');
    const message = '"paralelism" is not a key of a bolt. Did you mean "parallelism"?';
    assert.deepEqual(JSON.parse(stdout), [
      { file: 'a.yaml', line: 10, column: 5, endLine: 10, endColumn: 15, severity: 'error', rule: 'unknown-key', message },
    ]);
    assert.equal(status, 1);
  });

  it('walks folders, without what is ignored or built', () => {
    const folder = folderWith({
      'a/b.flux': topologyText(),
      'pom.xml': '',
      'target/c.yaml': misspelt,
      '.gitignore': 'old/',
      'old/d.yaml': misspelt,
      'e.yml': 'a: [',
    });
    const { status, stdout } = stormFlux(folder, 'check', '.');
    assert.deepEqual([status, stdout], [0, 'No findings in 1 file.\n']);
  });

  it('lets flags override the profile, and the profile the rest', () => {
    const folder = folderWith(
      filesOf({ config: 'topology.workers: 2', settings: 'machines: 2\nprofiles:\n  dev: {}\n  prod: { machines: 3 }' }),
    );
    assert.match(stormFlux(folder, 'check', '.', '--profile', 'dev').stdout, /No findings/);
    assert.match(stormFlux(folder, 'check', '.', '--profile', 'prod').stdout, /2 workers on 3 machines/);
    assert.match(stormFlux(folder, 'check', '.', '--profile', 'prod', '--machines', '4').stdout, /2 workers on 4 machines/);
  });

  const refusals = [
    [['check', 'gone.yaml'], /no file or folder gone.yaml/],
    [['check', '.', '--machine', '2'], /Did you mean --machines\?/],
    [['check', '.', '--partitions', 'orders'], /takes TOPIC=N/],
    [['check', '.', '--filter', 'gone.properties'], /no file gone.properties/],
    [['check', '.', '--profile', 'qa'], /has no profile "qa"/],
    [['check', 'bad/a.yaml'], /\.storm-flux\.yaml:1:11: machines must be a whole number/],
    [['chek'], /Did you mean "check"\?/],
  ];
  for (const [args, message] of refusals) {
    it(`exits 2 in plain words on: ${args.join(' ')}`, () => {
      const files = args.includes('bad/a.yaml')
        ? { 'bad/a.yaml': misspelt, 'bad/.storm-flux.yaml': 'machines: many' }
        : { 'a.yaml': misspelt };
      const { status, stderr } = stormFlux(folderWith(files), ...args);
      assert.match(stderr, message);
      assert.deepEqual([status, stderr.split('\n').length], [2, 2]);
    });
  }

  it('names UTF-16 as the cause', () => {
    const folder = folderWith({ 'a.yaml': Buffer.from(`\uFEFF${topologyText()}`, 'utf16le') });
    assert.match(stormFlux(folder, 'check', 'a.yaml').stdout, /a.yaml:1:1: error: This file is saved as UTF-16/);
  });
});

describe('storm-flux check --fix', () => {
  const text = (grouping, key) => `\uFEFF# é🚀\n${topologyText({ grouping, config: `${key}: 1` })}`.replaceAll('\n', '\r\n');

  it('applies only safe fixes, and keeps the mark, line ends, mode and link', () => {
    const folder = folderWith({ 'real.txt': text('type: shuffle', 'topology.worker') });
    chmodSync(join(folder, 'real.txt'), 0o640);
    symlinkSync('real.txt', join(folder, 'a.yaml'));
    assert.equal(stormFlux(folder, 'check', '--fix', 'a.yaml').status, 0);
    assert.equal(readFileSync(join(folder, 'real.txt'), 'utf8'), text('type: SHUFFLE', 'topology.worker'));
    assert.deepEqual(
      [statSync(join(folder, 'real.txt')).mode & 0o777, lstatSync(join(folder, 'a.yaml')).isSymbolicLink()],
      [0o640, true],
    );

    stormFlux(folder, 'check', '--unsafe-fixes', 'a.yaml');
    assert.equal(readFileSync(join(folder, 'real.txt'), 'utf8'), text('type: SHUFFLE', 'topology.workers'));
  });

  it('keeps the bytes of a Latin-1 properties file', () => {
    const properties = (workers) => Buffer.from(`# Größe\nw=${workers}\n`, 'latin1');
    const folder = folderWith({ 'a.yaml': topologyText({ config: 'topology.workers: ${w}' }), 'prod.env': properties(9) });
    stormFlux(folder, 'check', '--unsafe-fixes', '--filter', 'prod.env', 'a.yaml');
    assert.deepEqual(readFileSync(join(folder, 'prod.env')), properties(2));
  });

  it('keeps every other byte of a file that is not UTF-8', () => {
    const bytes = (type) => Buffer.from(`# Größe\n${topologyText({ grouping: `type: ${type}` })}`, 'latin1');
    const folder = folderWith({ 'a.yaml': bytes('shuffle') });
    assert.match(stormFlux(folder, 'check', '--fix', 'a.yaml').stderr, /^Wrote a.yaml$/m);
    assert.deepEqual(readFileSync(join(folder, 'a.yaml')), bytes('SHUFFLE'));
  });
});
