import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { fluxOf } from '../rig-benchmark/shape';
import { ACKERS, PENDING, TIMEOUT, WORKERS } from '../../server/src/model/config';
import { planFor } from '../../server/src/tuning/plan/plan';
import { rebalanceCommand, rolloutOf } from '../../server/src/tuning/plan/rollout';
import { filesOf } from '../support/examples';
import { liveExample } from '../support/folder';
import { planned } from '../support/plans';
import { project } from '../support/project';

const outcome = ({ rollout: { rebalance, redeploy } }) => (rebalance ? rebalanceCommand(rebalance) : redeploy?.join('; '));

/** A spout and a bolt of 2 ms, with no cluster. */
function declared(config, request, settings = {}) {
  const shape = { config, spouts: { s: { executors: 2 } }, bolts: { b: { executors: 4 } }, streams: [['s', 'b']] };
  const files = { 't.yaml': fluxOf('t', shape), '.storm-flux.yaml': stringify({ latencies: { b: 2 }, ...settings }) };
  return outcome(planned(files, request));
}

/** The recorded example, with its snapshot and its text changed. */
function recorded(change, edit = (text) => text) {
  const snapshot = JSON.parse(liveExample('orders.snapshot.json'));
  change(snapshot, Object.fromEntries(snapshot.components.map((component) => [component.id, component])));
  return {
    'orders.yaml': edit(liveExample('orders.yaml')),
    '.storm-flux.yaml': 'cluster:\n  snapshot: now.json\n',
    'now.json': JSON.stringify(snapshot),
  };
}

describe('the rollout of a plan', () => {
  describe('for fewer tasks', () => {
    const joined = (grouping) =>
      planned(
        {
          't.yaml': fluxOf('t', {
            spouts: { s: {} },
            bolts: { rules: {}, match: { executors: 12 } },
            streams: [
              ['s', 'rules'],
              ['s', 'match'],
              ['rules', 'match', grouping],
            ],
          }),
          '.storm-flux.yaml': 'latencies: { rules: 0.1, match: 1 }\nfanOut: { rules: 0.25 }',
        },
        { target: 900 },
      );

    it('is a rebalance where each tuple goes to one task', () =>
      assert.equal(outcome(joined('SHUFFLE')), 'storm rebalance t -e match=2'));

    it('is a redeploy where ALL would still feed every task', () =>
      assert.match(outcome(joined('ALL')), /match needs 2 tasks \(has 12, and an ALL grouping sends every tuple to each\)/));

    it('is a redeploy where the tasks that stay could not fill their windows', () => {
      const windowed = (cap) =>
        filesOf({
          top: 'components:\n  - { id: n, className: "org.apache.storm.topology.base.BaseWindowedBolt$Count", constructorArgs: [100] }',
          bolt: 'parallelism: 8\nconfigMethods: [{ name: withTumblingWindow, args: [ref: n] }]',
          grouping: 'type: FIELDS\nargs: [key]',
          config: `${PENDING}: ${cap}`,
          settings: 'latencies: { enrich: 1 }\nstormVersion: 2.8.4',
        });
      assert.match(
        outcome(planned(windowed(400), { target: 1000 })),
        /count windows would never fill when topology.max.spout.pending is 400/,
      );
      assert.equal(outcome(planned(windowed(800), { target: 1000 })), 'storm rebalance orders -e enrich=2');
    });
  });

  describe('for the ackers', () => {
    const fewer = { target: 700, workers: 2 };

    it('names them when there are to be fewer, whether or not the file counts them', () => {
      for (const ackers of [4, undefined])
        assert.equal(declared({ [WORKERS]: 4, [ACKERS]: ackers }, fewer), 'storm rebalance t -n 2 -e b=2 -e __acker=2');
      assert.equal(declared({ [WORKERS]: 4, [ACKERS]: 0 }, fewer), 'storm rebalance t -n 2 -e b=2');
    });

    it('names the event loggers too, where there is one for each worker', () =>
      assert.match(declared({ [WORKERS]: 4, 'topology.eventlogger.executors': null }, fewer), / -e __eventlogger=2$/));

    it('raises them up to their tasks and no further', () => {
      const withTasks = (tasks) => outcome(planned(recorded(({ ackers }) => Object.assign(ackers, { executors: 1, tasks }))));
      assert.equal(withTasks(2), 'storm rebalance orders -e enrich=4 -e __acker=2');
      assert.match(withTasks(1), /ackers cannot be added/);
    });

    it('is a redeploy when their tasks would not spread well enough', () => {
      const withCapacity = (capacity) =>
        outcome(
          planned(
            recorded(({ ackers }) => Object.assign(ackers, { executors: 3, tasks: 3, capacity })),
            { workers: 2 },
          ),
        );
      assert.match(withCapacity(0.01), /-e __acker=2$/);
      assert.match(withCapacity(0.3), /3 acker tasks do not spread evenly over 2 executors/);
    });

    it('is a redeploy to turn acking on or off', () => {
      const unacked = recorded((snapshot) => {
        delete snapshot.ackers;
        snapshot.config[ACKERS] = 0;
      });
      assert.match(outcome(planned(unacked)), /ackers cannot be added/);
      const turnedOff = recorded(Object, (text) => text.replace(`${ACKERS}: 2`, `${ACKERS}: 0`));
      assert.match(outcome(planned(turnedOff)), /cannot lose all of its ackers/);
    });
  });

  describe('for the cap and the timeout', () => {
    it('overrides them on Storm 2 only', () => {
      const on = (stormVersion) => declared({ [PENDING]: 1 }, { target: 1500 }, { stormVersion });
      assert.equal(on('2.0.0'), `storm rebalance t -t '{"${PENDING}":56}'`);
      assert.deepEqual([on('1.2.4'), on(undefined)], [`${PENDING} changes`, `${PENDING} changes`]);
    });

    it("goes by the cluster's version, not the build's", () => {
      const on = (running, built) => {
        const files = recorded(({ cluster, config }) => {
          cluster.stormVersion = running;
          config[TIMEOUT] = 10;
        });
        return outcome(planned({ ...files, '.storm-flux.yaml': `${files['.storm-flux.yaml']}stormVersion: ${built}` }));
      };
      assert.equal(on('2.8.3', '1.2.4'), `storm rebalance orders -e enrich=4 -t '{"${TIMEOUT}":30}'`);
      assert.equal(on('1.2.4', '2.8.3'), `${TIMEOUT} changes`);
    });

    it("does not put Storm's default in place of the cluster's own timeout", () => {
      const files = recorded(
        ({ config }) => (config[TIMEOUT] = 120),
        (text) => text.replace(`  ${TIMEOUT}: 30\n`, ''),
      );
      assert.equal(outcome(planned(files)), 'storm rebalance orders -e enrich=4');
      assert.doesNotMatch(planned(files).after.files['orders.yaml'], /timeout/);
    });
  });

  it('is a redeploy for a bolt that the cluster does not run', () => {
    const files = recorded((snapshot) => (snapshot.components = snapshot.components.filter(({ id }) => id !== 'review')));
    assert.match(outcome(planned(files)), /the cluster does not run review/);
  });
});

describe('a plan that adds tasks under ALL', () => {
  it('sizes the next bolt for what they all emit', () => {
    const shape = {
      spouts: { s: {}, rules: {} },
      bolts: { match: {}, store: {} },
      streams: [
        ['s', 'match'],
        ['rules', 'match', 'ALL'],
        ['match', 'store'],
      ],
    };
    const settings = 'latencies: { match: 4, store: 10 }\nfanOut: { rules: 0.25 }';
    const { sizes, plan } = planned(
      { 't.yaml': fluxOf('t', shape), '.storm-flux.yaml': settings },
      { target: 1000, utilisation: 1 },
    );
    // 500/s from s, and 125/s from rules for each of four tasks.
    assert.deepEqual([sizes, plan.before.throughput], [{ match: 4, store: 10 }, 160]);
  });
});

describe('a plan with figures missing', () => {
  const fromObservation = (state, change = Object) => {
    const files = recorded(change);
    const measurements = { ...JSON.parse(files['now.json']), takenAt: Date.now() - 7 * 60_000 };
    const observe = () => ({ state, source: 'ui.example', measurements, history: [measurements] });
    const [{ topologies, context }] = project({ 'orders.yaml': files['orders.yaml'] }, undefined, { observe }).analyses;
    const plan = planFor(topologies[0], context, { target: 580 });
    const figures = plan.components.map(({ before, after, tuplesPerInput }) => [before, after, tuplesPerInput.toFixed(2)]);
    return { notes: plan.notes, result: [figures, plan.before, plan.after, rolloutOf(plan, context)] };
  };

  it('takes a stale reading whole, and says its age', () => {
    const renamed = ({ topology }) => (topology.name = 'orders-blue');
    const [live, stale] = [fromObservation('live', renamed), fromObservation('stale', renamed)];
    assert.deepEqual(stale.result, live.result);
    assert.deepEqual(stale.notes.slice(1), live.notes);
    assert.match(stale.notes[0], /no current figures from ui.example.*last reading, which is 7 min old/);
  });

  it('measures a fan-out at the receiver when the UI has no page for the sender', () =>
    assert.deepEqual(
      fromObservation('live', (_, { enrich }) => delete enrich.outputs).result[0],
      fromObservation('live').result[0],
    ));
});
