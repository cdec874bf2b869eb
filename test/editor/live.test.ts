import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startRig } from '../storm/rig';
import { ORDERS } from '../storm/topologies';
import { until } from '../support/until';
import { describeInWorkbench } from './workbench';

/** The hint after the parallelism of the bolt that has numTasks, which is `enrich`. */
const enrichHint = (page) =>
  page.locator('.view-line').evaluateAll((elements) => {
    const texts = elements.sort((a, b) => a.offsetTop - b.offsetTop).map((element) => element.textContent.replace(/\s+/g, ' '));
    return texts[texts.findIndex((text) => text.includes('numTasks')) - 1];
  });

const settingsIn = (folder, name) => readFileSync(join(folder, name, '.storm-flux.yaml'), 'utf8');

const statusItem = (page, text) => page.locator('.statusbar-item', { hasText: text });

describeInWorkbench('against a real Storm, in code-server', { file: 'live/orders.yaml' }, (it) => {
  let rig;
  before(async function () {
    this.timeout(900_000);
    rig = await startRig(process.env.STORM_RIG_UI_CLASSPATH ? '2.8' : '1.2');
    await rig.submit(ORDERS);
  });
  after(() => rig?.stop());

  async function hintEqualsUi(page) {
    const get = async (path) => (await fetch(`${rig.uiUrl}/api/v1/topology/${path}`)).json();
    const matches = async () => {
      const { id } = (await get('summary')).topologies.find(({ name }) => name === 'orders');
      const { capacity, executeLatency } = (await get(`${id}?window=600`)).bolts.find(({ boltId }) => boltId === 'enrich') ?? {};
      const expected = `capacity ${Number(capacity).toFixed(2)} · ${Number(Number(executeLatency).toPrecision(2))} ms`;
      const shown = await enrichHint(page);
      return shown.includes(expected) && !shown.includes('stale');
    };
    await until("the hint to equal the UI's figures", () => matches().catch(() => false), 120_000, 500);
  }

  it("shows the example's snapshot with no cluster", async ({ page }) => {
    await statusItem(page, 'Snapshot').waitFor();
    await until('a hint', async () => /capacity 0.99/.test(await enrichHint(page)));
  });

  it("connects, and the hints equal the UI's figures", async ({ page, user, screenshot }) => {
    await user.command('Storm: Connect to Cluster');
    await user.answer('address of the Storm UI', rig.uiUrl);
    await statusItem(page, 'Live').waitFor();
    await hintEqualsUi(page);
    await screenshot('live');
    await (await user.hover('numTasks', '8')).getByText('Storm UI').waitFor();
    await screenshot('live-hover');
    await page.keyboard.press('Escape');
  });

  it('survives a resubmit', async ({ page }) => {
    await rig.kill('orders');
    await statusItem(page, 'No data').waitFor();
    await rig.submit(ORDERS);
    await hintEqualsUi(page);
  });

  it('survives a restart of the UI', async ({ page }) => {
    await rig.stopUi();
    await statusItem(page, 'Stale').waitFor();
    await rig.restartUi();
    await hintEqualsUi(page);
  });

  it('refuses the overloaded reading as a baseline, and saves it as a snapshot', async ({ page, user, folder }) => {
    const snapshot = join(folder, 'live', 'orders.snapshot.json');
    await user.command('Storm: Save Healthy Baseline');
    await page.getByText('This reading is not a healthy baseline').first().waitFor();
    // The dialog would ask before it replaced the example's own.
    rmSync(snapshot);
    await user.command('Storm: Save Snapshot');
    await user.saveAs('orders.snapshot.json');
    await until('the snapshot', () => existsSync(snapshot));
    await user.command('Storm: Load Snapshot');
    await user.choose('orders.snapshot.json');
    await statusItem(page, 'Snapshot').waitFor();
    const { capacity } = JSON.parse(readFileSync(snapshot, 'utf8')).components.find(({ id }) => id === 'enrich');
    await until('its hint', async () => (await enrichHint(page)).includes(`capacity ${capacity.toFixed(2)}`));
  });

  it('reads the partitions from Kafka into the settings', async ({ page, user, folder }) => {
    await rig.kafka.createTopic('orders', 7);
    await page.keyboard.press('Control+P');
    await page.keyboard.type('orders.flux');
    await user.pick('orders.flux');
    await user.line('topology.ackers.executors').waitFor();
    await user.command('Storm: Read Partitions from Kafka');
    await user.answer('The Kafka brokers', String(rig.kafka.brokers));
    await user.pick('Plain text');
    await user.pick('No login');
    await until('the settings to have them', () => /orders: 7/.test(settingsIn(folder, 'orders')));
  });
});

describeInWorkbench(
  'in Restricted Mode, in code-server',
  { file: 'orders/orders.flux', trustAll: false, settings: { 'security.workspace.trust.startupPrompt': 'never' } },
  (it) => {
    it('checks files, and refuses to connect', async ({ page, user }) => {
      await page.locator('.squiggly-warning').first().waitFor();
      await user.command('Storm: Connect to Cluster');
      await page.getByText('No cluster is contacted in Restricted Mode').first().waitFor();
    });
  },
);
