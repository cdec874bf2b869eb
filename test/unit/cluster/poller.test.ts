import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ClusterError } from '../../../server/src/cluster/errors';
import { TopologyPoller } from '../../../server/src/cluster/poller';
import { closeServers, replay, scene, serve, topologyPage } from './stand-in';

describe('the poller', () => {
  const pollers = [];
  afterEach(() => {
    for (const poller of pollers.splice(0)) poller.stop();
    closeServers();
  });
  const recorded = (name) => replay(scene('2.8', name));
  const failing = (status) => (_, response) => response.writeHead(status).end();

  /** A poller whose time passes only when the test calls `poll`. */
  async function setUp(name, answer, { lag = false, readPartitions = undefined, intervalMs = 10_000 } = {}) {
    const events = new EventEmitter();
    const states = [];
    const delays = [];
    let now = 0;
    const system = {
      readPartitions,
      now: () => now,
      async sleep(ms, signal) {
        delays.push(ms);
        const woken = once(events, 'wake', { signal });
        events.emit('asleep');
        await woken;
        now += ms;
      },
    };
    const server = await serve((...exchange) => answer(...exchange));
    const onChange = () => events.emit('change', states.push(poller.observation));
    const target = { ui: server, name, lag, brokers: readPartitions && { brokers: [] }, topics: [name] };
    const poller = new TopologyPoller(target, { onChange, intervalMs }, system);
    pollers.push(poller);

    async function poll(next = answer) {
      answer = next;
      const asleep = once(events, 'asleep');
      if (!events.emit('wake')) poller.start();
      await asleep;
      return states.at(-1);
    }
    async function until(isWanted) {
      while (!isWanted(states.at(-1))) await once(events, 'change');
      return states.at(-1);
    }
    return { poller, poll, until, states, delays, ...server };
  }

  it('asks nothing until it is started', async () => {
    const { poller, poll, requests } = await setUp('orders', recorded('orders'));
    assert.deepEqual([poller.observation.note, requests], ['Connecting.', []]);
    assert.equal((await poll()).measurements.topology.name, 'orders');
    assert.equal(poller.observation.state, 'live');
  });

  it('backs off, keeps the last figures as stale, and recovers', async () => {
    const { poll, delays } = await setUp('orders', failing(502));
    assert.equal((await poll()).state, 'absent');
    const live = await poll(recorded('orders'));
    for (let failures = 0; failures < 5; failures++) {
      const { state, measurements, note } = await poll(failing(500));
      assert.deepEqual([state, measurements], ['stale', live.measurements]);
      assert.match(note, /status 500/);
    }
    assert.equal((await poll(recorded('orders'))).state, 'live');
    assert.deepEqual(
      delays.map((ms) => ms / 1000),
      [10, 10, 10, 20, 40, 60, 60, 10],
    );
  });

  it('waits longest after a refused login', async () => {
    const { poll, delays } = await setUp('orders', failing(401));
    assert.match((await poll()).note, /wants a login/);
    assert.deepEqual(delays, [60_000]);
  });

  it('follows a resubmit, and starts its history again', async () => {
    const { poller, poll } = await setUp('orders', recorded('orders'));
    await poll();
    await poll();
    assert.equal(poller.observation.history.length, 2);
    const { measurements } = await poll(recorded('resubmitted'));
    assert.equal(measurements.topology.id, topologyPage(scene('2.8', 'resubmitted')).id);
    assert.deepEqual(poller.observation.history, [measurements]);
  });

  it('offers the other names while the topology is gone', async () => {
    const { poll } = await setUp('orders', recorded('orders'));
    await poll();
    const { state, history, note } = await poll(recorded('payments'));
    assert.deepEqual(
      [state, history, note],
      ['absent', [], 'No topology named "orders" is running. The cluster runs "payments".'],
    );
    assert.equal((await poll(recorded('resubmitted'))).state, 'live');
  });

  it('keeps its history short', async () => {
    const { poller, poll } = await setUp('orders', replay(scene('1.2', 'submitted')));
    for (let polls = 0; polls < 32; polls++) await poll();
    assert.equal(poller.observation.history.length, 30);
    assert.equal(poller.observation.history.at(-1), poller.observation.measurements);
  });

  it('hangs up and goes quiet when stopped, and can start again', async () => {
    const { poller, poll, states, server } = await setUp('orders', recorded('orders'));
    await poll();
    void poll(() => undefined);
    const [, response] = await once(server, 'request');
    poller.stop();
    await once(response, 'close');
    assert.deepEqual([states.length, poller.observation.state], [1, 'stale']);
    assert.equal((await poll(recorded('orders'))).state, 'live');
  });

  it('reads the lag page seldom, and carries its figures between readings', async () => {
    const replies = scene('2.8', 'payments');
    const { poll, until, requests } = await setUp('payments', replay(replies), { lag: true, intervalMs: 35_000 });
    const lagRequests = () => requests.filter(({ url }) => url.endsWith('/lag'));
    await poll();
    const { topics } = (await until((state) => state.measurements.topics.length > 0)).measurements;
    for (let polls = 0; polls < 3; polls++) assert.deepEqual((await poll()).measurements.topics, topics);
    assert.equal(lagRequests().length, 1);

    replies[lagRequests()[0].url].body.kafka.spoutLagResult.payments[0].logHeadOffset += 700;
    await poll();
    const [later] = (await until((state) => state.measurements.topics[0].lag !== topics[0].lag)).measurements.topics;
    assert.equal(later.lagGrowthPerSecond, 700_000 / (later.takenAt - topics[0].takenAt));
  });

  it('is not held up by brokers that hang', async () => {
    const signals = [];
    const readPartitions = (_brokers, _topics, signal) => new Promise(() => signals.push(signal));
    const { poller, poll } = await setUp('orders', recorded('orders'), { readPartitions, intervalMs: 120_000 });
    assert.deepEqual([(await poll()).state, (await poll()).state, signals.length], ['live', 'live', 1]);
    poller.stop();
    assert.ok(signals[0].aborted);
  });

  it('keeps the partitions when the brokers fail, and says why', async () => {
    const topics = [{ topic: 'orders', partitions: 6, takenAt: 1 }];
    const failure = new ClusterError('unreachable', 'No broker.');
    let readings = 0;
    const readPartitions = async () => (readings++ === 0 ? topics : Promise.reject(failure));
    const { poll, until } = await setUp('orders', recorded('orders'), { readPartitions, intervalMs: 120_000 });
    await poll();
    await nextTurn();
    await poll();
    const { state, measurements, note } = await until(({ note }) => note);
    assert.deepEqual([state, measurements.topics, note], ['live', topics, failure.message]);
  });
});
