import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { readPartitions } from '../../server/src/cluster/kafka';
import { TopologyPoller } from '../../server/src/cluster/poller';
import { StormUi } from '../../server/src/cluster/storm-ui';
import { topologyText } from '../support/examples';
import { folderWith, stormFlux } from '../support/folder';
import { assertEqualsPage, assertNear, bolt } from '../support/measurements';
import { assertPlansThroughOutage } from './outage';
import { assertRebalanceGivesPlan } from './rebalance';
import { lineNames, startRig, waitFor, type Rig } from './rig';
import { describeProxies } from './through-proxies';
import { ORDERS, PAYMENTS, settled } from './topologies';

/** The local addresses on which these processes listen, over TCP or UDP. */
function listeningAddresses(pids: number[]) {
  return execFileSync('ss', ['-ltunpH'], { encoding: 'utf8' })
    .split('\n')
    .filter((row) => pids.some((pid) => row.includes(`pid=${pid},`)))
    .map((row) => row.split(/\s+/)[4]);
}

for (const line of lineNames) {
  describe(`Storm ${line} on the rig`, function () {
    this.timeout(180_000);
    let rig: Rig;
    let ui: StormUi;
    let poller: TopologyPoller | undefined;

    before(async function () {
      // The first run downloads Storm and Kafka.
      this.timeout(900_000);
      rig = await startRig(line);
      await rig.kafka.createTopic('payments', 3);
      await rig.kafka.produce('payments', 20_000);
      await Promise.all([rig.submit(ORDERS), rig.submit(PAYMENTS)]);
    });
    after(() => rig?.stop());

    it('listens on loopback only', () => {
      const addresses = listeningAddresses(rig.pids());
      // ZooKeeper, Nimbus, Kafka's three listeners and the UI.
      assert.equal(addresses.length, rig.uiUrl ? 6 : 5);
      for (const address of addresses) assert.match(address, /^127\.0\.0\.1:\d+$/);
    });

    it("reads a topic's partitions without creating an unknown one", async () => {
      const topics = await readPartitions(rig.kafka, ['unknown', 'payments', 'not a name']);
      assert.deepEqual(
        topics.map(({ topic, partitions }) => [topic, partitions]),
        [['payments', 3]],
      );
      // Topics are created in order, so one made by mistake would show by the time this one does.
      await rig.kafka.createTopic('later', 1);
      assert.deepEqual((await rig.kafka.listTopics()).filter((topic) => !topic.startsWith('__')).sort(), ['later', 'payments']);
    });

    it('reads partitions over TLS and SASL, and explains a refusal', async () => {
      const { secure } = rig.kafka;
      const read = (changes) => readPartitions({ ...secure, ...changes }, ['payments']);
      assert.equal((await read({}))[0].partitions, 3);
      await assert.rejects(read({ sasl: { ...secure.sasl, password: 'wrong' } }), { kind: 'unauthorized' });
      await assert.rejects(read({ sasl: { ...secure.sasl, mechanism: 'scram-sha-256' } }), { kind: 'unauthorized' });
      await assert.rejects(read({ tls: {} }), { kind: 'tls' });
      await assert.rejects(read({ sasl: undefined }), /TLS or SASL/);
      await assert.rejects(read({ tls: undefined }), /TLS or SASL/);
    });

    describe('through its UI', () => {
      before(function () {
        if (!rig.uiUrl) {
          console.log(`      Skipped: ${rig.uiUnavailable}`);
          this.skip();
        }
        ui = new StormUi({ url: rig.uiUrl, timeoutMs: 60_000 });
      });
      afterEach(() => poller?.stop());

      const pollOrders = () => {
        poller = new TopologyPoller(
          { ui: { url: rig.uiUrl, timeoutMs: 60_000 }, name: 'orders', lag: false, brokers: undefined, topics: [] },
          { intervalMs: 500 },
        );
        poller.start();
      };
      const stateIs = (state: string) =>
        waitFor(`the state ${state}`, () => poller.observation.state === state && poller.observation);

      it('finds the overloaded bolt, with the latency and the rate that it was given', async () => {
        const measured = await settled(ui, 'orders', 20);
        const enrich = bolt(measured, 'enrich');
        assertNear(enrich.executeLatencyMs, 5, 0.25);
        assertNear(enrich.executed.perSecond, 400, 0.35);
        assert.ok(enrich.capacity > 0.7 && enrich.capacity > bolt(measured, 'store').capacity);
      });

      it("gives the UI's own figures", async () => {
        const { id } = (await settled(ui, 'payments', 12)).topology;
        const page = async () => (await fetch(`${rig.uiUrl}/api/v1/topology/${id}?window=600&sys=true`)).json();
        const counts = ({ spouts, bolts }) =>
          JSON.stringify([...spouts, ...bolts].map(({ emitted, capacity }) => [emitted, capacity]));
        // The figures move with every heartbeat, so only a measurement between two equal pages can be compared.
        const [measured, shown] = await waitFor('a moment between heartbeats', async () => {
          const [before, measured, after] = [await page(), await ui.measure('payments'), await page()];
          return counts(before) === counts(after) && [measured, after];
        });
        assertEqualsPage(measured, shown);
        assert.match(bolt(measured, 'charge card').lastError.message, /password=\*+\n/);
        assert.doesNotMatch(JSON.stringify(measured), /not-a-real-password/);
      });

      it('lets the command read Kafka without a word on stderr', () => {
        const folder = folderWith({ 'a.yaml': topologyText({ kafka: '' }) });
        const { stdout, stderr } = stormFlux(folder, 'status', 'a.yaml', '--ui', rig.uiUrl, '--brokers', rig.kafka.brokers);
        assert.deepEqual([stdout.split(' ', 2), stderr], [['orders:', 'live'], '']);
      });

      // The rig has no lag monitor for 1.2.
      if (line !== '1.2') {
        it("reads the real KafkaSpout's lag", async () => {
          const { id } = (await settled(ui, 'payments', 12)).topology;
          const [{ topic, spout, partitions }, ...others] = (await ui.readLag(id)).topics;
          assert.deepEqual([topic, spout, partitions, others], ['payments', 'kafka', 3, []]);
        });
      }

      it('plans through an outage of the UI, which comes back in a locale with decimal commas', async () => {
        await settled(ui, 'orders', 20);
        pollOrders();
        await stateIs('live');
        const stopUi = async () => {
          await rig.stopUi();
          assert.match((await stateIs('stale')).note, /refused the connection|closed the connection early/);
        };
        await assertPlansThroughOutage(rig, stopUi, () => rig.restartUi('de-DE'));
        assertNear(bolt((await stateIs('live')).measurements, 'enrich').executeLatencyMs, 5, 0.25);
      });

      it('follows a resubmit', async () => {
        pollOrders();
        const before = (await stateIs('live')).measurements.topology.id;
        await rig.kill('orders');
        assert.match((await stateIs('absent')).note, /The cluster runs "payments"\.$/);
        await rig.submit(ORDERS);
        assert.notEqual((await stateIs('live')).measurements.topology.id, before);
      });

      describeProxies(() => rig, listeningAddresses);
    });

    describe('after the rebalance that a plan prints', () => {
      it('runs the plan', () => assertRebalanceGivesPlan(rig));
    });

    describe('when stopped', () => {
      it('leaves no process and no files', async () => {
        const pids = rig.pids();
        assert.ok(pids.length >= 2);
        await rig.stop();
        for (const pid of pids) assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
        assert.ok(!fs.existsSync(rig.directory));
      });
    });
  });
}

describe("the rig's command", () => {
  it('takes its servers with it even when it is killed outright', async function () {
    this.timeout(180_000);
    const args = ['--import', 'tsx', path.join(__dirname, 'rig/start.ts'), '--storm', '1.2', '--no-kafka'];
    const command = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    let output = '';
    command.stdout.on('data', (chunk) => (output += chunk));
    try {
      const [, directory] = await waitFor('the rig', () => /Logs: +(.*)\n/.exec(output));
      const pids = execFileSync('pgrep', ['-P', `${command.pid}`, 'java'], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .map(Number);
      assert.equal(listeningAddresses(pids).length, 3);
      command.kill('SIGKILL');
      await once(command, 'exit');
      await waitFor('the servers to end', () => listeningAddresses(pids).length === 0, 10_000);
      fs.rmSync(directory, { recursive: true });
    } finally {
      command.kill();
    }
  });
});
