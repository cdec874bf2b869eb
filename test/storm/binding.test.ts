import assert from 'node:assert/strict';
import { publishedJars } from '../../scripts/published-jars';
import { Disk } from '../../server/src/host/disk';
import { project } from '../support/project';
import { generateBinding } from './binding/generate';
import { releases, startJudge, type Line, type Verdict } from './judge';

const SEEDS = Number(process.env.BINDING_SEEDS ?? 450);

/** Flux 1.2.2 has a binding rule of its own, so it is run in place of its line's Flux. */
const RUNS: [line: Line, version: string, flux?: string][] = [
  ['1.1', releases['1.1'].storm],
  ['1.2', '1.2.2', 'org.apache.storm:flux-core:1.2.2'],
  ['1.2', releases['1.2'].storm],
  ['2.1', releases['2.1'].storm],
  ['2.8', releases['2.8'].storm],
];

/** An InvocationTargetException comes from inside the constructor or method, so Flux did bind it. */
const isUnbound = ({ stage, exceptions }: Verdict) =>
  stage === 'build' && exceptions[0] !== 'java.lang.reflect.InvocationTargetException';

describe('binding, against the real Flux', () => {
  for (const [line, version, flux] of RUNS) {
    it(`gives the same verdicts on ${SEEDS} seeded calls on Storm ${version}`, async () => {
      const judge = await startJudge(line, flux ? publishedJars([flux]) : []);
      // We see the judge's own classes. Storm's and the JDK's come from the bundled signatures.
      const classpath = judge.classpath.filter((entry) => !entry.endsWith('.jar'));
      const options = { disk: new Disk(), overrides: { stormVersion: version, classpath } };
      const tally = { bound: 0, refused: 0, 'left to chance': 0, unknown: 0 };
      const wrong: string[] = [];
      try {
        for (let seed = 0; seed < SEEDS; seed++) {
          const files = { 'topology.yaml': generateBinding(`${version} ${seed}`, line !== '1.1') };
          const judged = judge.judgeFiles({ files, main: 'topology.yaml' });
          const { findings } = project(files, 'topology.yaml', options);
          const verdict = await judged;
          const error = findings.find(({ rule, severity }) => severity === 'error' && /^un(?:bound|known)|^wrong/.test(rule));
          const isChance = findings.some(({ rule, severity }) => rule === 'ambiguous-overload' && severity === 'warning');
          if (isChance && !error) tally['left to chance']++;
          else if (verdict.stage !== 'parse' && isUnbound(verdict) === Boolean(error)) tally[error ? 'refused' : 'bound']++;
          // That factory branches, so the class of what it returns cannot be read.
          else if (!error && files['topology.yaml'].includes('factory: either')) tally.unknown++;
          else wrong.push(`We: ${error?.message}\nFlux: ${verdict.message}\n${files['topology.yaml'].split('spouts:')[0]}`);
        }
      } finally {
        await judge.close();
      }
      console.log(`      ${JSON.stringify(tally)}`);
      assert.equal(wrong.length, 0, `${wrong.length} verdicts differ:\n${wrong.slice(0, 5).join('\n')}`);
      assert.ok(Math.min(tally.bound, tally.refused) > SEEDS / 4, 'both verdicts are common');
    }).timeout(300_000);
  }
});
