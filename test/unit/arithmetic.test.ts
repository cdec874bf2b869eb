import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { explainVertex } from '../../server/src/features/hover/sizes';
import { partitionShares } from '../../server/src/tuning/partitions';
import { tuplesInFlight } from '../../server/src/tuning/pending';
import { scheduledComponents } from '../../server/src/tuning/placement';
import { filesOf } from '../support/examples';
import { planned } from '../support/plans';
import { fixed, project } from '../support/project';

const topologyOf = (files) => project(files).analyses[0].topologies[0];
const spoutHover = (files) => {
  const topology = topologyOf(files);
  return explainVertex(topology.vertices[0], topology);
};

describe("a spout's hover", () => {
  it('counts the tuples in flight only where ackers make the cap work', () => {
    const spout = 'parallelism: 2';
    assert.match(spoutHover(filesOf({ spout })), /In flight: up to 500 × 2 tasks = 1,000 tuples/);
    for (const where of [
      { config: 'topology.acker.executors: 0' },
      { settings: 'clusterConfig: { topology.acker.executors: 0 }' },
    ]) {
      const files = filesOf({ spout, ...where });
      assert.match(spoutHover(files), /With no ackers/);
      assert.doesNotMatch(spoutHover(files), /in flight/i);
      assert.equal(tuplesInFlight(topologyOf(files)), undefined);
    }
    assert.doesNotMatch(spoutHover(filesOf({ spout, config: 'topology.acker.executors: ${unknown}' })), /in flight|no ackers/i);
  });
});

describe('a Kafka spout with several topics', () => {
  function reading(counts: number[], tasks: number, stormVersion: string, assignor?: string) {
    const partitions = Object.fromEntries(counts.map((count, index) => [`t${index}`, count]));
    const files = filesOf({
      spout: `parallelism: ${tasks}`,
      kafka: assignor ? `configMethods: [{ name: setProp, args: [partition.assignment.strategy, ${assignor}] }]` : '',
      settings: stringify({ stormVersion, partitions, latencies: { enrich: 1 } }),
    });
    return { ...files, 'topology.yaml': files['topology.yaml'].replace('["orders"]', `[${Object.keys(partitions)}]`) };
  }
  const findingIn = (files) => project(files).findings.find(({ rule }) => rule === 'spout-tasks-unlike-partitions');

  it('has them assigned one by one in the versions that subscribe', () => {
    for (const version of ['1.0.0', '1.0.5', '1.1.0', '1.1.1'])
      assert.match(
        findingIn(reading([4, 4], 8, version)).message,
        /8 tasks for 8 partitions, .*topic by topic: 4 of them sit idle/,
      );
    for (const version of ['1.0.6', '1.1.2', '1.2.4', '2.8.4']) assert.equal(findingIn(reading([4, 4], 8, version)), undefined);
    assert.match(spoutHover(reading([6, 2], 4, '1.1.1')), /topic by topic: two read 3, two read 1/);
  });

  it('follows the assignor that its consumer names, and is silent on one of its own', () => {
    const kafka = 'org.apache.kafka.clients.consumer';
    assert.ok(findingIn(reading([4, 4], 8, '1.1.1', `${kafka}.RangeAssignor`)));
    assert.equal(findingIn(reading([4, 4], 8, '1.1.1', `${kafka}.RoundRobinAssignor`)), undefined);
    assert.equal(findingIn(reading([4, 4], 7, '1.1.1', 'com.acme.Assignor')), undefined);
  });

  it('gets no idle task from a fix or a plan, and is not cut to one for the sake of even shares', () => {
    assert.match(fixed(project(reading([4, 4], 8, '1.1.1')), /^Set parallelism/).files['topology.yaml'], /parallelism: 4/);
    assert.deepEqual(planned(reading([4, 4], 8, '1.1.1'), { target: 1000 }).spouts, { source: 4 });
    assert.deepEqual(planned(reading([3, 5], 8, '1.1.1'), { target: 1000 }).spouts, { source: 5 });
    assert.deepEqual(findingIn(reading([3, 5], 5, '1.1.1')).fixes(), []);
  });

  it('has the shares that dealing each partition gives', () => {
    const upTo = (max) => fc.integer({ min: 1, max });
    fc.assert(
      fc.property(fc.array(upTo(12), { minLength: 1, maxLength: 4 }), upTo(15), fc.boolean(), (counts, tasks, isPooled) => {
        const dealt = Array(tasks).fill(0);
        let next = 0;
        for (const count of counts) {
          if (!isPooled) next = 0;
          for (let partition = 0; partition < count; partition++) dealt[next++ % tasks]++;
        }
        const topology = topologyOf(reading(counts, tasks, isPooled ? '1.1.2' : '1.1.1'));
        const shares = partitionShares(topology.vertices[0], topology);
        assert.deepEqual(
          shares.flatMap(({ holders, items }) => Array(holders).fill(items)),
          dealt,
        );
        assert.equal(shares.length, new Set(dealt).size);
      }),
      { seed: 11, numRuns: Number(process.env.RUNS ?? 60) },
    );
  });
});

describe('metrics consumers', () => {
  const KEY = 'topology.metrics.consumer.register';
  const settings = `clusterConfig:\n  ${KEY}: [{ class: a.Cluster, parallelism.hint: 3 }, { class: a.Cluster }]`;
  const consumers = (example) =>
    scheduledComponents(topologyOf(filesOf({ settings, ...example })))
      ?.filter(({ id }) => id.startsWith('__metrics'))
      .map(({ id, executors }) => `${id} ${executors}`);

  it("are placed when the cluster's config registers them", () =>
    assert.deepEqual(consumers({}), ['__metrics_a.Cluster 3', '__metrics_a.Cluster#2 1']));

  it("give way to the topology's own list, even an empty one", () => {
    assert.deepEqual(consumers({ config: `${KEY}: [{ class: a.Own }]` }), ['__metrics_a.Own 1']);
    assert.deepEqual([consumers({ config: `${KEY}: []` }), consumers({ config: `${KEY}: null` })], [[], []]);
  });

  it('leave the placement unknown when their size is', () =>
    assert.equal(consumers({ config: `${KEY}:\n  - class: a.Own\n    parallelism.hint: \${unknown}` }), undefined));
});
