import assert from 'node:assert/strict';
import { completionsAt } from '../../server/src/features/completion';
import { hoverAt } from '../../server/src/features/hover/hover';
import { StormVersion } from '../../server/src/model/version';
import { filesOf } from '../support/examples';
import { fixed, project } from '../support/project';

const kettle = {
  owner: 'Kettle',
  keys: {
    'kettle.boil.seconds': [{ checks: [{ kind: 'integer' }, { kind: 'positive' }], default: 90 }],
    'kettle.whistle': [{ checks: [{ kind: 'boolean' }] }],
    'teapot.lid.colour': [{ checks: [{ kind: 'string', values: ['red', 'blue'] }] }],
  },
  descriptions: { 'kettle.boil.seconds': 'How long the water boils.' },
};

/** `$0` marks the cursor. */
function withConfig(config, keySets = [kettle], settings = undefined) {
  const offset = filesOf({ config })['topology.yaml'].indexOf('$0');
  return { ...project(filesOf({ config: config.replace('$0', ''), settings }), undefined, { keySets }), offset };
}

const messagesOf = ({ findings }) => findings.map(({ rule, message }) => `${rule}: ${message}`);
const labelsAt = ({ path, offset, workspace }) => completionsAt(path, offset, workspace).items.map(({ label }) => label);

describe("an application's keys", () => {
  it('have near misses, which are unknown keys without the set', () => {
    const config = 'kettle.boil.second: 10\nteapot.lid.color: red\nkettle.spout.length: 3';
    assert.deepEqual(messagesOf(withConfig(config)), [
      'misspelt-config-key: Kettle has no setting kettle.boil.second, so this does nothing. Did you mean "kettle.boil.seconds"?',
      'misspelt-config-key: Kettle has no setting teapot.lid.color, so this does nothing. Did you mean "teapot.lid.colour"?',
    ]);
    assert.match(fixed(withConfig(config), /boil/).files['topology.yaml'], /kettle\.boil\.seconds: 10/);
    assert.deepEqual(messagesOf(withConfig(config, [])), []);
  });

  it('have types and choices, and cannot be nested', () => {
    assert.deepEqual(messagesOf(withConfig('kettle.boil.seconds: 0\nteapot.lid.colour: green\nkettle: { whistle: true }')), [
      'invalid-config-value: kettle.boil.seconds must be a number above 0 for Kettle, but is 0.',
      'invalid-config-value: teapot.lid.colour must be one of red or blue for Kettle, but is the text "green".',
      'nested-config: Flux does not turn nested maps into dotted keys, so this does not set kettle.whistle.',
    ]);
  });

  it("are completed beside Storm's, with their values", () => {
    const keys = labelsAt(withConfig('t$0'));
    assert.equal(keys[0], 'topology.workers');
    assert.deepEqual(keys.slice(-3), Object.keys(kettle.keys));
    assert.deepEqual(labelsAt(withConfig('kettle.whistle: $0')), ['true', 'false']);
  });

  it('are explained on hover', () => {
    const { path, offset, analyses } = withConfig('kettle.bo$0il.seconds: 10');
    assert.equal(hoverAt(path, offset, analyses).markdown, 'How long the water boils.\n\n*whole number, above 0; default 90*');
  });
});

describe("a later Storm's keys", () => {
  const later = {
    owner: 'Storm',
    lines: { '9.0': '9.0.0' },
    keys: { 'topology.kettle.count': [{ from: '9.0', to: '9.0', checks: [{ kind: 'integer' }] }] },
  };
  const on = (version) => messagesOf(withConfig('topology.kettle.count: 1.5', [later], `stormVersion: ${version}`));

  it('are checked on that version, and do nothing before it', () => {
    assert.ok(on('9.0.0').includes('invalid-config-value: topology.kettle.count must be a whole number, but is 1.5.'));
    assert.deepEqual(on('2.8.4'), [
      'config-key-not-in-version: topology.kettle.count does nothing on Storm 2.8.4: it was added in 9.0.',
    ]);
  });
});

describe("a framework's keys", () => {
  const urn = (version) => ({
    configResources: ['/urn-default.yaml'],
    keysFor: ({ includes }) =>
      includes.includes('/urn-default.yaml')
        ? {
            owner: 'Urn',
            lines: { '1.0': '1.0', '2.0': '2.0' },
            release: { version: version && StormVersion.parse(version) },
            failsAtStart: (key) => key === 'urn.size',
            keys: {
              'urn.size': [{ checks: [{ kind: 'integer', converts: true }] }],
              'urn.tap': [{ from: '1.0', to: '1.0', checks: [{ kind: 'boolean' }] }],
            },
          }
        : undefined,
  });
  const top = 'includes:\n  - resource: true\n    file: "/urn-default.yaml"';
  const found = (example, version = undefined) =>
    project(filesOf({ top, settings: 'stormVersion: 2.8.4', ...example }), undefined, { frameworks: [urn(version)] })
      .findings.filter(({ severity }) => severity !== 'hint')
      .map(({ severity, message }) => `${severity}: ${message}`);

  it('are errors only where the reader fails at start', () => {
    assert.deepEqual(found({ config: 'urn.size: big\nurn.tap: 1' }, '1.0'), [
      'error: urn.size must be a whole number for Urn, but is the text "big".',
      'warning: urn.tap must be true or false for Urn, but is 1.',
    ]);
    assert.deepEqual(found({ config: 'urn.size: "5"' }), []);
    assert.deepEqual(found({ config: 'urn.size: big', top: '' }), []);
  });

  it("follow the framework's version, and not Storm's", () => {
    const config = 'urn.tap: true';
    assert.deepEqual(found({ config }, '1.0'), []);
    assert.deepEqual(found({ config }, '2.0'), ['warning: urn.tap does nothing: it was removed in Urn 2.0.']);
    assert.deepEqual(found({ config }), ['warning: On Urn 2.0 and later: urn.tap does nothing: it was removed in Urn 2.0.']);
  });

  it('leave the graph complete when their defaults are unseen', () => {
    const streams = '- from: "enrich"\n  to: "archive"\n  grouping:\n    type: SHUFFLE';
    assert.deepEqual(found({ streams }), ['error: There is no bolt "archive".']);
  });
});
