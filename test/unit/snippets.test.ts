import assert from 'node:assert/strict';
import { completionsAt } from '../../server/src/features/completion';
import { withDefaults } from '../../server/src/features/completion/place';
import { replace } from '../../server/src/syntax/edits';
import { atCursor, summary } from '../support/project';

/** The project after each snippet that is offered at `$0`, by its label. */
function outcomes(text, version = '2.8.4') {
  const before = atCursor({ 't.yaml': text, '.storm-flux.yaml': `stormVersion: ${version}` });
  const { word, items } = completionsAt(before.path, before.offset, before.workspace, true);
  const indent = /( *)(?:- +)?\$0/.exec(text)[1];
  const insert = ({ snippet, alsoEdits = [] }) =>
    before.after([replace(word, withDefaults(snippet).replaceAll('\n', word.file.lineBreak + indent)), ...alsoEdits]);
  return new Map(items.filter(({ kind }) => kind === 'snippet').map((item) => [item.label, insert(item)]));
}

/** A new spout, bolt or component is not connected yet. */
const faults = (after) => summary(after).filter((line) => !/unused-|bolt-without-input/.test(line));

const SECTIONS = {
  name: 'name: t',
  config: 'config:\n  topology.max.spout.pending: 50000',
  spouts: '# Where it starts\nspouts:\n  - id: source\n    className: org.apache.storm.testing.TestWordSpout',
  bolts: 'bolts:\n  - id: enrich\n    className: a.B\n  - id: window\n    className: a.C',
  streams: 'streams:\n  - { from: source, to: enrich, grouping: { type: ALL } }',
};
const topology = (sections) => `${Object.values({ ...SECTIONS, ...sections }).join('\n')}\n`;
const adding = (section, more = {}) => topology({ ...more, [section]: `${{ ...SECTIONS, ...more }[section]}\n  - $0` });
const TAKEN = 'components:\n  - { id: spoutConfig, className: a.D }\n  - id: windowSlide\n    className: a.D # last';

describe('a snippet leaves a working file', () => {
  const files = {
    'a spout': [adding('spouts'), 2],
    'a spout on Storm 1.0': [adding('spouts'), 2, '1.0.3'],
    'a bolt': [adding('bolts'), 4],
    'a bolt under a short timeout': [adding('bolts', { config: `${SECTIONS.config}\n  topology.message.timeout.secs: 8` }), 4],
    'a stream': [adding('streams'), 3],
    'a component whose id is taken': [adding('components', { components: TAKEN }), 3],
    'a bolt above such components': [adding('bolts', { components: TAKEN }), 4],
    'a spout below them': [topology({ name: `name: t\n${TAKEN}`, spouts: `${SECTIONS.spouts}\n  - $0` }), 2],
    'components with no value': [adding('spouts', { components: 'components: # none' }), 2],
    'components in empty brackets': [adding('spouts', { components: 'components: []' }), 2],
    'components in brackets': [adding('spouts', { components: 'components: [{ id: a, className: a.D }]' }), 1],
    'lists at the margin': [adding('bolts', { components: TAKEN }).replace(/^ {2}(?!topology)/gm, ''), 4],
    'a wide dash': [adding('bolts').replace('- $0', '-   $0'), 4],
    'no dash yet': [topology({ spouts: 'spouts:\n  $0' }), 2],
    'no dash after other items': [adding('bolts').replace('- $0', '$0'), 4],
    'the first section': [`spouts:\n  - $0\n${topology({ spouts: '' })}`, 2],
    'Windows line ends': [adding('bolts').replaceAll('\n', '\r\n'), 4],
    'a file with only a name': ['name: t\n$0', 6],
  };
  for (const [title, [text, count, version]] of Object.entries(files)) {
    it(title, () => {
      const all = outcomes(text, version);
      assert.equal(all.size, count);
      for (const [label, after] of all) {
        const left = faults(after).filter((line) => !(text.includes('# none') && line.includes('empty-section')));
        assert.deepEqual(left, [], `${label}\n${after.files['t.yaml']}`);
      }
    });
  }

  it('and a comment over its section', () => {
    assert.match(outcomes(adding('spouts')).get('Kafka spout').files['t.yaml'], /# Where it starts\nspouts:/);
  });

  it('using the components that wait for it, but not those of another spout', () => {
    const configs = (text) => text.match(/(?<=id: ")spoutConfig\d*/g);
    const addSpout = (text) => outcomes(text.replace('\nbolts:', '\n  - $0$&')).get('Kafka spout').files['t.yaml'];
    const waiting = outcomes(adding('components', { components: 'components:' })).get('Kafka spout config').files['t.yaml'];
    assert.deepEqual(configs(addSpout(waiting)), ['spoutConfig']);
    assert.deepEqual(configs(addSpout(addSpout(waiting))), ['spoutConfig', 'spoutConfig2']);
  });

  it('with a stream that the source declares', () => {
    const all = outcomes(topology({ bolts: 'bolts:\n  - { id: count, className: a.B }', streams: 'streams:\n  - $0' }));
    assert.deepEqual([...all.keys()], ['Shuffle stream', 'Fields stream']);
    assert.deepEqual(summary(all.get('Fields stream')), []);
  });
});
