import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDefaults } from '../../server/src/features/completion/place';
import { templates } from '../../server/src/features/completion/templates';
import { Disk } from '../../server/src/host/disk';
import { Workspace } from '../../server/src/host/workspace';
import { findingsFor } from '../../server/src/lint/run';
import { StormVersion } from '../../server/src/model/version';
import { analysesOf } from '../../server/src/project/analyses';
import { crawlerRules } from '../../server/src/frameworks/stormcrawler/rules';
import { rules } from '../../server/src/rules/registry';
import { CORPUS, corpusTopologies } from '../support/corpus';
import { filesOf } from '../support/examples';
import { checkerFor, compare, MODES, type Result } from './compare';
import { generate } from './generate';
import { lines, releases, startJudge } from './judge';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
const SEEDS_PER_LINE = Number(process.env.SEEDS ?? 1000);

/** The shares of all refusals below which the test fails. */
const FLOORS = { usual: 0.92, submittedAsIs: 0.99 };

function printTally(results: Result[]) {
  const groups = Object.groupBy(results, ({ kind, outcome }) => `${kind}: ${outcome}`);
  for (const name of Object.keys(groups).sort()) console.log(`        ${String(groups[name].length).padStart(6)} ${name}`);
}

describe('compared with the real Storm', function () {
  // The first run downloads Storm, and SEEDS may ask for any number.
  this.timeout(900_000 + SEEDS_PER_LINE * 1000);
  const judges = {};
  const checkers = {};
  before(async () => {
    for (const line of lines) {
      judges[line] = await startJudge(line);
      checkers[line] = await checkerFor(line, judges[line].classpath);
    }
  });
  after(() => Promise.all(Object.values(judges).map((judge) => judge.close())));

  it("the rules' examples get Storm's verdict", async () => {
    // StormCrawler's examples need its version 3, whose jars the judge lacks.
    const examples = rules
      .filter((rule) => !crawlerRules.includes(rule))
      .flatMap(({ name, bad, good }) => [bad, good].map((example) => ({ name, example, files: filesOf(example) })));
    // These are warnings: one fails only in some orders of the JVM's overloads, and one names a filter that is not there yet.
    const mayBeMissed = rules.filter(({ name }) => /^(ambiguous-overload|unusable-settings)$/.test(name)).map(({ bad }) => bad);
    const results = [];
    for (const { name, example, files } of examples.filter(({ files }) => /^topology\./.test(Object.keys(files)[0]))) {
      const filter = /filter: (.*)/.exec(example.settings ?? '')?.[1];
      const sample = { files, main: Object.keys(files)[0], filter, resources: ['src/main/resources'] };
      for (const line of example.settings?.includes('stormVersion') ? ['2.8'] : ['1.2', '2.8']) {
        const result = compare(checkers[line](sample, 'submittedAsIs'), await judges[line].judgeFiles(sample));
        results.push({ name, line, mayBeMissed: mayBeMissed.includes(example), ...result });
      }
    }
    printTally(results);
    const isExpected = ({ outcome, mayBeMissed }) =>
      /^(same model|caught)$/.test(outcome) || (outcome === 'missed' && mayBeMissed);
    assert.deepEqual(
      results.filter((result) => !isExpected(result)),
      [],
    );
  });

  it('the templates build', async () => {
    for (const line of lines) {
      for (const { title, text } of templates(StormVersion.parse(releases[line].storm))) {
        // The judge lacks the old storm-kafka module, which that template uses on 1.1.1.
        if (text.includes('ZkHosts')) continue;
        const verdict = await judges[line].judgeFiles({ files: { 't.yaml': withDefaults(text) }, main: 't.yaml' });
        assert.equal(verdict.message, null, `${title} on ${line}`);
      }
    }
  });

  it('the corpus gets no false error, and the same model', async () => {
    const results = [];
    for (const { name, project, filter, hasPlaceholders, version } of corpusTopologies()) {
      const line = version.slice(0, 3);
      const path = join(CORPUS, name);
      const overrides = {
        stormVersion: releases[line].storm,
        filter: filter && join(CORPUS, filter),
        envFilter: hasPlaceholders,
      };
      const analyses = analysesOf(path, new Workspace({ disk: new Disk(), folders: [join(CORPUS, project)], overrides }));
      const resources = [join(CORPUS, project, 'core/src/main/resources'), join(path, '..', '..')];
      const cwd = project.startsWith('commoncrawl') ? join(CORPUS, project) : join(path, '..');
      const verdict = await judges[line].judge({
        cwd,
        main: path,
        filter: overrides.filter,
        resources,
        standIns: true,
        envFilter: hasPlaceholders,
      });
      results.push({ name, ...compare({ findings: findingsFor(path, analyses), analyses }, verdict) });
    }
    printTally(results);
    // These files work for their authors, who have includes and properties that the corpus lacks.
    const isExpected = ({ kind, outcome }) =>
      outcome === 'missed' ? /^(missing include|placeholder)$/.test(kind) : !/^(false error|model differs)$/.test(outcome);
    assert.deepEqual(
      results.filter((result) => !isExpected(result)),
      [],
    );
  });

  async function comparedSeed(seed, line) {
    const sample = generate(seed, line);
    const judging = judges[line].judgeFiles(sample);
    const ours = MODES.map((mode) => checkers[line](sample, mode));
    const verdict = await judging;
    const others = verdict.accepted || sample.mutations.length < 2 ? [] : sample.mutations;
    const alone = await Promise.all(others.map((undone) => judges[line].judgeFiles(generate(seed, line, undefined, undone))));
    return MODES.map((mode, index) => ({ mode, line, seed, ...compare(ours[index], verdict, alone) }));
  }

  it(`${lines.length * SEEDS_PER_LINE} generated and mutated topologies get Storm's verdict`, async () => {
    const all = [];
    await Promise.all(
      lines.map(async (line) => {
        for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS_PER_LINE; seed++) all.push(...(await comparedSeed(seed, line)));
      }),
    );
    if (process.env.RESULTS) writeFileSync(process.env.RESULTS, JSON.stringify(all));
    assert.deepEqual(
      all.filter(({ outcome }) => outcome === 'false error'),
      [],
    );
    for (const mode of MODES) {
      const results = all.filter((result) => result.mode === mode);
      const count = (...outcomes) => results.filter(({ outcome }) => outcomes.includes(outcome)).length;
      const refused = count('caught', 'missed');
      console.log(`      ${mode}: ${count('caught')} of ${refused} refusals caught`);
      printTally(results);
      assert.ok(count('caught') / refused >= FLOORS[mode], `too few refusals are caught with the ${mode} settings`);
      assert.ok(
        count('model differs') <= (results.length - refused) / 200,
        'the model differs on over 0.5% of the accepted files',
      );
    }
  });
});
