// The recordings are what Storm 2.8.3 reported for the benchmark's `chain`, with each fault put in.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAULTS, TUNING } from '../rig-benchmark/faults';
import { fluxOf } from '../rig-benchmark/shape';
import { casesOf, judge, projectOf } from '../rig-benchmark/verdicts';
import { fixAll } from '../../server/src/lint/fix';
import { diagnose } from '../../server/src/tuning/diagnosis/diagnose';
import { folderWith, stormFlux } from '../support/folder';
import { planned } from '../support/plans';
import { fixed, project } from '../support/project';

const RECORDINGS = join(__dirname, 'cluster', 'recordings', 'faults');
const { chain } = TUNING;
const recorded = (name, options = {}) => projectOf('chain', chain, { name, expected: [], ...options }, RECORDINGS);
const reported = ({ findings }) => findings.filter(({ severity }) => severity !== 'hint');
const lineOf = ({ at: { file, start } }) => file.text.slice(file.lineStart(start), file.lineEnd(start)).trim();
const verdictsIn = ({ analyses: [{ topologies, context }] }) => diagnose(topologies[0], context);
const kindsIn = (checked) => verdictsIn(checked).map(({ kind, reason }) => reason ?? kind);

/** A recording with some figures changed, for what the rig cannot produce. `change` gets the components by id too. */
function altered(name, change, { settings = '', hasBaseline = true } = {}) {
  const { files } = recorded(name, { hasBaseline });
  const snapshot = JSON.parse(files['now.json']);
  change(Object.fromEntries(snapshot.components.map((component) => [component.id, component])), snapshot);
  return project({ ...files, 'now.json': JSON.stringify(snapshot), '.storm-flux.yaml': files['.storm-flux.yaml'] + settings });
}

describe('the diagnosis', () => {
  describe('of recorded faults', () => {
    for (const each of casesOf(chain))
      it(each.name, () => {
        const { got, isWronglyScaled } = judge('chain', chain, each, RECORDINGS);
        assert.deepEqual([got.toSorted(), isWronglyScaled], [each.expected.toSorted(), false]);
      });
  });

  it('answers for the context that it is asked about', () => {
    const [
      {
        topologies: [topology],
        context,
      },
    ] = recorded('slow-sink').analyses;
    const [{ context: other }] = recorded('skew').analyses;
    const kindsUnder = (each) => diagnose(topology, each).map(({ kind }) => kind);
    assert.deepEqual(
      [context, other, context].map((each) => kindsUnder(each)[0]),
      ['slow-external-system', 'skew', 'slow-external-system'],
    );
  });

  describe('gives one finding, on the line to change', () => {
    const places = {
      spike: 'high-capacity at parallelism: 4',
      'slow-sink': 'slow-external-system at - id: store',
      skew: 'skewed-load at type: FIELDS',
      throttled: 'throttled-spout at topology.max.spout.pending: 1',
      'lost-acks': 'failing-tuples at - id: store',
      exceptions: 'failing-tuples at - id: store',
      'slow-acker': 'high-capacity at topology.acker.executors: 1',
      'no-cpu': 'saturated-supervisors at topology.workers: 1',
      asynchronous: 'running-state at - id: store',
    };
    for (const [name, place] of Object.entries(places))
      it(name, () =>
        assert.deepEqual(
          reported(recorded(name)).map((finding) => `${finding.rule} at ${lineOf(finding)}`),
          [place],
        ),
      );
  });

  describe('has a quick-fix', () => {
    for (const [name, title] of [
      ['spike', /^Size for today's 200\/s: store 4 → 6/],
      ['slow-acker', /ackers 1 → 2/],
      ['throttled', /keep the bolts busy/],
    ])
      it(`for ${name}`, () => assert.deepEqual(reported(fixed(recorded(name), title)), []));

    it('for no fault that more executors would not help', () => {
      const live = ['slow-sink', 'skew', 'back-pressure', 'no-cpu'].flatMap((name) => reported(recorded(name)));
      assert.deepEqual(
        live.filter(({ rule }) => !rule.startsWith('pending')).flatMap((finding) => finding.fixes()),
        [],
      );
    });

    it('whose title names the cap that it sets too', () => {
      const { files } = recorded('spike');
      const uncapped = Object.entries(files).map(([name, text]) => [
        name,
        name.endsWith('.json') ? text : text.replace(/^.*max\.spout\.pending.*\n/m, ''),
      ]);
      const [{ title }] = reported(project(Object.fromEntries(uncapped)))
        .find(({ rule }) => rule === 'high-capacity')
        .fixes();
      assert.match(title, /store 4 → 6 and max spout pending unset → [\d,]+$/);
    });

    it('that states its condition when there is no baseline', () =>
      assert.match(reported(recorded('slow-sink', { hasBaseline: false }))[0].fixes()[0].title, /^If its latency is normal/));

    it('that --unsafe-fixes applies to a spike, but not to what may be a slow sink', () => {
      const scales = ({ path, workspace }) =>
        fixAll(path, workspace, { unsafe: true }).applied.some((title) => /ize for today/.test(title));
      assert.deepEqual([scales(recorded('spike')), scales(recorded('slow-sink', { hasBaseline: false }))], [true, false]);
    });
  });

  it('gives the headroom of a healthy topology', () => assert.equal(verdictsIn(recorded('healthy'))[0].headroom, 2));

  it('takes a declared latency as normal, where there is no baseline', () => {
    const options = { hasBaseline: false, settings: 'latencies: { store: 20 }' };
    const kinds = ['spike', 'slow-sink'].map((name) => kindsIn(altered(name, () => undefined, options)));
    assert.deepEqual(kinds, [['too-few-executors'], ['slow-external-system']]);
  });

  describe('of altered recordings', () => {
    const lagging = (_, snapshot) =>
      (snapshot.topics = [{ topic: 't', partitions: 1, takenAt: 1, spout: 'source', lag: 900, lagGrowthPerSecond: 30 }]);

    it('sees through a latency that includes waiting to emit, and plans with the normal one', () => {
      const blocked = altered('spike', ({ enrich }) => Object.assign(enrich, { capacity: 0.99, executeLatencyMs: 10 }));
      assert.deepEqual(kindsIn(blocked), ['data-spike', 'back-pressure']);
      assert.equal(planned(blocked.files).sizes.enrich, 2);
    });

    it('tells timeouts behind a saturated bolt with that bolt', () => {
      const late = altered('slow-sink', ({ source }) => (source.failed = { count: 400, perSecond: 10 }));
      assert.deepEqual(kindsIn(late), ['slow-external-system', 'timeouts']);
      assert.match(
        reported(late)
          .map(({ message }) => message)
          .join('\n'),
        /^Bolt "store".* 13% of the tuples time out.*$/,
      );
    });

    it('puts timeouts down to an exception that ended the worker', () => {
      const crashed = altered('lost-acks', ({ parse }) => (parse.lastError = { message: 'java.lang.Error', ageSeconds: 90 }));
      assert.deepEqual(
        verdictsIn(crashed).map(({ kind, component, cause }) => [kind, component ?? cause]),
        [
          ['exceptions', 'parse'],
          ['timeouts', 'parse'],
        ],
      );
    });

    it('ignores an old error', () =>
      assert.deepEqual(kindsIn(altered('healthy', ({ parse }) => (parse.lastError = { message: 'old', ageSeconds: 5000 }))), [
        'healthy',
      ]));

    it('blames the supervisors for growing lag only when they are over-allocated', () => {
      const withCores = (cores, change) => kindsIn(altered('healthy', change, { settings: `cores: ${cores}` }));
      assert.deepEqual(withCores(2, lagging), ['saturated-supervisors']);
      assert.deepEqual(withCores(16, lagging), ['unexplained-lag']);
      assert.deepEqual(
        withCores(2, () => undefined),
        ['healthy', 'over-allocated-supervisors'],
      );
    });

    it('tells one slow executor from a hot key', () => {
      const slowHost = altered('healthy', ({ store }) => {
        Object.assign(store.spread[0], { capacity: 0.98, latencyMs: 40 });
        store.capacity = 0.98;
      });
      assert.match(verdictsIn(slowHost)[0].evidence, /on "127.0.0.1", takes 2 times as long/);
    });

    it('does not judge an inactive topology', () =>
      assert.deepEqual(kindsIn(altered('spike', (_, { topology }) => (topology.status = 'INACTIVE'))), ['not-active']));
  });

  it('is in storm-flux status', () => {
    const recording = (name) => readFileSync(join(RECORDINGS, `chain-${name}.json`));
    const folder = folderWith({
      'a.yaml': fluxOf('chain', FAULTS.spike(chain)),
      'now.json': recording('spike'),
      'before.json': recording('healthy'),
    });
    const status = (...flags) =>
      stormFlux(folder, 'status', 'a.yaml', '--snapshot', 'now.json', '--baseline', 'before.json', ...flags).stdout;
    assert.match(status(), /Verdict on store: data spike\n.*latency is normal.*\n {2}Next: Add executors.*\n {2}At: a.yaml:\d+/);
    assert.deepEqual(
      JSON.parse(status('--format', 'json')).verdicts.map(({ verdict, component }) => [verdict, component]),
      [['data-spike', 'store']],
    );
  });
});
