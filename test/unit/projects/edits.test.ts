import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { extractProperty } from '../../../server/src/features/refactor/extract-property';
import { namedAt } from '../../../server/src/features/navigation/occurrences';
import { renameEdits } from '../../../server/src/features/refactor/rename';
import { fixAll } from '../../../server/src/lint/fix';
import { editsFor } from '../../../server/src/project/plan-edits';
import { edited } from '../../../server/src/syntax/edits';
import { planFor } from '../../../server/src/tuning/plan/plan';
import { NoPlan } from '../../../server/src/tuning/plan/request';
import { nameOf, offers, project } from '../../support/project';
import { projects } from './generate';
import { changesBetween, worldsOf } from './judge';

const RUNS = Number(process.env.RUNS ?? 30);
const PLANNED =
  /^(?:[sxyz] (?:executors|tasks)|topology\.(?:workers|acker\.executors|max\.spout\.pending|message\.timeout\.secs))$/;

/** Runs a check on `a.flux` under `dev`. The check returns how many edits it judged, so that it cannot pass by judging none. */
function holds(seed, check) {
  let judged = 0;
  const property = fc.property(fc.noShrink(projects), ({ files, isPaired }) => {
    const worlds = worldsOf(files);
    const changesOf = (changed, rename?) => {
      const after = { ...files, ...Object.fromEntries(changed.map((file) => [nameOf(file), file.text])) };
      const notes = (texts) =>
        Object.values(texts)
          .join()
          .match(/# note \d+/g)
          ?.sort();
      assert.deepEqual(notes(after), notes(files), 'a comment is lost');
      return changesBetween(worlds, worldsOf(after), rename);
    };
    // With no pairing, the one reading stands for every properties file.
    const isHere = ({ main, profile }) => main === 'a.flux' && (profile === 'dev' || !isPaired);
    judged += check({ ...project(files, 'a.flux'), changesOf, isHere });
  });
  fc.assert(property, { seed, numRuns: RUNS });
  assert.ok(judged >= RUNS / 4, `only ${judged} edits were judged`);
}

const mentions = (text, name) => text.split(/[^\w.]+|\.(?!\w)/).includes(name);

describe('in a project that shares values', function () {
  this.timeout(RUNS * 1000);

  it('a safe fix changes nothing that runs, and any other only what its finding and its title name', () =>
    holds(1, ({ files, findings, changesOf, isHere }) => {
      const inProd = project(files, 'a.flux', { profile: 'prod' }).findings;
      const all = findings.flatMap((finding) => offers(finding, 64).map((offer) => ({ finding, offer })));
      for (const { finding, offer } of all) {
        const { title, safe, edits } = offer;
        const isAlsoInProd = inProd.some(({ rule, at }) => rule === finding.rule && at.start === finding.at.start);
        const isCutShort = /and \d+ more/.test(title);
        const isNamed = ({ main, profile, fact }) => {
          const subject = fact.split(' ')[0];
          const words = { 'topology.workers': 'workers', 'topology.acker.executors': 'ackers' }[subject];
          const isSubjectNamed = [title, finding.message].some((text) => mentions(text, subject) || mentions(text, words));
          if (isHere({ main, profile }) || (main === 'a.flux' && isAlsoInProd))
            return isSubjectNamed || isCutShort || isOnLine(finding, subject);
          return (mentions(title, subject) || isCutShort) && mentions(title, main === 'a.flux' ? profile : main);
        };
        const unnamed = changesOf(edited(edits)).filter((change) => safe || !isNamed(change));
        assert.deepEqual(unnamed, [], `${finding.message} -> ${title}`);
      }
      return all.length;
    }));

  it('--fix changes nothing that runs', () =>
    holds(2, ({ path, workspace, changesOf }) => {
      const { files, applied } = fixAll(path, workspace, { unsafe: false });
      assert.deepEqual(changesOf(files), [], applied.join('; '));
      return applied.length;
    }));

  it('--unsafe-fixes breaks nothing, and leaves a topology that was not named as it is', () =>
    holds(3, ({ path, workspace, changesOf }) => {
      const { files, applied } = fixAll(path, workspace, { unsafe: true });
      const harm = changesOf(files).filter(({ main, fact }) => main !== 'a.flux' || /^works|class$/.test(fact));
      assert.deepEqual(harm, [], applied.join('; '));
      return applied.length;
    }));

  it('a plan changes only the sizes of its topology and profile, or says who else changes', () =>
    holds(4, ({ analyses: [analysis], changesOf, isHere }) => {
      let plan;
      try {
        plan = planFor(analysis.flux, analysis.context, { target: 3000 });
      } catch (error) {
        if (error instanceof NoPlan) return 0;
        throw error;
      }
      const { edits = [], reach } = editsFor(plan, analysis) ?? {};
      const others = changesOf(edited(edits)).filter((change) => !isHere(change) || !PLANNED.test(change.fact));
      assert.deepEqual(reach ? [] : others, []);
      return edits.length > 0 && !reach ? 2 : 0;
    }));

  it('a rename changes only the name, or is refused', () =>
    holds(
      5,
      ({ files, path, analyses, workspace, changesOf }) =>
        ['${n', '${m', 'id: x', 'to: z'].filter((needle) => {
          const offset = files['a.flux'].indexOf(needle);
          const named = offset < 0 ? undefined : namedAt(path, offset + needle.length, analyses, workspace);
          if (!named) return false;
          let edits;
          try {
            edits = renameEdits(named, 'fresh', workspace);
          } catch (error) {
            assert.match(error.message, /also applies to b.flux|cannot be renamed alone|is not known/);
            return false;
          }
          const renamesIn = (main) => edits.some(({ file }) => nameOf(file) === main);
          const rename = (fact, main) =>
            named.space === 'vertex' && renamesIn(main) ? fact.replace(`${named.name} `, 'fresh ') : fact;
          assert.deepEqual(changesOf(edited(edits), rename), [], needle);
          return true;
        }).length,
    ));

  it('extracting a value changes nothing', () =>
    holds(6, ({ files, path, analyses, changesOf }) => {
      const offsets = [...files['a.flux'].matchAll(/ \d+\b/g)].slice(0, 3).map(({ index }) => index + 1);
      const extractions = offsets.flatMap((offset) => extractProperty(path, offset, analyses) ?? []);
      for (const { title, edits } of extractions) assert.deepEqual(changesOf(edited(edits)), [], title);
      return extractions.length;
    }));
});

/** Whether a finding stands in the text of a spout or bolt, or on the line of a config key. */
function isOnLine({ at: { file, start } }, subject) {
  const above = file.text.slice(0, file.lineEnd(start));
  return (
    above.slice(file.lineStart(start)).includes(subject + ':') || [...above.matchAll(/\bid: (\w+)/g)].at(-1)?.[1] === subject
  );
}
