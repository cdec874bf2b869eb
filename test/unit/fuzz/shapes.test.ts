import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { parseBlock } from '../../../server/src/syntax/yaml-block';
import { parseByShape } from '../../../server/src/syntax/yaml-shapes';
import { damage, damaged, RUNS } from './damage';

const BLOCKS = [
  '  - id: "W"\n    W: W # W\n    args:\n      - W\n      - [W, \'W\', { W: W }]\n      -\n        W:\n\n',
  '- { W: W, W: [W: W, "W"],\n  W: W }\r\n',
  "W: \"W\\W\"\nW: 'W''W'\n",
  'W: |2\n    W\nW: >-\n  W\nW: W\n  W\n',
  '- &W W\n- *W\n- !!str W\n- ? W\n  : ${W}\n',
  'W: W\n',
];

const word = fc.constantFrom('a', 'n', '2', '_', 'x41', 'id', 'com.acme.Step$1', 'two words', 'a - b', 'a --- b', 'a/b', '1.5');

describe('a block with the shape of an earlier one', () => {
  it('is read as if it had been parsed itself', () => {
    const wordings = fc.array(fc.array(word, { minLength: 20, maxLength: 20 }), { minLength: 3, maxLength: 3 });
    const holds = (block, cuts, choices) => {
      for (const words of choices) {
        let index = 0;
        const text = damaged(block, cuts).replace(/W/g, () => words[index++]);
        assert.deepEqual(parseByShape(text), parseBlock(text), text);
      }
    };
    fc.assert(fc.property(fc.constantFrom(...BLOCKS), fc.oneof(fc.constant([]), damage, damage), wordings, holds), {
      seed: 9,
      numRuns: 500 * RUNS,
    });
  });
});
