import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { outputsOf } from './outputs';
import { planted, planting, VARIABLE } from './planting';

const RUNS = Number(process.env.RUNS ?? 25);

describe('a planted secret', function () {
  this.timeout(60_000 + 200 * RUNS);
  after(() => delete process.env[VARIABLE]);

  it('is in no output', () => {
    const property = fc.property(planting, (plan) => {
      const { files, environment } = planted(plan);
      process.env[VARIABLE] = environment;
      // Its end is enough to find, since YAML may take the first letter for an escape.
      const marker = plan.marker.slice(1).toLowerCase();
      assert.ok(JSON.stringify([files, environment]).toLowerCase().includes(marker));
      for (const [name, output] of Object.entries(outputsOf(files))) {
        const at = output.toLowerCase().indexOf(marker);
        assert.ok(at < 0, `${name} has ${output.slice(Math.max(0, at - 150), at + 50)}\n${Object.values(files).join('---\n')}`);
      }
    });
    fc.assert(property, { seed: Number(process.env.SEED ?? 11), numRuns: RUNS });
  });
});
