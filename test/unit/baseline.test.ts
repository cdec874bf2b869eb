import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { fluxOf } from '../rig-benchmark/shape';
import { TUNING } from '../rig-benchmark/faults';
import { baselineRefusal } from '../../server/src/tuning/diagnosis/baseline';
import { diagnose } from '../../server/src/tuning/diagnosis/diagnose';
import { startEditor } from '../support/editor';
import { folderWith, stormFlux } from '../support/folder';
import { fixed, project } from '../support/project';

const recording = (name) => readFileSync(join(__dirname, 'cluster', 'recordings', 'faults', `chain-${name}.json`), 'utf8');

/** The benchmark's `chain`, with a recording in place of its cluster. Its `store` normally takes 20 ms. */
function reading(name, settings = '', change = Object) {
  const snapshot = JSON.parse(recording(name));
  change(snapshot);
  return {
    'a.yaml': fluxOf('chain', TUNING.chain),
    '.storm-flux.yaml': `cluster:\n  snapshot: now.json\n${settings}\n`,
    'now.json': JSON.stringify(snapshot),
  };
}

const judged = (judge, files) => {
  const [{ topologies, context }] = project(files).analyses;
  return judge(topologies[0], context);
};
const refusalOf = (files) => judged(baselineRefusal, files);
const kindsIn = (files) => judged(diagnose, files).map(({ kind, reason }) => reason ?? kind);

describe('a baseline', () => {
  it('may be a healthy reading, also with an asynchronous bolt', () =>
    assert.deepEqual([refusalOf(reading('healthy')), refusalOf(reading('asynchronous'))], [undefined, undefined]));

  for (const [name, reason] of Object.entries({
    'slow-sink': /Bolt "store" is at capacity/,
    spike: /Bolt "store" is at capacity/,
    'slow-acker': /The busiest acker is at capacity/,
    throttled: /held to .* by its cap/,
    'lost-acks': /time out/,
    'just-started': /no figures/,
  }))
    it(`may not be the recording ${name}`, () => assert.match(refusalOf(reading(name)), reason));

  it('may not be empty, idle or inactive', () => {
    const after = (change) => refusalOf(reading('healthy', '', change));
    const blank = ({ id, kind }) => ({ id, kind, windowSeconds: 600 });
    const blanked = (isBlank) =>
      after((now) => (now.components = now.components.map((one) => (isBlank(one) ? blank(one) : one))));
    assert.match(
      after((now) => (now.components = [])),
      /no figures/,
    );
    assert.match(
      blanked(() => true),
      /emitted nothing/,
    );
    assert.match(
      blanked(({ kind }) => kind === 'bolt'),
      /No bolt has executed/,
    );
    assert.match(
      after(({ topology }) => (topology.status = 'INACTIVE')),
      /INACTIVE/,
    );
  });

  it('may not be slower than normal, though the traffic is too light for a bolt to be busy', () => {
    assert.match(refusalOf(reading('healthy', 'latencies: { store: 5 }')), /"store" takes 20.* against 5 ms as declared/);
    assert.equal(refusalOf(reading('healthy', 'latencies: { store: 18 }')), undefined);
  });

  it('that was saved during the fault does not make the fault normal', () => {
    const against = (settings) => ({
      ...reading('slow-sink', `  baseline: then.json\n${settings}`),
      'then.json': recording('slow-sink'),
    });
    assert.deepEqual(kindsIn(against('latencies: { store: 20 }')), ['slow-external-system']);
    assert.deepEqual(kindsIn(against('')), ['no-baseline']);
    assert.match(judged(diagnose, against(''))[0].evidence, /busy in the baseline too/);
  });

  it('is refused by the command, which still saves any snapshot', () => {
    const old = recording('healthy');
    const folder = folderWith({ ...reading('slow-sink', '  baseline: old.json'), 'old.json': old });
    const status = (...flags) => stormFlux(folder, 'status', 'a.yaml', ...flags);
    for (const { status: code, stderr } of [status('--save-baseline', 'new.json'), status('--save', 'old.json')]) {
      assert.equal(code, 2);
      assert.match(stderr, /not a healthy baseline. Bolt "store"/);
    }
    assert.deepEqual([existsSync(join(folder, 'new.json')), readFileSync(join(folder, 'old.json'), 'utf8')], [false, old]);
    status('--save', 'slow.json');
    status('--snapshot', 'old.json', '--save-baseline', 'new.json');
    assert.ok(existsSync(join(folder, 'slow.json')) && existsSync(join(folder, 'new.json')));
  });

  it('is refused by the editor, and else saved for its topology alone', async () => {
    const editor = await startEditor({ ...reading('slow-sink'), 'healthy.json': recording('healthy') });
    try {
      await editor.open('a.yaml');
      const uri = editor.uriOf('a.yaml');
      const save = () => editor.request('stormFlux/saveSnapshot', { uri, snapshotUri: editor.uriOf('b.json'), asBaseline: true });
      assert.match(
        (await editor.request('stormFlux/proposeSnapshot', { uri, asBaseline: true })).failure,
        /not a healthy baseline/,
      );
      assert.match((await save()).failure, /not a healthy baseline/);
      assert.ok(!existsSync(new URL(editor.uriOf('b.json'))));
      await editor.request('stormFlux/loadSnapshot', { uri, snapshotUri: editor.uriOf('healthy.json') });
      assert.equal((await save()).failure, undefined);
      assert.deepEqual(parse(editor.textOf('.storm-flux.yaml')).topologies, { 'a.yaml': { cluster: { baseline: 'b.json' } } });
    } finally {
      await editor.stop();
    }
  });
});

describe("saving the cluster's facts", () => {
  const saved = (files) => fixed(project(files), /^Save the cluster's/).files;
  const latenciesOf = (files, name = 'a.yaml') => project(files, name).analyses[0].context.declared.latencies;

  it('takes no latency from a faulty reading, so the verdict stays', () => {
    for (const [settings, verdict] of [
      ['latencies: { store: 20 }', 'slow-external-system'],
      ['', 'no-baseline'],
    ]) {
      const files = reading('slow-sink', settings);
      assert.deepEqual(latenciesOf(saved(files)), latenciesOf(files));
      assert.deepEqual(kindsIn(saved(files)), [verdict]);
    }
  });

  it('adds the missing latencies of a healthy one, and replaces none', () => {
    const latencies = latenciesOf(saved(reading('healthy', 'latencies: { enrich: 90 }')));
    assert.deepEqual([latencies.get('store'), latencies.get('enrich')], [20, 90]);
  });

  it('leaves another topology with the same ids as it was', () => {
    const before = { ...reading('healthy'), 'b.yaml': fluxOf('other', TUNING.chain) };
    const declaredFor = (files) => project(files, 'b.yaml').analyses[0].context.declared;
    assert.deepEqual(declaredFor(saved(before)), declaredFor(before));
  });
});
