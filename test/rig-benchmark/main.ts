// Measures the diagnosis and the planner on real Storm. It needs JDK 25 and Maven 3.10.
//   npm run bench:rig -- verdicts [--storm 1.2|2.8] [--held-out] [--recorded]   about 5 minutes; --recorded scores the last run again
//   npm run bench:rig -- plans [--storm 1.2|2.8] [--guide]                      about 3 minutes, or 13 with the guides' methods
//   npm run bench:rig -- rebalance [--storm 1.2|2.8]                            runs a plan's rebalance command
//   npm run bench:rig -- speed                                                  the planner's own time
// --sampled times one tuple in twenty, as Storm does by default.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { REPOSITORY } from '../support/folder';
import { printTable, startBench, type Bench } from './bench';
import { HELD_OUT, TUNING } from './faults';
import { benchmarkPlans } from './plans';
import { checkRebalance } from './rebalance';
import { recordFaults } from './record';
import { benchmarkSpeed } from './speed';
import { casesOf, judge } from './verdicts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    storm: { type: 'string', default: '2.8' },
    'held-out': { type: 'boolean' },
    recorded: { type: 'boolean' },
    guide: { type: 'boolean' },
    sampled: { type: 'boolean' },
  },
});

async function onRig(work: (bench: Bench) => Promise<void>) {
  const bench = await startBench(values.storm, values.sampled);
  try {
    await work(bench);
  } finally {
    await bench.rig.stop();
  }
}

async function benchmarkVerdicts() {
  const subjects = Object.entries(values['held-out'] ? HELD_OUT : TUNING);
  const folder = join(REPOSITORY, '.cache', 'benchmark', `${values.storm}${values.sampled ? '-sampled' : ''}`);
  if (!values.recorded)
    await onRig(async (bench) => {
      for (const [name, subject] of subjects) await recordFaults(bench, name, subject, folder);
    });
  const results = subjects.flatMap(([name, subject]) =>
    casesOf(subject).map((each) => ({ shape: name, ...each, ...judge(name, subject, each, folder) })),
  );
  printTable(
    ['Shape', 'Fault', 'Verdicts', 'Right'],
    results.map(({ shape, name, got, isRight }) => [shape, name, got.join(', '), isRight ? 'yes' : 'NO']),
  );
  const countOf = (key) => results.filter((result) => result[key]).length;
  console.log(
    `Right: ${countOf('isRight')} of ${results.length}. Wrongly told to scale: ${countOf('isWronglyScaled')} of ${countOf('mustNotScale')}.`,
  );
}

const benchmarks = {
  speed: benchmarkSpeed,
  rebalance: () => onRig(checkRebalance),
  verdicts: benchmarkVerdicts,
  plans: () => onRig((bench) => benchmarkPlans(bench, values.guide)),
};

(benchmarks[positionals[0]]?.() ?? Promise.reject(new Error('Name a benchmark: verdicts, plans, rebalance or speed.'))).catch(
  (error) => {
    console.error(error);
    process.exitCode = 1;
  },
);
