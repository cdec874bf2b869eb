import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'yaml';
import { formatSnapshot, parseSnapshot, writeSnapshot } from '../../../server/src/cluster/snapshot';
import { bolt } from '../../support/measurements';
import { closeServers, failureOf, RECORDED_LINES, scene, uiOf } from './stand-in';

const readSnapshot = (file) => parseSnapshot(fs.readFileSync(file, 'utf8'));

describe('snapshots', () => {
  const example = path.resolve(__dirname, '../../../examples/live/orders.snapshot.json');
  let directory;
  before(() => (directory = fs.mkdtempSync(path.join(os.tmpdir(), 'snapshots-'))));
  after(() => fs.rmSync(directory, { recursive: true }));
  afterEach(closeServers);

  function edited(edit) {
    const json = JSON.parse(fs.readFileSync(example, 'utf8'));
    edit(json);
    return JSON.stringify(json);
  }

  it('give back all that was measured', async () => {
    const file = path.join(directory, 'saved.json');
    for (const line of RECORDED_LINES) {
      for (const [recording, name] of [
        ['submitted', 'orders'],
        ['orders', 'orders'],
        ['payments', 'payments'],
      ]) {
        const ui = await uiOf(scene(line, recording));
        const measured = await ui.measure(name);
        const saved = { ...measured, topics: name === 'payments' ? (await ui.readLag(measured.topology.id)).topics : [] };
        await writeSnapshot(file, saved);
        assert.deepEqual(readSnapshot(file), JSON.parse(JSON.stringify(saved)));
      }
    }
  });

  it('include an example that matches its topology, with one overloaded bolt', () => {
    const measurements = readSnapshot(example);
    const flux = parse(fs.readFileSync(example.replace('snapshot.json', 'yaml'), 'utf8'));
    assert.equal(measurements.topology.name, flux.name);
    assert.deepEqual(
      measurements.components.map(({ id, executors }) => [id, executors]).sort(),
      [...flux.spouts, ...flux.bolts].map(({ id, parallelism }) => [id, parallelism]).sort(),
    );
    for (const [key, value] of Object.entries(flux.config)) assert.equal(measurements.config[key], value);
    const overloaded = flux.bolts.map(({ id }) => id).filter((id) => bolt(measurements, id).capacity >= 0.8);
    assert.deepEqual(overloaded, ['enrich']);
  });

  it('say what is wrong with a file', () => {
    const cases = [
      ['', /not valid JSON/],
      [fs.readFileSync(example, 'utf8').slice(0, 500), /cut short/],
      ['['.repeat(100_000) + ']'.repeat(100_000), /not a snapshot/],
      ['null', /not a snapshot saved by storm-flux/],
      ['{"bolts":[]}', /not a snapshot saved by storm-flux/],
      [edited((json) => (json.version = 2)), /version 2 snapshot.*Update storm-flux/],
      [edited((json) => delete json.version), /version must be 1/],
      [edited((json) => delete json.topology), /damaged.*'topology'/],
      [edited((json) => (json.components[1].capacity = '0,9')), /components\/1\/capacity must be number/],
      [edited((json) => (json.components[1].executors = 0)), /components\/1\/executors must be >= 1/],
      [edited((json) => (json.components[0].kind = 'pump')), /components\/0/],
      [edited((json) => (json.takenAt = 1e300)), /takenAt/],
    ] as const;
    for (const [text, message] of cases) assert.throws(() => parseSnapshot(text), { kind: 'snapshot', message });
  });

  it('drop unknown fields, and clean text and links', () => {
    const text = edited((json) => {
      json.later = json.config['db.password'] = json.components[1].later = 'UNKNOWN';
      json.topology.status = 'ACT\x1bIVE';
      json.components[1].lastError = { message: 'password=UNKNOWN', logUrl: 'command:UNKNOWN?file=x' };
    });
    const measurements = parseSnapshot(`\uFEFF${text}`);
    assert.doesNotMatch(formatSnapshot(measurements), /UNKNOWN/);
    assert.equal(measurements.topology.status, 'ACTIVE');
  });

  it('say why a path cannot be written', async () => {
    const missing = path.join(directory, 'no', 'such.json');
    assert.match((await failureOf(writeSnapshot(missing, readSnapshot(example)))).message, /cannot be written/);
  });
});
