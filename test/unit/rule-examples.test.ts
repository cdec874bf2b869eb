import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, rulePages } from '../rule-pages';
import { rules } from '../../server/src/rules/registry';
import { filesOf } from '../support/examples';
import { offers, project, summary } from '../support/project';

describe("the rules' examples", () => {
  for (const rule of rules) {
    const own = ({ findings }) =>
      findings.filter((finding) => finding.rule === rule.name && (finding.severity !== 'hint' || rule.severity === 'hint'));

    it(`${rule.name}: the bad example gets this finding and no other`, () => {
      const bad = project(filesOf(rule.bad));
      assert.equal(own(bad)[0]?.severity, rule.severity);
      assert.deepEqual(
        summary(bad).filter((line) => !line.endsWith(` ${rule.name}`)),
        [],
      );
    });

    it(`${rule.name}: the good example is clean`, () => {
      const good = project(filesOf(rule.good));
      assert.deepEqual([...own(good), ...summary(good)], []);
    });

    it(`${rule.name}: each fix removes the finding and adds no error`, () => {
      const bad = project(filesOf(rule.bad));
      for (const fix of own(bad).flatMap((finding) => offers(finding, 100))) {
        const after = bad.after(fix.edits);
        assert.ok(own(after).length < own(bad).length, fix.title);
        assert.deepEqual(
          summary(after).filter((line) => line.includes(' error ') && !line.endsWith(rule.name)),
          [],
          fix.title,
        );
      }
    });
  }

  it('are on pages that are up to date (npm run docs)', () => {
    const onDisk = readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8').replaceAll('\r\n', '\n')]);
    assert.deepEqual(Object.fromEntries(onDisk), rulePages());
  });
});
