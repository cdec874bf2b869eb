// Mistakes of the kinds that users have reported in public.
import assert from 'node:assert/strict';
import { TEN_SECONDS } from '../../server/src/rules/time/time-window';
import { flowOf, ONE_EXECUTOR, withSnapshot } from '../../server/src/rules/live/example';
import { filesOf, topologyText } from '../support/examples';
import { folderWith, stormFlux } from '../support/folder';
import { project } from '../support/project';

const rulesOf = (parts) => project(filesOf(parts)).findings.map(({ severity, rule }) => `${severity} ${rule}`);

describe("a key of the cluster's daemons", () => {
  for (const config of ['worker.gc.childopts: "-XX:+UseG1GC"', 'supervisor.slots.ports: [6700]', 'nimbus.task.timeout.secs: 90'])
    it(`does nothing: ${config}`, () => assert.deepEqual(rulesOf({ config }), ['warning cluster-only-key']));

  it('passes where Storm reads it from the topology too', () => {
    const config =
      'supervisor.worker.timeout.secs: 60\nworker.heap.memory.mb: 1024\nlogs.users: [ops]\nnimbus.seeds: [a]\nui.theme: dark';
    assert.deepEqual(rulesOf({ config }), []);
  });
});

describe("a heap limit below an executor's default memory", () => {
  const config = 'topology.worker.max.heap.size.mb: 100';
  for (const [settings, expected] of [
    ['', ['warning memory-exceeds-heap']],
    ['stormVersion: 1.2.4', ['warning memory-exceeds-heap']],
    ['stormVersion: 2.8.4', ['warning memory-exceeds-heap']],
    ['stormVersion: 2.8.4\nscheduler: default', []],
  ])
    it(settings.replace('\n', ', ') || 'with nothing known', () =>
      assert.deepEqual([...new Set(rulesOf({ config, settings }))], expected),
    );

  it('passes once executors ask for less', () =>
    assert.deepEqual(rulesOf({ config: `${config}\ntopology.component.resources.onheap.memory.mb: 64` }), []));
});

describe('an index after a placeholder', () => {
  const reading = (value, settings = '') => {
    const parts = {
      bolt: "constructorArgs:\n  - '${a}[0]'",
      settings: `filter: p.properties\n${settings}`,
      files: { 'p.properties': `a=${value}` },
    };
    return project(filesOf(parts)).findings.map((finding) => finding.fixes().length);
  };

  it('is text where the value is no list', () => assert.deepEqual(reading('$.items'), []));

  it('is moved inside only where Flux would then give the item whole', () =>
    assert.deepEqual([reading('["x", "y"]'), reading('[xx1, yy2]'), reading('["x"]', 'stormVersion: 2.1.0')], [[1], [0], [0]]));
});

describe('tuples that time out in a window', () => {
  const running = (emitted) =>
    project(
      filesOf({
        ...TEN_SECONDS,
        config: 'topology.max.spout.pending: 3000',
        ...withSnapshot({ capacity: 0.01, executed: flowOf(emitted), acked: flowOf(0) }, '', {
          config: { 'topology.max.spout.pending': 3000, 'topology.message.timeout.secs': 30 },
          beside: [
            { id: 'source', kind: 'spout', ...ONE_EXECUTOR, emitted: flowOf(emitted), acked: flowOf(0), failed: flowOf(emitted) },
          ],
        }),
      }),
    ).findings.filter(({ severity }) => severity === 'warning');

  it('are put down to the cap only where the spouts are at it, and never to missing acks', () => {
    const [atCap, below] = [running(80), running(5)];
    assert.deepEqual(
      [atCap, below].map((findings) => findings.map(({ rule }) => rule)),
      [['starved-window'], ['failing-tuples']],
    );
    assert.match(below[0].message, /wait in the window of "enrich", which does not close in time/);
  });
});

describe('a missing fact', () => {
  it('is said once for the project', () => {
    const kafka = topologyText({ kafka: '' });
    const folder = folderWith({ 'a.flux': kafka, 'b.flux': kafka, 'c.flux': kafka.replace('["orders"]', '["refunds"]') });
    const findings = JSON.parse(stormFlux(folder, 'check', '--format', 'json', '.').stdout);
    assert.deepEqual(
      findings.map(({ file, message }) => [file, message.includes('1 other place')]),
      [
        ['a.flux', true],
        ['c.flux', false],
      ],
    );
  });
});

describe('a loop', () => {
  it('is only info under a cap far below the queue size', () => {
    const streams = '- from: enrich\n  to: enrich\n  grouping:\n    type: SHUFFLE';
    const under = (cap, version) =>
      rulesOf({ streams, config: `topology.max.spout.pending: ${cap}`, settings: `stormVersion: ${version}` });
    assert.deepEqual(
      [under(500, '2.8.4'), under(5000, '2.8.4'), under(500, '1.2.4')],
      [['info stream-cycle'], ['warning stream-cycle'], ['warning stream-cycle']],
    );
  });
});
