import assert from 'node:assert/strict';
import { exactText } from '../../server/src/syntax/scalars';
import { FILES, READ, REFUSED, withConfig } from '../support/yaml-values';
import { type Judge, lines, startJudge } from './judge';

/** The judge's `typedConfig` in the form of `exactJson`. */
function jsonOf(typed): string {
  if (typed === null) return 'null';
  if (Array.isArray(typed)) return `[${typed.map(jsonOf).join(',')}]`;
  if (typeof typed === 'object') {
    const entries = Object.entries(typed).map(([key, value]) => `${JSON.stringify(key)}:${jsonOf(value)}`);
    return `{${entries.sort().join(',')}}`;
  }
  const [, javaClass, text] = /^(\w+) (.*)$/s.exec(typed);
  // Java and we spell an exponent differently.
  if (javaClass === 'Double' && text.includes('E')) return exactText({ type: 'float', value: Number(text), text });
  return javaClass === 'String' ? JSON.stringify(text) : text;
}

for (const line of lines) {
  describe(`the values that the quick tests expect, on Storm ${line}`, function () {
    // The first run downloads Storm.
    this.timeout(600_000);
    let storm: Judge;
    before(async () => (storm = await startJudge(line)));
    after(() => storm?.close());

    async function valueIn(text: string) {
      const { accepted, typedConfig } = await storm.judgeFiles({ files: { 't.yaml': text }, main: 't.yaml' });
      return accepted ? jsonOf(typedConfig.x) : null;
    }

    it('are what Storm reads', async () => {
      for (const [entries, value] of Object.entries(READ))
        for (const lineBreak of ['\n', '\r\n'])
          assert.equal(await valueIn(withConfig(entries).replaceAll('\n', lineBreak)), value, entries);
      for (const [name, [text, before, from]] of Object.entries(FILES))
        assert.equal(await valueIn(text), line === '2.8' ? from : before, name);
    });

    it('are refused where we give an error', async () => {
      for (const entries of Object.keys(REFUSED)) assert.equal(await valueIn(withConfig(entries)), null, entries);
    });
  });
}
