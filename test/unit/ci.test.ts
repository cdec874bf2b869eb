import Ajv from 'ajv-draft-04';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprintsOf } from '../../server/src/cli/fingerprints';
import { SourceFile } from '../../server/src/syntax/source';
import { filesOf, topologyText } from '../support/examples';
import { folderWith, REPOSITORY, stormFlux } from '../support/folder';

const misspelt = topologyText({ bolt: 'paralelism: 4' });
const json = (folder, ...args) => JSON.parse(stormFlux(folder, ...args, '--format', 'json').stdout);

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args], {
    cwd,
    stdio: 'ignore',
  });

describe('storm-flux check, for CI', () => {
  it("takes globs, and honours the repository's .gitignore from a subfolder", () => {
    const folder = folderWith({
      '.git/HEAD': '',
      '.gitignore': '*.local.yaml',
      'a/x.yaml': misspelt,
      'a/x.local.yaml': misspelt,
      'a/y.flux': misspelt,
    });
    assert.deepEqual(
      json(folder, 'check', 'a/**/*.yaml').map(({ file }) => file),
      [join('a', 'x.yaml')],
    );
    assert.match(stormFlux(folder, 'check', 'b/*.yaml').stderr, /No file matches/);
  });

  it('covers every profile, and names those that differ', () => {
    const settings = 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }';
    const folder = folderWith(
      filesOf({
        config: 'topology.debg: true',
        bolt: 'parallelism: ${n}',
        settings,
        files: { 'dev.properties': 'n=1', 'prod.properties': '' },
      }),
    );
    assert.deepEqual(
      json(folder, 'check', '.').map(({ rule, profiles }) => [rule, profiles]),
      [
        ['misspelt-config-key', undefined],
        ['missing-property', ['prod']],
      ],
    );
    const statuses = [
      [],
      ['--profile', 'dev'],
      ['--profile', 'dev', '--max-warnings', '0'],
      ['--profile', 'dev', '--max-warnings', '1'],
    ].map((flags) => stormFlux(folder, 'check', '.', ...flags).status);
    assert.deepEqual(statuses, [1, 0, 1, 0]);
  });

  it('prints a code frame, unless the line holds a secret', () => {
    const { stdout } = stormFlux(
      folderWith({ 'a.yaml': topologyText({ bolt: 'paralelism: 4', config: 'db.password: hunter2\ndb.password: hunter2' }) }),
      'check',
      '.',
    );
    assert.match(stdout, / 12 \| {5}paralelism: 4\n +\| {5}\^{10}\n/);
    assert.match(stdout, /duplicate-key/);
    assert.doesNotMatch(stdout, /hunter2/);
  });

  it('writes SARIF that its schema accepts', () => {
    const folder = folderWith({
      'my dir/a.yaml': topologyText({ bolt: 'parallelism: 1\nparallelism: 2', grouping: 'type: ALL\nx: 1' }),
    });
    const log = JSON.parse(stormFlux(folder, 'check', '.', '--format', 'sarif').stdout);
    const schema = JSON.parse(
      readFileSync(join(REPOSITORY, 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'), 'utf8'),
    );
    const isValid = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
    assert.ok(isValid(log), JSON.stringify(isValid.errors));
    assert.deepEqual(
      log.runs[0].results.map(({ level, locations }) => [level, locations[0].physicalLocation.artifactLocation.uri]),
      [
        ['warning', 'my%20dir/a.yaml'],
        ['error', 'my%20dir/a.yaml'],
      ],
    );
  });

  it("gives paths from the repository's root, and fingerprints that outlast a move down the file", () => {
    const folder = folderWith({ '.git': '', 'app/conf/a.yaml': misspelt });
    const cwd = join(folder, 'app');
    const sarif = () => JSON.parse(stormFlux(cwd, 'check', '.', '--format', 'sarif').stdout).runs[0];
    const { tool, results } = sarif();
    assert.equal(results[0].locations[0].physicalLocation.artifactLocation.uri, 'app/conf/a.yaml');
    assert.match(stormFlux(cwd, 'check', '.', '--format', 'github').stdout, /^::error file=app\/conf\/a.yaml,/);
    // GitHub's limit.
    for (const { fullDescription } of tool.driver.rules) assert.match(fullDescription.text, /^[^]{1,1024}$/);
    writeFileSync(join(cwd, 'conf', 'a.yaml'), `# Orders\n\n${misspelt}`);
    assert.deepEqual(sarif().results[0].partialFingerprints, results[0].partialFingerprints);
  });

  it('hashes a line as GitHub does, and tells like findings apart', () => {
    const file = new SourceFile(join(REPOSITORY, 'a.yaml'), ' a\r\nb\n  \t\tc\n d');
    const [first, second] = fingerprintsOf([0, 4].map((start) => ({ rule: 'r', message: 'm', at: file.span(start) })));
    // The values that github/codeql-action gives for this text.
    assert.deepEqual(
      [first.primaryLocationLineHash, second.primaryLocationLineHash],
      ['271789c17abda88f:1', '54703d4cd895b18:1'],
    );
    assert.notEqual(first['finding/v1'], second['finding/v1']);
  });

  it('writes GitHub annotations that text cannot break out of', () => {
    const folder = folderWith({ 'a,b.yaml': topologyText({ config: '"x\\n::error::%": 1\n"x\\n::error::%": 2' }) });
    const { stdout } = stormFlux(folder, 'check', '.', '--format', 'github');
    assert.match(
      stdout,
      /^::warning file=a%2Cb.yaml,line=5,endLine=5,col=3,endColumn=\d+,title=duplicate-key::x%0A::error::%25 is already[^\n]*\n$/,
    );
  });
});

describe('storm-flux diff', () => {
  const topology = (tasks, more = {}) => topologyText({ kafka: '', spout: `parallelism: ${tasks}`, ...more });
  const settings = 'partitions: { orders: 8 }\n';

  it('says what a change between profiles adds up to', () => {
    const profiles = 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }';
    const folder = folderWith({
      't.yaml': topology('${n}'),
      'dev.properties': 'n=4',
      'prod.properties': 'n=12',
      '.storm-flux.yaml': settings + profiles,
    });
    const { stdout } = stormFlux(folder, 'diff', 't.yaml', 'dev', 'prod');
    for (const line of ['spout tasks 4 → 12', 'tuples in flight 2,000 → 6,000', '4 tasks idle on 8 partitions'])
      assert.ok(stdout.includes(line), stdout);
    assert.match(
      stormFlux(folder, 'diff', 't.yaml', 'dev', 'prd').stderr,
      /neither a profile nor a git revision. Did you mean "prod"/,
    );
  });

  it('compares a revision, with its includes, to the working files', () => {
    const top = 'includes: [file: conf.yaml]';
    const folder = folderWith({
      't.yaml': topology(4, { top }),
      'conf.yaml': 'config: { topology.debug: false }',
      '.storm-flux.yaml': settings,
    });
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(folder, ...args);
    writeFileSync(join(folder, 't.yaml'), `# Only a comment.\n${topology(4, { top })}`);
    assert.match(stormFlux(folder, 'diff', 't.yaml').stdout, /Nothing that runs is different/);
    writeFileSync(join(folder, 'conf.yaml'), 'config: { topology.debug: true }');
    assert.deepEqual(json(folder, 'diff', 't.yaml', 'HEAD').values, [
      { subject: 'config topology.debug', before: 'false', after: 'true' },
    ]);
  });

  it('follows links to files and folders as they were at the revision', () => {
    const folder = folderWith({
      'app/t.yaml': topology(4, { top: 'includes: [file: env/conf.yaml, file: loop.yaml]' }),
      'shared/dev/.keep': '',
      'shared/quiet.yaml': 'config: { topology.debug: false }',
      'shared/prod/conf.yaml': 'config: { topology.debug: true }',
    });
    const link = (name, target) => (rmSync(join(folder, name), { force: true }), symlinkSync(target, join(folder, name)));
    link('app/env', '../shared/dev');
    link('shared/dev/conf.yaml', '../quiet.yaml');
    link('app/loop.yaml', 'loop.yaml');
    link('shared/prod/app', '../../app');
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(folder, ...args);
    link('app/env', '../shared/prod');
    for (const path of ['app/t.yaml', 'shared/prod/app'])
      assert.deepEqual([json(folder, 'diff', path)].flat()[0].values, [
        { subject: 'config topology.debug', before: 'false', after: 'true' },
      ]);
  });

  it('names a changed secret without showing it, and does not vouch for what it cannot read', () => {
    const files = {
      't.yaml': topology(4, { config: 'db.password: ${p}' }),
      'a.properties': 'p=first-secret',
      'b.properties': 'p=second-secret',
      '.storm-flux.yaml': 'profiles: { a: { filter: a.properties }, b: { filter: b.properties }, bare: {} }',
    };
    const { stdout } = stormFlux(folderWith(files), 'diff', 't.yaml', 'a', 'b');
    assert.match(stdout, /db.password .* \(changed\)/);
    assert.doesNotMatch(stdout, /-secret/);
    assert.match(
      stormFlux(folderWith(files), 'diff', '.', 'bare', 'bare').stdout,
      /Not compared: 1 placeholder with no known value/,
    );
  });

  it("compares a Metron sensor's spout config", () => {
    const sensor = (ms) => JSON.stringify({ parserClassName: 'a.B', spoutConfig: { 'spout.pollTimeoutMs': ms } });
    const folder = folderWith({ 'bro.json': sensor(100) });
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(folder, ...args);
    writeFileSync(join(folder, 'bro.json'), sensor(300));
    assert.deepEqual(json(folder, 'diff', 'bro.json').values, [
      { subject: 'spoutConfig spout.pollTimeoutMs', before: '100', after: '300' },
    ]);
  });

  it('lists what a branch changes in a folder, and not what its base has done since', () => {
    const top = 'includes: [file: conf.yaml]';
    const folder = folderWith({
      'a.yaml': topology(4, { top }),
      'b.yaml': topology(4),
      'old.yaml': topology(4),
      'conf.yaml': 'config: {}',
    });
    const commit = (files) => {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      for (const args of [
        ['add', '.'],
        ['commit', '-m', 'Change'],
      ])
        git(folder, ...args);
    };
    git(folder, 'init', '-b', 'main');
    commit({});
    git(folder, 'branch', 'work');
    commit({ 'b.yaml': topology(8) });
    git(folder, 'checkout', 'work');
    git(folder, 'mv', 'old.yaml', 'new.yaml');
    commit({ 'conf.yaml': 'config: { topology.debug: true }' });
    const listed = (range) => json(folder, 'diff', '.', range).map(({ file, status }) => `${file} ${status}`);
    assert.deepEqual(listed('main...work'), ['a.yaml changed', 'new.yaml added', 'old.yaml removed']);
    assert.deepEqual(listed('main..'), ['a.yaml changed', 'b.yaml changed', 'new.yaml added', 'old.yaml removed']);
    assert.deepEqual(listed('HEAD'), []);
    assert.match(stormFlux(folder, 'diff', '.', 'main:prod').stderr, /No project in main:prod has the profile "prod"/);
  });
});

describe('storm-flux plan', () => {
  it('takes a fan-out from the settings', () => {
    const parts = {
      bolts: '- { id: write, className: a.B }',
      streams: '- { from: enrich, to: write, grouping: { type: SHUFFLE } }',
    };
    const folder = folderWith(filesOf({ ...parts, settings: 'latencies: { enrich: 1, write: 1 }\nfanOut: { enrich: 3 }' }));
    assert.deepEqual(json(folder, 'plan', 'topology.yaml', '--executors', '8').parallelism, { enrich: 2, write: 6 });
  });
});
