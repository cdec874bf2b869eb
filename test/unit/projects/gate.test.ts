import assert from 'node:assert/strict';
import { offeredFixes } from '../../../server/src/lint/offer';
import { topologyText } from '../../support/examples';
import { fixed, project } from '../../support/project';

const titlesOf = (files, main?) =>
  project(files, main)
    .findings.flatMap(offeredFixes)
    .map(({ title }) => title);
const PROFILES = { '.storm-flux.yaml': 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }\n' };
const includes = (flags = '') => `includes:\n  - file: conf.yaml\n${flags}`;
const store = (keys) => ({
  bolts: `- id: store\n  className: a.B\n  ${keys}`,
  streams: '- from: enrich\n  to: store\n  grouping:\n    type: SHUFFLE',
});

describe('a fix to a shared value', () => {
  const capped = topologyText({ bolt: 'parallelism: ${n}\nnumTasks: 4', ...store('parallelism: ${n}') });

  it('takes a new property, which keeps its old value in the other profiles', () => {
    const before = project({ 'a.flux': capped, 'dev.properties': 'n=16\n', 'prod.properties': 'n=3', ...PROFILES });
    const title =
      /^Set parallelism to 4, which is what runs \(as the new property enrich.parallelism in dev.properties and prod.properties\)$/;
    const { files } = fixed(before, title);
    assert.equal(files['a.flux'], capped.replace('${n}', '${enrich.parallelism}'));
    assert.deepEqual(
      [files['dev.properties'], files['prod.properties']],
      ['n=16\nenrich.parallelism=4\n', 'n=3\nenrich.parallelism=3\n'],
    );
  });

  it("names who else changes when a profile's properties are out of sight", () => {
    const titles = titlesOf({ 'a.flux': capped, 'dev.properties': 'n=16\n', ...PROFILES });
    assert.ok(
      titles.includes('Set parallelism to 4, which is what runs (in dev.properties; also sets store from 16 to 4)'),
      titles.join('\n'),
    );
  });

  it('takes no placeholder on a line where Storm 2 would not fill it', () => {
    const text = topologyText({
      bolts: '- { id: store, className: a.B, parallelism: 8, numTasks: 2 }',
      streams: store('').streams,
    });
    const files = {
      'a.flux': `${text}# storm-flux-disable no-pending-cap`,
      'dev.properties': '',
      'prod.properties': '',
      ...PROFILES,
    };
    files['.storm-flux.yaml'] = files['.storm-flux.yaml'].replace(
      'prod.properties',
      'prod.properties, rules: { capped-executors: off }',
    );
    assert.equal(
      titlesOf(files)[0],
      'Run 8 executors: set numTasks to 8 (also sets the numTasks of store from 2 to 8 in profile prod)',
    );
  });

  it('says that a removal reaches the profile where the value works', () => {
    const text = topologyText({ config: 'topology.acker.executors: ${ackers}' });
    const titles = titlesOf({ 'a.flux': text, 'dev.properties': 'ackers=0', 'prod.properties': 'ackers=1', ...PROFILES });
    assert.ok(
      titles.includes('Remove topology.max.spout.pending (also removes topology.max.spout.pending in profile prod)'),
      titles.join('\n'),
    );
  });

  it('counts a copy of the paired properties file as another profile', () => {
    const text = topologyText({ config: 'topology.acker.executors: ${ackers}' });
    const files = {
      'a.flux': text,
      'dev.properties': 'ackers=0',
      'prod.properties': 'ackers=1',
      '.storm-flux.yaml': 'filter: dev.properties',
    };
    assert.match(titlesOf(files)[1], /^Remove .* \(also removes topology.max.spout.pending in a.flux with prod.properties\)$/);
  });

  describe('in an include', () => {
    const topologies = (flags, parallelism) => ({
      'a.flux': topologyText({ top: includes(flags) }),
      'b.flux': topologyText({ top: includes(flags), bolt: `parallelism: ${parallelism}` }),
      'conf.yaml': 'config:\n  topology.workers: 8\n',
    });

    it('is written in the main file of the one topology that needs it', () => {
      const { files, analyses } = fixed(project(topologies('', 32)), /^Set topology.workers to 2 \(in a.flux\)$/);
      assert.equal(analyses[0].flux.config.number('topology.workers').value, 2);
      assert.equal(files['conf.yaml'], 'config:\n  topology.workers: 8\n');
    });

    it('names the other topology where the include overrides', () =>
      assert.equal(
        titlesOf(topologies('    override: true', 32))[0],
        'Set topology.workers to 2 (also sets topology.workers from 8 to 2 in b.flux)',
      ));

    it('stays in the include when every topology needs it', () =>
      assert.equal(
        fixed(project(topologies('', 1)), /to 2 in b.flux\)$/).files['conf.yaml'],
        'config:\n  topology.workers: 2\n',
      ));
  });

  it('leaves those who use its anchor as they were', () => {
    const text = topologyText({ bolt: 'parallelism: &n 8\nnumTasks: 2', ...store('parallelism: *n') });
    assert.equal(
      fixed(project({ 'a.flux': text }), /which is what runs$/).files['a.flux'],
      text.replace('&n 8', '&n 2').replace('*n', '8'),
    );
  });

  it("keeps a secret out of a title that names another's value", () => {
    const text = topologyText({ config: 'db.password: ${kind}', grouping: 'type: ${kind}' });
    const titles = titlesOf({ 'a.flux': text, 'p.properties': 'kind=SHUFLE', '.storm-flux.yaml': 'filter: p.properties' });
    assert.match(titles[0], /also changes db.password/);
    assert.doesNotMatch(titles[0], /SHUFLE/);
  });
});

describe('a fix that removes lines', () => {
  const after = (parts, title) => fixed(project({ 'a.flux': topologyText(parts) }), title).files['a.flux'];

  it('keeps their comments', () => {
    assert.match(
      after({ bolt: 'parallelism: 2 # agreed with ops\nparallelism: 2' }, /^Remove the first/),
      /\n {4}# agreed with ops\n {4}parallelism: 2\n/,
    );
    const top = 'components:\n  - id: a # old\n    # see the wiki\n    className: "a#b.C"\n  - id: b\n    className: a.B';
    assert.match(after({ top }, /^Remove component "a"/), /components:\n {2}# old\n {2}# see the wiki\n {2}- id: b/);
  });

  it('is not offered where a placeholder may go on with the value', () => {
    const files = {
      'a.flux': topologyText({ bolt: 'constructorArgs:\n  ${more}' }),
      'p.properties': 'more=',
      '.storm-flux.yaml': 'filter: p.properties',
    };
    assert.deepEqual(
      project(files).findings.map((finding) => [finding.rule, offeredFixes(finding)]),
      [['empty-section', []]],
    );
  });
});
