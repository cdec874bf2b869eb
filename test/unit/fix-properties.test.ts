import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { fixAll } from '../../server/src/lint/fix';
import { scheduledComponents } from '../../server/src/tuning/placement';
import { generate } from '../storm/generate';
import { filesOf } from '../support/examples';
import { nameOf, offers, project } from '../support/project';

const errorCount = ({ findings }) => findings.filter(({ severity }) => severity === 'error').length;
const placeholderCount = ({ files }) => Object.values(files).join().match(/\$\{/g)?.length ?? 0;
/** A value that a fix uncovers in another file has a finding of its own. */
const withoutLines = ({ at, message }) => `${at.file.path} ${message.replace(/:\d+/g, '')}`;

function afterFixAll(before, unsafe) {
  const { files, applied } = fixAll(before.path, before.workspace, { unsafe });
  return {
    applied,
    after: before.after(
      files.map((file) => ({ file: before.workspace.read(file.path), start: 0, end: Infinity, text: file.text })),
    ),
  };
}

/** Each fix removes its finding and adds no error; applying all of them settles; the safe ones change nothing that runs. */
function checkFixes(before, label, { leadsOn = false } = {}) {
  for (const finding of before.findings) {
    const same = ({ findings }) => findings.filter((other) => withoutLines(other) === withoutLines(finding)).length;
    for (const fix of offers(finding, 100_000)) {
      const after = before.after(fix.edits);
      const where = `${label}: ${nameOf(finding.at.file)}: ${finding.message} -> ${fix.title}`;
      assert.ok(same(after) < same(before), `not removed: ${where}`);
      if (errorCount(before) === 0) assert.equal(errorCount(after), 0, `adds an error: ${where}`);
      const isNew = (other) => !before.findings.some(({ message }) => message === other.message);
      if (leadsOn)
        assert.deepEqual(
          after.findings.filter((other) => isNew(other) && other.fixes().length === 0).map(({ message }) => message),
          [],
          `dead end: ${where}`,
        );
      if (/^(Set|Run|Align)/.test(fix.title))
        assert.equal(placeholderCount(after), placeholderCount(before), `drops a placeholder: ${where}`);
    }
  }
  const { after } = afterFixAll(before, true);
  assert.deepEqual(afterFixAll(after, true).applied, [], `${label} does not settle`);

  const running = ({ analyses }) =>
    analyses.map(({ flux }) => [
      scheduledComponents(flux)?.map(({ id, executors, tasks }) => [id, executors, tasks]),
      [...flux.config.own.settings].map(([name, { value }]) => [name, value]).sort(),
    ]);
  if (errorCount(before) === 0)
    assert.deepEqual(running(afterFixAll(before, false).after), running(before), `${label}: a safe fix changes the topology`);
}

describe('every fix', () => {
  it('holds on topologies of any size', () => {
    const size = fc.integer({ min: 1, max: 24 });
    const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
    const lines = (record) =>
      Object.entries(record)
        .flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`))
        .join('\n');
    const vertex = fc.record({ parallelism: size, numTasks: maybe(size) }).map(lines);
    const config = fc.record({
      'topology.workers': fc.oneof(size, fc.constant('${workers}')),
      'topology.acker.executors': maybe(fc.nat(8)),
      'topology.max.task.parallelism': fc.option(size, { nil: undefined, freq: 2 }),
      'topology.max.spout.pending': fc.constantFrom(null, 100, 50_000),
    });
    const facts = fc.record({
      machines: maybe(fc.integer({ min: 1, max: 5 })),
      partitions: maybe(size.map((n) => `{ orders: ${n} }`)),
      latencies: maybe(size.map((n) => `{ enrich: ${n} }`)),
    });
    const holds = (spout, bolt, entries, known, workers) => {
      const settings = `filter: p.properties\n${lines(known)}`;
      checkFixes(
        project(
          filesOf({
            spout,
            bolt,
            kafka: '',
            config: lines(entries),
            settings,
            files: { 'p.properties': `workers=${workers}\n` },
          }),
        ),
        'sized',
        { leadsOn: true },
      );
    };
    fc.assert(fc.property(vertex, vertex, config, facts, size, holds), { seed: 2, numRuns: Number(process.env.RUNS ?? 150) });
  });

  it('holds on generated and mutated multi-file topologies', () => {
    for (let seed = 0; seed < Number(process.env.RUNS ?? 150); seed++) {
      const line = ['1.2', '2.8'][seed % 2];
      const { files, main, filter } = generate(seed, line);
      const moved = Object.entries(files).map(([name, text]) => [name.replace(/^resources/, 'src/main/resources'), text]);
      const settings = `stormVersion: ${line}\n${filter ? `filter: ${filter}\n` : ''}`;
      checkFixes(project({ ...Object.fromEntries(moved), '.storm-flux.yaml': settings }, main), `${line}/${seed}`);
    }
  });
});
