import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { completionsAt } from '../../../server/src/features/completion';
import { hoverAt } from '../../../server/src/features/hover/hover';
import { topologyText } from '../../support/examples';
import { folderWith } from '../../support/folder';
import { project } from '../../support/project';
import { fixtures, JAR, reading } from '../java/support';
import { RUNS } from './damage';

const flips = fc.array(fc.record({ at: fc.nat(99_999), byte: fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 255)) }), {
  minLength: 1,
  maxLength: 3,
});

const text = topologyText({
  bolt: 'className: shop.PriceBolt\nfactory: standard\nproperties: [{ name: rounding, value: UP }]\nconfigMethods: [{ name: withRate, args: [1] }]',
  ...reading('type: FIELDS, args: [price]'),
});

describe('damaged classes', function () {
  this.timeout(60_000 * RUNS);
  const files = { ...fixtures('classes', 'classes'), 'shop.jar': JAR };

  for (const victim of Object.keys(files).filter((name) => /Bolt|jar/.test(name))) {
    it(`${victim}: is checked, explained and completed, or set aside`, async () => {
      const folder = folderWith(files);
      const overrides = { stormVersion: '2.8.4', classpath: [join(folder, victim.split('/')[0])] };
      const holds = async (changes) => {
        const bytes = Buffer.from(files[victim]);
        for (const { at, byte } of changes) bytes[(at * 7919) % bytes.length] = byte;
        writeFileSync(join(folder, victim), bytes);
        const { workspace, path } = project({ 'topology.yaml': text }, undefined, { overrides });
        await workspace.indexClasses([path]);
        const { findings, analyses } = project({ 'topology.yaml': text }, undefined, { overrides, disk: workspace.options.disk });
        for (const finding of findings) assert.doesNotMatch(finding.message, /NaN|\[object|Cannot read|is not a function/);
        for (const word of ['PriceBolt', 'standard', 'rounding', 'UP', 'withRate', 'price']) {
          hoverAt(path, text.indexOf(word) + 1, analyses);
          completionsAt(path, text.indexOf(word) + 1, workspace);
        }
      };
      await fc.assert(fc.asyncProperty(flips, holds), { seed: 8, numRuns: 25 * RUNS });
    });
  }
});
