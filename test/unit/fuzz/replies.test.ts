import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { ClusterError } from '../../../server/src/cluster/errors';
import { formatSnapshot, parseSnapshot } from '../../../server/src/cluster/snapshot';
import { closeServers, RECORDED_LINES, scene, uiOf } from '../cluster/stand-in';
import { damagedData, dataDamage, LEAKED, RUNS } from './damage';

describe('replies of the Storm UI with odd values', function () {
  this.timeout(60_000 * RUNS);
  afterEach(closeServers);

  for (const line of RECORDED_LINES) {
    it(`of ${line}: give figures that a snapshot can hold, or a reason`, async () => {
      const recorded = Object.entries(scene(line, 'payments'));
      const replies = {};
      const ui = await uiOf(replies);
      const holds = async (changes) => {
        const bodies = damagedData(
          recorded.map(([, { body }]) => body),
          changes,
        );
        recorded.forEach(([url, { status }], index) => (replies[url] = { status, body: bodies[index] }));
        const measured = await ui.measure('payments').catch((error) => {
          assert.ok(error instanceof ClusterError, error);
          assert.doesNotMatch(error.message, LEAKED);
        });
        if (measured) assert.deepEqual(parseSnapshot(formatSnapshot(measured)), JSON.parse(JSON.stringify(measured)));
      };
      await fc.assert(fc.asyncProperty(dataDamage, holds), { seed: 7, numRuns: 15 * RUNS });
    });
  }
});
