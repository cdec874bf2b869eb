import assert from 'node:assert/strict';
import { join } from 'node:path';
import { withDefaults } from '../../server/src/features/completion/place';
import { templates } from '../../server/src/features/completion/templates';
import { Disk } from '../../server/src/host/disk';
import { Workspace } from '../../server/src/host/workspace';
import { findingsFor } from '../../server/src/lint/run';
import { StormVersion } from '../../server/src/model/version';
import { analysesOf } from '../../server/src/project/analyses';
import { rules } from '../../server/src/rules/registry';
import { CORPUS, corpusTopologies } from '../support/corpus';
import { filesOf } from '../support/examples';
import { compare, modelDifferences, unexplained } from './compare';
import { generate } from './generate';

import { lines, releases, startJudge } from './judge';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
const SEEDS_PER_LINE = 1500;

const tally = (outcomes) =>
  Object.fromEntries([...new Set(outcomes)].sort().map((name) => [name, outcomes.filter((outcome) => outcome === name).length]));

describe('compared with the real Storm', function () {
  // The first run downloads Storm.
  this.timeout(900_000);
  const judges = {};
  before(async () => {
    for (const line of lines) judges[line] = await startJudge(line);
  });
  after(() => Promise.all(Object.values(judges).map((judge) => judge.close())));

  const judged = async (sample, line) => compare(sample, line, await judges[line].judgeFiles(sample));

  it("the rules' examples get Storm's verdict", async () => {
    const examples = rules.flatMap(({ name, bad, good }) =>
      [bad, good].map((example) => ({ name, example, files: filesOf(example) })),
    );
    const ambiguous = rules.find(({ name }) => name === 'ambiguous-overload').bad;
    const outcomes = [];
    for (const { name, example, files } of examples.filter(({ files }) => /^topology\./.test(Object.keys(files)[0]))) {
      const filter = /filter: (.*)/.exec(example.settings ?? '')?.[1];
      for (const line of example.settings?.includes('stormVersion') ? ['2.8'] : ['1.2', '2.8']) {
        const { outcome, detail } = await judged(
          { files, main: Object.keys(files)[0], filter, resources: ['src/main/resources'] },
          line,
        );
        // Neither whether Flux will be given --filter, nor the JVM's order of overloads, is in the files.
        if (name !== 'placeholder-in-comment' && example !== ambiguous)
          assert.match(outcome, /^(accepted|caught|needs the submission)$/, `${name} on ${line}: ${detail}`);
        outcomes.push(outcome);
      }
    }
    console.log('      ', JSON.stringify(tally(outcomes)));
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
    const outcomes = [];
    for (const { name, project, filter, hasPlaceholders, version } of corpusTopologies().filter(
      (each) => each.filter || !each.hasPlaceholders,
    )) {
      const line = version.slice(0, 3);
      const path = join(CORPUS, name);
      const overrides = {
        stormVersion: releases[line].storm,
        filter: filter && join(CORPUS, filter),
        envFilter: hasPlaceholders,
      };
      const analyses = analysesOf(path, new Workspace({ disk: new Disk(), folders: [join(CORPUS, project)], overrides }));
      const errors = findingsFor(path, analyses).filter(({ severity }) => severity === 'error');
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
      // A stand-in bolt has no window, so the judge cannot confirm that error.
      const checkable = errors.filter(({ rule }) => !rule.startsWith('window-'));
      // An include may hold a placeholder for Maven to fill, which we rightly leave unknown.
      const unknown = [...analyses[0].flux.mergedConfig.winners.values()]
        .filter(({ value }) => value.kind === 'unknown')
        .map(({ name }) => name);
      const differences = verdict.accepted
        ? modelDifferences(analyses[0].flux, verdict).filter((text) => !unknown.includes(text.split(': ')[0]))
        : [];
      if (verdict.accepted) assert.deepEqual([...checkable.map(({ message }) => message), ...differences], [], name);
      const outcome = verdict.accepted ? 'accepted' : errors.length > 0 ? 'caught' : unexplained(analyses[0], verdict);
      assert.notEqual(outcome, 'missed', `${name}: ${verdict.message}`);
      outcomes.push(outcome);
    }
    console.log('      ', JSON.stringify(tally(outcomes)));
  });

  it(`${lines.length * SEEDS_PER_LINE} generated and mutated topologies get Storm's verdict`, async () => {
    const results = [];
    await Promise.all(
      lines.map(async (line) => {
        for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS_PER_LINE; seed++)
          results.push({ sample: `${line}/${seed}`, ...(await judged(generate(seed, line), line)) });
      }),
    );
    const counts = tally(results.map(({ outcome }) => outcome));
    console.log('      ', JSON.stringify(counts));
    assert.deepEqual(
      results.filter(({ outcome }) => outcome === 'false error'),
      [],
    );
    assert.ok(counts.caught / (counts.caught + (counts.missed ?? 0)) >= 0.99, 'under 99% of the visible faults are caught');
    assert.ok((counts['model differs'] ?? 0) <= counts.accepted / 500, 'the model differs on over 0.2% of the accepted files');
  });
});
