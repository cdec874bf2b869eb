// Records a real UI's replies for the quick tests, and with --example the snapshot in examples/live too:
//   npx tsx test/storm/record.ts 1.2|2.8 [--example] [--note HOW_THE_UI_WAS_OBTAINED]
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { TUNING_KEYS } from '../../server/src/cluster/config';
import { writeSnapshot } from '../../server/src/cluster/snapshot';
import { StormUi } from '../../server/src/cluster/storm-ui';
import { recordingFile, type Scene } from '../unit/cluster/stand-in';
import { parseLine, startRig, waitFor, type Rig } from './rig';
import { ORDERS, PAYMENTS, settled } from './topologies';

const KEPT_CONFIG = [...TUNING_KEYS, 'nimbus.monitor.freq.secs', 'storm.scheduler', 'payments.db.password'];

/** Keeps a recording small, and free of the recording machine's names and paths. */
function scrub(key: string, value: unknown) {
  if (key === 'configuration')
    return Object.fromEntries(Object.entries(value as object).filter(([name]) => KEPT_CONFIG.includes(name)));
  if (/^(requested|assigned|encoded|profil|stormVersionInfo$|visualizationTable$|topologyStats$)/.test(key)) return undefined;
  if (key === 'boltStats' || key === 'spoutSummary') return (value as { window: string }[]).filter((row) => row.window === '600');
  if (key === 'componentErrors') return (value as unknown[]).slice(0, 1);
  if (key === 'owner') return 'storm';
  if (typeof value !== 'string') return value;
  return value.slice(0, 250).replaceAll(process.cwd(), '/project').replaceAll(`//${os.hostname()}:`, '//localhost:');
}

/** Records whatever the client asks of the UI, so that the recordings cannot drift from its requests. */
async function record(rig: Rig, ask: (ui: StormUi) => Promise<unknown>) {
  const scene: Scene = {};
  const relay = http.createServer(async (request, response) => {
    const reply = await fetch(`${rig.uiUrl}${request.url}`);
    const text = await reply.text();
    scene[request.url!] = { status: reply.status, body: JSON.parse(text, scrub) };
    response.writeHead(reply.status).end(text);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  try {
    await ask(new StormUi({ url: `127.0.0.1:${(relay.address() as AddressInfo).port}`, timeoutMs: 60_000 }));
  } finally {
    relay.close();
  }
  return scene;
}

async function recordScenes(rig: Rig, example: boolean) {
  const ui = new StormUi({ url: rig.uiUrl!, timeoutMs: 60_000 });
  const orders = (client: StormUi) => client.measure('orders');
  const scenes: Record<string, Scene> = {};

  await rig.submit(ORDERS);
  scenes.submitted = await record(rig, orders);
  const { topology } = await settled(ui, 'orders', example ? 180 : 40);
  scenes.orders = await record(rig, orders);
  if (example) await writeSnapshot(ORDERS.replace(/yaml$/, 'snapshot.json'), await orders(ui));
  await rig.restartUi('de-DE');
  scenes.german = await record(rig, orders);
  await rig.restartUi('ar-EG');
  scenes.arabic = await record(rig, orders);
  await rig.restartUi();

  await rig.kill('orders');
  scenes.killed = await record(rig, (client) => client.listTopologies());
  const page = `/api/v1/topology/${topology.id}?window=600&sys=true`;
  const gone = await fetch(`${rig.uiUrl}${page}`);
  scenes.killed[page] = { status: gone.status, body: JSON.parse(await gone.text(), scrub) };

  await rig.kafka!.createTopic('payments', 3);
  await rig.kafka!.produce('payments', 30_000);
  await rig.submit(PAYMENTS);
  const payments = await settled(ui, 'payments', 40);
  scenes.payments = await record(rig, (client) => client.measure('payments').then(() => client.readLag(payments.topology.id)));

  await rig.submit(ORDERS);
  await waitFor('the workers', async () => (await orders(ui)).topology.workers);
  scenes.resubmitted = await record(rig, orders);
  return scenes;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { example: { type: 'boolean', default: false }, note: { type: 'string' } },
  });
  const line = parseLine(positionals[0]);
  if (line === '2.8' && process.env.STORM_RIG_UI_CLASSPATH && !values.note) {
    throw new Error('Say with --note where the UI in STORM_RIG_UI_CLASSPATH came from.');
  }
  const rig = await startRig(line);
  try {
    if (!rig.uiUrl) throw new Error(rig.uiUnavailable);
    const notes = [
      'Recorded from the rig by test/storm/record.ts, which drops bulky fields and most of the configuration, and cuts long text.',
      values.note ?? 'Storm and its UI ran from their published Maven artifacts.',
    ];
    // One reply to a line.
    const scenes = Object.entries(await recordScenes(rig, values.example)).map(([name, scene]) => {
      const replies = Object.entries(scene).map(([url, reply]) => `${JSON.stringify(url)}:${JSON.stringify(reply)}`);
      return `"${name}":{\n${replies.sort().join(',\n')}\n}`;
    });
    fs.mkdirSync(path.dirname(recordingFile(line)), { recursive: true });
    fs.writeFileSync(
      recordingFile(line),
      `{"notes":${JSON.stringify(notes, undefined, 2)},\n"scenes":{\n${scenes.join(',\n')}\n}}\n`,
    );
  } finally {
    await rig.stop();
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
