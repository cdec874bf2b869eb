import assert from 'node:assert/strict';
import { StormUi } from '../../../server/src/cluster/storm-ui';
import { assertEqualsPage, assertNear, bolt, spout } from '../../support/measurements';
import { closeServers, componentPage, failureOf, RECORDED_LINES, replay, scene, serve, topologyPage, uiOf } from './stand-in';

for (const line of RECORDED_LINES) {
  describe(`measuring Storm ${line}`, () => {
    afterEach(closeServers);
    const measure = async (replies, name = 'orders') => (await uiOf(replies)).measure(name);

    it("gives the figures on the UI's page", async () => {
      for (const name of ['orders', 'payments']) {
        const replies = scene(line, name);
        assertEqualsPage(await measure(replies, name), topologyPage(replies));
      }
    });

    it('describes the cluster and the topology', async () => {
      const { cluster, topology, config, components, ackers } = await measure(scene(line, 'orders'));
      const { stormVersion, ...rest } = cluster;
      assert.ok(stormVersion.startsWith(`${line}.`));
      assert.deepEqual(rest, { machines: 1, slots: 8, freeSlots: 6, scheduler: 'default' });
      assert.deepEqual([topology.name, topology.status, topology.workers], ['orders', 'ACTIVE', 2]);
      assert.equal(config['topology.max.spout.pending'], 250);
      assert.equal(config['topology.tick.tuple.freq.secs'], null);
      const sizes = components.map(({ id, executors, tasks }) => `${id} ${executors}/${tasks}`);
      assert.deepEqual(sizes, ['incoming 2/2', 'enrich 2/8', 'review 2/2', 'store 4/4', 'validate 2/2']);
      assert.equal(ackers.executors, 2);
    });

    it('finds the latencies, rates and fan-outs that the topology was given', async () => {
      const measured = await measure(scene(line, 'orders'));
      const [enrich, validate] = [bolt(measured, 'enrich'), bolt(measured, 'validate')];
      const fanOut = ({ outputs, inputs }, name) =>
        outputs.find(({ stream }) => stream === name).emitted.perSecond / inputs[0].executed.perSecond;
      assertNear(enrich.executeLatencyMs, 5, 0.1);
      assertNear(enrich.executed.perSecond, 400, 0.15);
      assertNear(spout(measured, 'incoming').emitted.perSecond, 400, 0.15);
      assertNear(fanOut(enrich, 'default'), 3, 0.01);
      assertNear(fanOut(validate, 'suspicious'), 0.05, 0.01);
      assert.deepEqual(validate.outputs.map(({ stream }) => stream).sort(), ['default', 'suspicious']);
      assert.deepEqual([enrich.inputs[0].component, enrich.inputs.length], ['validate', 1]);
      assert.deepEqual(enrich.failed, { count: 0, perSecond: 0 });
    });

    it("counts a spout's executors without their tuples to the ackers", async () => {
      const incoming = spout(await measure(scene(line, 'orders')), 'incoming');
      assertNear(incoming.spread[0].tuples.count + incoming.spread[1].tuples.count, incoming.emitted.count, 0.001);
    });

    for (const locale of ['german', 'arabic']) {
      it(`reads ${locale} decimals`, async () => {
        const replies = scene(line, locale);
        assert.doesNotMatch(topologyPage(replies).bolts[0].capacity, /\./);
        const enrich = bolt(await measure(replies), 'enrich');
        assertNear(enrich.executeLatencyMs, 5, 0.1);
        assertNear(enrich.capacity, 0.95, 0.1);
        assertNear(enrich.spread[0].latencyMs, 5, 0.1);
      });
    }

    it('has no figures, not zeros, just after a submit', async () => {
      const { components, ackers } = await measure(scene(line, 'submitted'));
      assert.equal(components.length, 5);
      for (const component of [...components, ackers ?? {}]) {
        const known = Object.keys(JSON.parse(JSON.stringify(component)));
        assert.deepEqual(
          known.filter((key) => !['kind', 'id', 'executors', 'tasks'].includes(key)),
          [],
        );
      }
    });

    it('tells an idle bolt by its window', async () => {
      const idle = bolt(await measure(scene(line, 'payments'), 'payments'), 'idle');
      assert.ok(idle.windowSeconds >= 30);
      assert.deepEqual([idle.capacity, idle.executeLatencyMs, idle.executed], [undefined, undefined, undefined]);
    });

    it('shows skew, failures and late acks', async () => {
      const measured = await measure(scene(line, 'payments'), 'payments');
      const refund = bolt(measured, 'refund');
      const [cold, hot] = refund.spread.map(({ tuples }) => tuples.count).sort((a, b) => a - b);
      assertNear(hot / (hot + cold), 0.9, 0.05);
      assertNear(refund.failed.count / refund.executed.count, 0.1, 0.05);
      assert.ok(spout(measured, 'refunds').failed.count > refund.failed.count, 'the spout counts timeouts too');
      assertNear(bolt(measured, 'notify').processLatencyMs, 100, 0.2);
      assert.ok(bolt(measured, 'notify').capacity < 0.05);
    });

    it('has a rate even for an id whose own page 2.x cannot serve', async () => {
      const ledger = bolt(await measure(scene(line, 'payments'), 'payments'), 'ledger+audit');
      assertNear(ledger.executed.perSecond, 90, 0.2);
      assert.equal(ledger.spread?.length, line === '1.2' ? 2 : undefined);
    });

    it('keeps the last error and its log, and no secret', async () => {
      const replies = scene(line, 'payments');
      assert.equal(topologyPage(replies).configuration['payments.db.password'], 'not-a-real-password');
      const measured = await measure(replies, 'payments');
      const { message, logUrl, port } = bolt(measured, 'charge card').lastError;
      assert.match(message, /^java.lang.IllegalStateException: No reply from jdbc:postgresql:\/\/db\/pay\?password=\*+\n/);
      assert.equal(new URL(logUrl).searchParams.get('file'), `${measured.topology.id}/${port}/worker.log`);
      assert.doesNotMatch(JSON.stringify(measured), /not-a-real|payments\.db/);
    });

    it('names the running topologies, the most alike first, when none matches', async () => {
      const error = await failureOf(measure(scene(line, 'resubmitted'), 'payment'));
      assert.equal(error.kind, 'not-found');
      assert.match(error.message, /The cluster runs "payments" and "orders"\.$/);
    });

    it('asks for the id again when the topology dies between two pages', async () => {
      async function measureAcross(after) {
        const before = replay(scene(line, 'orders'));
        const server = await serve((...exchange) => (server.requests.length === 1 ? before : replay(after))(...exchange));
        return new StormUi(server).measure('orders');
      }
      const [killed, resubmitted] = [scene(line, 'killed'), scene(line, 'resubmitted')];
      assert.equal((await failureOf(measureAcross(killed))).kind, 'not-found');
      assert.equal((await measureAcross({ ...killed, ...resubmitted })).topology.id, topologyPage(resubmitted).id);
    });

    describe('with a recording changed to a state that the rig does not reach', () => {
      it("divides by each executor's own window, of at most ten minutes", async () => {
        const replies = scene(line, 'orders');
        const [old, restarted] = componentPage(replies, 'enrich').executorStats;
        Object.assign(old, { uptimeSeconds: 86_400, executed: 60_000 });
        Object.assign(restarted, { uptimeSeconds: 20, executed: 1000 });
        assert.equal(bolt(await measure(replies), 'enrich').executed.perSecond, 150);
      });

      it('does not take the executors that report for all of them', async () => {
        const replies = scene(line, 'orders');
        Object.assign(
          topologyPage(replies).bolts.find(({ boltId }) => boltId === 'enrich'),
          { executors: 1, tasks: 4 },
        );
        const { executors, tasks } = bolt(await measure(replies), 'enrich');
        assert.deepEqual([executors, tasks], [undefined, 8]);
      });

      it('takes a complete latency that is a number, and none without ackers', async () => {
        const replies = scene(line, 'orders');
        topologyPage(replies).spouts[0].completeLatency = 12.5;
        assert.equal(spout(await measure(replies), 'incoming').completeLatencyMs, 12.5);
        topologyPage(replies).configuration['topology.acker.executors'] = 0;
        assert.equal(spout(await measure(replies), 'incoming').completeLatencyMs, undefined);
      });

      it('knows the resource-aware scheduler, and does not guess at a custom one', async () => {
        const replies = scene(line, 'orders');
        const { configuration } = topologyPage(replies);
        configuration['storm.scheduler'] = 'org.apache.storm.scheduler.resource.ResourceAwareScheduler';
        assert.equal((await measure(replies)).cluster.scheduler, 'resource-aware');
        configuration['storm.scheduler'] = 'com.acme.Scheduler';
        assert.equal((await measure(replies)).cluster.scheduler, undefined);
      });

      it("does without the cluster's pages when they are forbidden", async () => {
        const replies = scene(line, 'orders');
        replies['/api/v1/cluster/summary'].status = replies['/api/v1/supervisor/summary'].status = 403;
        const measured = await measure(replies);
        assert.deepEqual([measured.cluster.machines, measured.cluster.slots], [undefined, undefined]);
        assertEqualsPage(measured, topologyPage(replies));
      });

      it('skips fields of the wrong shape', async () => {
        const replies = scene(line, 'orders');
        const page = topologyPage(replies);
        Object.assign(page, { workers: 'none', spouts: [null, 7, {}], configuration: { 'topology.workers': 'secret' } });
        Object.assign(
          page.bolts.find(({ boltId }) => boltId === 'enrich'),
          { capacity: 'NaN', executeLatency: -1 },
        );
        const measured = await measure(replies);
        const { capacity, executeLatencyMs } = bolt(measured, 'enrich');
        assert.deepEqual(
          [capacity, executeLatencyMs, measured.config, measured.components.length],
          [undefined, undefined, {}, 4],
        );
      });
    });
  });
}

describe('the lag page', () => {
  afterEach(closeServers);
  const lagOf = async (replies) => (await (await uiOf(replies)).readLag(topologyPage(replies).id)).topics;
  const spoutOf = (replies) => replies[`/api/v1/topology/${topologyPage(replies).id}/lag`].body.kafka;

  it('gives the partitions and their total lag', async () => {
    const replies = scene('2.8', 'payments');
    const total = Object.values<{ lag: number }>(spoutOf(replies).spoutLagResult.payments).reduce((sum, { lag }) => sum + lag, 0);
    const [{ topic, spout, partitions, lag }, ...others] = await lagOf(replies);
    assert.deepEqual([topic, spout, partitions, lag, others], ['payments', 'kafka', 3, total, []]);
  });

  it('has no lag before the first commit, unless the partition is empty', async () => {
    const replies = scene('2.8', 'payments');
    const partitions = spoutOf(replies).spoutLagResult.payments;
    partitions[0].consumerCommittedOffset = -1;
    assert.equal((await lagOf(replies))[0].lag, undefined);
    partitions[0].logHeadOffset = 0;
    assert.equal((await lagOf(replies))[0].lag, partitions[1].lag + partitions[2].lag);
  });

  it('is empty, and no failure, when the UI has no monitor or no such page', async () => {
    const replies = scene('1.2', 'payments');
    const { id } = topologyPage(replies);
    const ui = await uiOf(replies);
    assert.deepEqual(await ui.readLag(id), { topics: [] });
    delete replies[`/api/v1/topology/${id}/lag`];
    assert.deepEqual(await ui.readLag(id), { topics: [] });
  });

  it("says why one spout's lag is missing, with no secret, and keeps the others'", async () => {
    const replies = scene('2.8', 'payments');
    const { id, configuration } = topologyPage(replies);
    configuration['kafka.password'] = 'tangerine7';
    replies[`/api/v1/topology/${id}/lag`].body.refunds = { errorInfo: 'Unable to log in with tangerine7\n\tat Monitor.main' };
    const ui = await uiOf(replies);
    await ui.measure('payments');
    const { topics, error } = await ui.readLag(id);
    assert.equal(topics.length, 1);
    assert.equal(error.message, 'The Storm UI could not read the lag of "refunds": Unable to log in with ****');
  });
});
