// A topology that no file describes, as a running cluster would give it.
import assert from 'node:assert/strict';
import { STORM_KEYS } from '../../server/src/catalogues/storm';
import { graphFrom } from '../../server/src/features/graph/data';
import { drawFlow } from '../../server/src/features/graph/flow-drawing';
import { drawPlacement } from '../../server/src/features/graph/placement-drawing';
import { explainVertex } from '../../server/src/features/hover/sizes';
import { KeyCatalogue } from '../../server/src/model/catalogue';
import { Config } from '../../server/src/model/config';
import type { Context } from '../../server/src/model/context';
import { sizeOf, type Topology } from '../../server/src/model/topology';
import { flowOf } from '../../server/src/rules/live/example';
import { rules } from '../../server/src/rules/registry';
import { diagnose } from '../../server/src/tuning/diagnosis/diagnose';
import { planFor } from '../../server/src/tuning/plan/plan';
import { rolloutOf } from '../../server/src/tuning/plan/rollout';
import { filesOf } from '../support/examples';
import { project } from '../support/project';

const facts = { machines: 1, partitions: new Map(), latencies: new Map([['enrich', 10]]), clusterConfig: new Map() };

const measurements = {
  takenAt: 0,
  cluster: {},
  topology: { id: 'orders-1', name: 'orders', workers: 2 },
  config: {},
  topics: [],
  components: [
    { id: 'source', kind: 'spout', executors: 2, tasks: 2, windowSeconds: 600, emitted: flowOf(290), acked: flowOf(290) },
    {
      id: 'enrich',
      kind: 'bolt',
      executors: 3,
      tasks: 12,
      windowSeconds: 600,
      capacity: 0.97,
      executeLatencyMs: 10,
      executed: flowOf(290),
    },
  ],
} as const;

const context: Context = {
  facts,
  declared: facts,
  keys: new KeyCatalogue([STORM_KEYS]),
  observation: { state: 'snapshot', source: 'ui', measurements, history: [measurements] },
  baseline: undefined,
  thresholds: { warning: 0.8, critical: 0.95 },
  pinned: [],
  fanOut: new Map(),
  severities: new Map(),
};

/** As in a rebalance, the tasks cannot change. */
function handBuilt({ isResizable = true } = {}): Topology {
  const setting = (path, value, isEditable = true) => ({ name: path.at(-1), path, value, isEditable });
  const given = { 'topology.workers': 2, 'topology.max.spout.pending': 500, 'topology.ackers.executors': 1 };
  const settings = new Map(Object.entries(given).map(([key, value]) => [key, setting([key], value)]));
  const config = new Config({ settings, uncertain: new Set(), complete: true, isEditable: true, path: [] }, context);
  const vertices = measurements.components.map(({ id, kind, executors, tasks }) => {
    const [parallelism, numTasks] = [setting([id, 'executors'], executors, isResizable), setting([id, 'tasks'], tasks, false)];
    return { id, kind, className: undefined, deployed: true, parallelism, numTasks, ...sizeOf(parallelism, numTasks, config) };
  });
  const streams = [{ from: 'source', to: 'enrich', streamId: 'default', grouping: 'FIELDS', fields: ['id'] }];
  return { name: 'orders', config, facts, vertices, streams, windows: [], complete: true };
}

const shown = (changes) => changes.map(({ setting, value }) => `${setting.path.join(' ')} = ${value}`);

describe('a topology with no file', () => {
  it('is planned, as a list of changes', () => {
    // 400/s at 10 ms and 75% takes 5.3 executors, and 6 divide the 12 tasks.
    const plan = planFor(handBuilt(), context, { target: 400 });
    assert.deepEqual(shown(plan.changes), ['enrich executors = 6']);
    assert.equal(plan.components[1].restriction, 'fixed-tasks');
    assert.deepEqual(rolloutOf(plan, context), { rebalance: ['orders', '-e', 'enrich=6'] });
  });

  it('keeps in a plan what it says cannot change', () => {
    const plan = planFor(handBuilt({ isResizable: false }), context, { target: 400, workers: 2 });
    assert.deepEqual([plan.changes, plan.reached, plan.components[1].restriction], [[], false, 'fixed-parallelism']);
  });

  it('is diagnosed', () => {
    const verdicts = diagnose(handBuilt(), context).map(({ kind, component }) => [kind, component]);
    assert.deepEqual(verdicts, [['too-few-executors', 'enrich']]);
  });

  it('is drawn and explained', () => {
    const topology = handBuilt();
    const graph = graphFrom(topology, context);
    assert.match(drawFlow(graph).svg, /3 executors · 12 tasks/);
    assert.match(drawFlow(graph).svg, /fields\(id\)/);
    assert.match(drawPlacement(graph).svg, /Worker 2/);
    assert.match(explainVertex(topology.vertices[1], topology), /\*\*12 tasks\*\* on \*\*3 executors\*\*/);
  });

  it('is checked by the topology rules, whose fixes are changes', () => {
    const topology = handBuilt();
    const found = rules.flatMap((rule) =>
      [...(rule.topology?.(topology, { context }) ?? [])].map(({ at, fixes }) => {
        const [best] = (fixes?.() ?? []).filter(Boolean);
        return [rule.name, at, best && shown(best.steps)];
      }),
    );
    assert.deepEqual(found, [
      ['misspelt-config-key', undefined, undefined],
      ['uneven-executors', undefined, ['enrich executors = 4']],
      ['high-capacity', undefined, ['enrich executors = 4']],
    ]);
  });
});

describe("a file's topology", () => {
  /** Everything that a value leads to, but for the files behind spans and the context. */
  function reachedFrom(root) {
    const reached = new Set([root]);
    for (const value of reached) {
      const inner = value instanceof Map ? [...value] : Object.entries(value);
      for (const [key, each] of inner)
        if (each && typeof each === 'object' && key !== 'file' && key !== 'context') reached.add(each);
    }
    return [...reached];
  }

  const settings = 'clusterConfig: { topology.metrics.consumer.register: [{ class: a.B }] }';
  const sensor = { parserClassName: 'a.B', numWorkers: '2', stormConfig: { a: [1] }, spoutConfig: { 'group.id': 'g' } };
  const projects = {
    Flux: filesOf({
      settings,
      config: 'a: [{ b: 1 }]',
      kafka: 'properties: [{ name: pollTimeoutMs, value: 1 }]',
      grouping: 'type: FIELDS\nargs: [id]',
    }),
    'a Metron sensor': { 'bro.json': JSON.stringify(sensor), '.storm-flux.yaml': settings },
  };
  for (const [source, files] of Object.entries(projects)) {
    it(`holds no nodes, from ${source}`, () => {
      const [{ topologies, documents }] = project(files).analyses;
      const nodesIn = (root) => reachedFrom(root).filter(({ kind }) => ['scalar', 'map', 'list', 'unknown'].includes(kind));
      assert.equal(topologies.length, 1);
      assert.notEqual(nodesIn(documents).length, 0);
      assert.equal(nodesIn(topologies).length, 0);
    });
  }
});
