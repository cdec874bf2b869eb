import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { topologyText } from '../../support/examples';
import { folderWith, stormFlux } from '../../support/folder';

const including = (file, parts = {}) => topologyText({ top: `includes:\n  - file: ${file}\n    override: true`, ...parts });
const WORKERS = 'config:\n  topology.workers: 8\n';
const textIn = (folder, name) => readFileSync(join(folder, name), 'utf8');

describe('the command, in a project that shares files,', () => {
  it('leaves a fix that reaches another topology through a link, and says whose finding it is', () => {
    const folder = folderWith({
      'a.flux': including('conf.yaml'),
      'b/b.flux': including('link.yaml', { bolt: 'parallelism: 32' }),
      'conf.yaml': WORKERS,
    });
    symlinkSync('../conf.yaml', join(folder, 'b', 'link.yaml'));
    const { stdout, stderr } = stormFlux(folder, 'check', 'a.flux', '--unsafe-fixes', '--format', 'json');
    assert.equal(textIn(folder, 'conf.yaml'), WORKERS);
    assert.match(stderr, /^Left to you in a.flux, .*also sets topology.workers from 8 to 2 in b\/b.flux/);
    const [{ file, message, topologies }] = JSON.parse(stdout);
    assert.deepEqual([file, topologies], ['conf.yaml', ['a.flux']]);
    assert.match(message, / \(topology a.flux\)$/);
  });

  it('writes nothing outside the project, and goes on to the next file', () => {
    const outside = folderWith({ 'a.flux': topologyText({ grouping: 'type: shuffle' }) });
    const folder = folderWith({ 'b.flux': topologyText({ grouping: 'type: shuffle' }) });
    symlinkSync(join(outside, 'a.flux'), join(folder, 'a.flux'));
    const { stderr } = stormFlux(folder, 'check', '.', '--fix');
    assert.match(stderr, /a.flux is outside the project[^]*\nWrote b.flux\n/);
    assert.deepEqual(
      [outside, folder].map((place, index) => /SHUFFLE/.test(textIn(place, `${'ab'[index]}.flux`))),
      [false, true],
    );
  });

  it('writes a plan that reaches others only with --shared', () => {
    const bolt = 'bolts:\n  - id: enrich\n    className: a.B\n';
    const main = including('conf.yaml').replace(/bolts:\n.*\n.*\n/, '');
    const folder = folderWith({ 'a.flux': main, 'b.flux': main, 'conf.yaml': bolt });
    const plan = (...flags) =>
      stormFlux(folder, 'plan', 'a.flux', '--latency', 'enrich=10', '--target', '300', '--write', ...flags);
    const { status, stderr } = plan();
    assert.match(stderr, /Nothing was written, as the plan also sets enrich to 4 in b.flux/);
    assert.deepEqual([status, textIn(folder, 'conf.yaml')], [2, bolt]);
    assert.deepEqual([plan('--shared').status, textIn(folder, 'conf.yaml')], [0, `${bolt}    parallelism: 4\n`]);
  });

  it('plans one profile through new properties, and keeps the marks, line ends and links of its files', () => {
    const properties = '\uFEFF# Größe\r\nk=ü\r\n';
    const settings = 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }\n';
    const others = { 'real.properties': properties, 'prod.properties': properties, 'stage.properties': 'k=1\n' };
    const folder = folderWith({ 'a.flux': topologyText(), '.storm-flux.yaml': settings, ...others });
    symlinkSync('real.properties', join(folder, 'dev.properties'));
    assert.equal(stormFlux(folder, 'plan', 'a.flux', '--latency', 'enrich=10', '--target', '300', '--write').status, 0);
    assert.deepEqual(
      Object.keys(others).map((name) => textIn(folder, name)),
      [`${properties}enrich.parallelism=4\r\n`, `${properties}enrich.parallelism=1\r\n`, 'k=1\nenrich.parallelism=1\n'],
    );
  });

  it('reads a topology as UTF-8 and its properties as Latin-1, whatever their names', () => {
    const folder = folderWith({
      'a.flux': topologyText({ config: 'a: "ü"\nb: "${b}"' }),
      'storm.config.properties': Buffer.from('b=ü', 'latin1'),
    });
    assert.match(stormFlux(folder, 'resolve', 'a.flux', '--filter', 'storm.config.properties').stdout, /a: "?ü[^]*b: "?ü/);
  });
});

describe('check fails in words, and checks the rest, for', () => {
  const fails = (folder, args, words) => {
    const { status, stdout, stderr } = stormFlux(folder, 'check', ...args, 'idle.flux');
    assert.match(stderr + stdout, words);
    assert.match(stdout, /idle-workers/);
    assert.equal(status, 2);
  };
  const withFiles = (files) => folderWith({ 'idle.flux': topologyText({ config: 'topology.workers: 8' }), ...files });

  it('a topology or an include that cannot be read', () => {
    const folder = withFiles({ 'sub/a.flux': including('conf.yaml') });
    for (const name of ['gone.flux', 'conf.yaml']) symlinkSync('nowhere', join(folder, 'sub', name));
    fails(
      folder,
      ['sub'],
      /gone.flux was not checked: it cannot be read, as it is a link that leads nowhere[^]*Not checked: "conf.yaml" cannot be read/,
    );
  });

  it('a topology past a limit', () =>
    fails(
      withFiles({ 'a.flux': topologyText({ config: `a: ${'['.repeat(200)}${']'.repeat(200)}` }) }),
      ['.'],
      /a.flux was not checked in full/,
    ));

  it('a named file that is none of ours', () =>
    fails(withFiles({ 'notes.yaml': 'a: 1\n' }), ['notes.yaml'], /notes.yaml was not checked: it is not a Flux topology/));
});
