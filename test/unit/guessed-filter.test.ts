import assert from 'node:assert/strict';
import { offeredFixes } from '../../server/src/lint/offer';
import { topologyText } from '../support/examples';
import { folderWith, stormFlux } from '../support/folder';
import { fixed, nameOf, offers, project, summary } from '../support/project';

const topology = topologyText({
  config: 'topology.workers: ${workers}',
  bolt: 'parallelism: ${count}\nconstructorArgs: ["${url}"]',
});
const ALL = 'workers=2\ncount=4\nurl=db\n';

function guessAmong(files, main = 'app/src/main/flux/t.yaml') {
  const { filter } = project({ [main]: topology, ...files }).analyses[0].context;
  return filter && nameOf(filter);
}

describe('a properties file that the settings do not name', () => {
  it('is used when it alone fits, even with a name missing or a template beside it', () => {
    const path = 'app/src/main/config/app.properties';
    assert.equal(guessAmong({ [path]: ALL, 'app/log4j.properties': 'a=b\n' }), path);
    assert.equal(guessAmong({ [path]: 'workers=2\ncount=4\n' }), path);
    assert.equal(guessAmong({ [path]: ALL, [`${path}.j2`]: ALL, 'other/app.properties': ALL }), path);
  });

  it('is not used when there is doubt', () => {
    for (const files of [
      { 'elasticsearch/a.properties': ALL, 'solr/b.properties': ALL },
      { 'app/prod.properties': ALL, 'app/dev.properties': 'workers=1\ncount=1\n' },
      { 'app/near.properties': 'workers=1\ncount=1\n', 'far.properties': ALL },
      { 'app/messages.properties': 'url=Address\n' },
      { 'app/app.properties.j2': ALL },
      { 'other/src/main/config/other.properties': 'workers=1\ncount=1\n' },
      { 'app/src/test/resources/it.properties': ALL },
    ])
      assert.equal(guessAmong(files), undefined, Object.keys(files).join());
  });

  it('gives way to the settings', () => {
    const files = { 'app/src/main/flux/a.properties': ALL, 'b.properties': 'workers=1\n' };
    const under = (settings) => guessAmong({ ...files, '.storm-flux.yaml': settings });
    assert.equal(under('filter: b.properties'), 'b.properties');
    assert.equal(under('filter: gone.properties'), undefined);
    assert.equal(under('guessFilter: false'), undefined);
    assert.equal(under('profiles:\n  bare: {}\n  prod:\n    filter: b.properties'), undefined);
  });

  it('fills the placeholders of an include', () => {
    const files = {
      't.yaml': topologyText({ top: 'includes:\n  - file: conf.yaml' }),
      'conf.yaml': 'config:\n  topology.debug: ${debug}\n',
      'a.properties': 'debug=perhaps\n',
    };
    assert.deepEqual(summary(project(files)), ['conf.yaml:2 warning invalid-config-value']);
  });

  it('gives warnings where naming it gives errors, and leaves other errors as they are', () => {
    const files = { 't.yaml': topology.replace('SHUFFLE', 'shuffle'), 'a.properties': ALL.replace('=2', '=two') };
    assert.deepEqual(summary(project(files)), ['t.yaml:4 warning invalid-config-value', 't.yaml:17 error invalid-value']);
    assert.match(
      project(files).findings.find(({ isCapped }) => isCapped).message,
      /assumes that it is submitted with a\.properties/,
    );
    assert.equal(
      summary(project({ ...files, '.storm-flux.yaml': 'filter: a.properties' }))[0],
      't.yaml:4 error invalid-config-value',
    );
    const [certain] = offeredFixes(project(files).findings.find(({ rule }) => rule === 'invalid-value'));
    assert.equal(certain.safe, true);
  });

  it('makes no fix safe', () => {
    const files = {
      't.yaml': topologyText({
        config: 'topology.debug: true',
        top: 'includes:\n  - file: "${conf}"',
        grouping: 'type: SHUFFLE',
      }),
      'conf.yaml': 'config:\n  topology.workers: "1"\n',
      'a.properties': 'conf=conf.yaml\n',
    };
    const safety = (more) =>
      offeredFixes(project({ ...files, ...more }).findings.find(({ rule }) => rule === 'invalid-config-value')).map(
        ({ safe }) => safe,
      );
    assert.deepEqual([safety({}), safety({ '.storm-flux.yaml': 'filter: a.properties' })], [[false], [true]]);
  });

  it('still stops an edit that would break the topology with it', () => {
    const files = { 't.yaml': topologyText({ config: 'topology.worker: ${workers}' }), 'a.properties': 'workers=two\n' };
    const finding = project(files).findings.find(({ rule }) => rule === 'misspelt-config-key');
    assert.deepEqual(offers(finding, 1), []);
  });

  it('is named by the command, beside JSON that parses and without its secrets', () => {
    const text = topologyText({ config: 'db.password: ${db.pw}' });
    const folder = folderWith({ 't.yaml': text, 'a.properties': 'db.pw=hunter2hunter2\n' });
    const { stdout, stderr } = stormFlux(folder, 'resolve', 't.yaml', '--format', 'json');
    assert.match(JSON.parse(stdout).config['db.password'].origin, /^a\.properties|^t\.yaml/);
    assert.doesNotMatch(stdout, /hunter2/);
    assert.match(stderr, /^t\.yaml is read with a\.properties, which is a guess/);
  });
});

describe('a Storm key in the properties file', () => {
  const files = { 'a/t.yaml': topology, 'a/a.properties': `${ALL}topology.message.timeout.secs=90\ntopology.colour=red\n` };
  const reader = topologyText({ name: 'other', config: 'topology.message.timeout.secs: ${topology.message.timeout.secs}' });
  const unread = ['a/a.properties:4 warning unread-property'];

  it('is reported when nothing reads it, and the fix reads it', () => {
    assert.deepEqual(summary(project(files)), unread);
    const after = fixed(project(files), /Read it/);
    assert.equal(after.analyses[0].flux.config.number('topology.message.timeout.secs').value, 90);
  });

  it('is not reported when another topology, or an unseen include, may read it', () => {
    assert.deepEqual(summary(project({ ...files, 'a/other.yaml': reader })), []);
    const including = { ...files, 'a/t.yaml': `${topology}includes:\n  - file: /etc/site.yaml\n` };
    assert.ok(!summary(project(including)).includes(unread[0]));
  });

  it('is reported when the other topology has a file of its own', () => {
    assert.deepEqual(
      summary(project({ ...files, 'b/other.yaml': reader, 'b/b.properties': 'topology.message.timeout.secs=60\n' })),
      unread,
    );
  });
});
