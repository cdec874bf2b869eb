import assert from 'node:assert/strict';
import { child, stringOf } from '../../server/src/syntax/nodes';
import { SourceFile } from '../../server/src/syntax/source';
import { parseYaml } from '../../server/src/syntax/yaml';
import { filesOf } from '../support/examples';
import { fixed, project, summary } from '../support/project';
import { exactJson, FILES, READ, REFUSED, withConfig } from '../support/yaml-values';

const on = (version, text) => project({ 't.flux': text, '.storm-flux.yaml': version ? `stormVersion: ${version}` : '' });
const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
const valueOf = (read) =>
  errorsIn(read).length > 0 ? null : exactJson(read.analyses[0].flux.mergedConfig.winners.get('x').value);

describe('a config value', () => {
  for (const [entries, value] of Object.entries(READ)) {
    it(`${JSON.stringify(entries)} is ${value}`, () => {
      const text = withConfig(entries);
      for (const version of [undefined, '1.2.4', '2.8.4'])
        for (const lineBreak of ['\n', '\r\n']) assert.equal(valueOf(on(version, text.replaceAll('\n', lineBreak))), value);
    });
  }

  for (const [entries, rule] of Object.entries(REFUSED))
    it(`${JSON.stringify(entries)} is refused`, () => assert.deepEqual(errorsIn(on('2.8.4', withConfig(entries))), [rule]));

  for (const [name, [text, ...values]] of Object.entries(FILES))
    it(`in ${name}`, () => assert.deepEqual([valueOf(on('2.1.0', text)), valueOf(on('2.2.0', text))], values));

  it('is unknown with a Unicode line separator, which SnakeYAML keeps', () => {
    assert.equal(valueOf(on('2.8.4', withConfig('x: "a\u2028b"'))), 'unknown');
  });

  it('may have two million words', () => {
    const words = 'a '.repeat(2_000_000).trim();
    assert.ok(stringOf(child(parseYaml(new SourceFile('t.flux', `x: ${words}`)).root, 'x')) === words);
  });

  it('may have tabs between the items in brackets from Storm 2.8.8', () => {
    const text = withConfig('x: [\n\t1,\t2\n  ]');
    assert.equal(valueOf(on('2.8.8', text)), '[1,2]');
    assert.deepEqual(errorsIn(on('2.8.7', text)), ['tab-character']);
    assert.deepEqual(errorsIn(on('2.8.8', withConfig('x: [\t 1]'))), ['tab-character']);
    assert.match(on(undefined, text).findings.at(-1).message, /^On Storm before 2\.8\.8/);
    assert.equal(valueOf(fixed(on('2.8.7', text), /tabs/)), '[1,2]');
  });

  it('may not name a class in its tag from Storm 2.5', () => {
    const text = withConfig('x: !!java.lang.String a');
    assert.deepEqual([errorsIn(on('2.4.0', text)), errorsIn(on('2.5.0', text))], [[], ['syntax-error']]);
  });
});

describe('an argument for a long', () => {
  const passing = (number) => {
    const kafka = `configMethods:\n  - { name: setPollTimeoutMs, args: [${number}] }`;
    return project(filesOf({ kafka, settings: 'stormVersion: 2.8.4' })).findings.some(({ rule }) => rule === 'truncated-number');
  };
  it('fits up to the last digit', () => {
    assert.deepEqual([passing('9223372036854775807'), passing('9223372036854775808')], [false, true]);
  });
});

describe('a quote that is left open', () => {
  it('is blamed, and not the later quote that closes it', () => {
    const read = project(filesOf({ bolt: 'className: "com.acme.EnrichBolt\nfactory: "create"' }));
    assert.deepEqual(summary(read), ['topology.yaml:9 error syntax-error']);
    assert.equal(read.findings[0].message, 'This " is never closed.');
  });
});
