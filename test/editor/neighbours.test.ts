// Starting up, living beside other extensions, and the pages that ship with ours.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { topologyText } from '../support/examples';
import { folderWith, liveExample } from '../support/folder';
import { until } from '../support/until';
import { startCodeServer } from './code-server';
import { neighbourFolder } from './neighbours';
import { workbench } from './workbench';

const QUERY = 'from(bucket: "orders")\n  |> range(start: -1h)\n';
const TOPOLOGY = topologyText({ bolt: 'parallelism: many' });

(process.env.CODE_SERVER_PREFIX ? describe : describe.skip)('beside other extensions, in code-server', function () {
  this.timeout(240_000);
  let editor, page, user;
  const screenshot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  const languageIs = (name) => page.locator('[id="status.editor.mode"]', { hasText: name }).waitFor();
  const webview = () => page.frameLocator('iframe.webview.ready:visible').last().frameLocator('#active-frame');

  /** A new folder has no editors to restore, and no settings at its top to activate us. */
  function freshWindow(files, payload = {}) {
    const folder = folderWith(files);
    return editor.open(folder, { openFile: join(folder, Object.keys(files)[0]), ...payload });
  }
  async function open(name) {
    await page.keyboard.press('Control+P');
    await page.keyboard.type(name);
    await user.pick(name);
    await page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  before(async () => {
    editor = await startCodeServer({ neighbours: ['influxdb', 'yaml'] });
    page = editor.page;
    user = workbench(page);
  });
  afterEach(function () {
    return this.currentTest.state === 'failed' && screenshot(`failed ${this.currentTest.title}`);
  });
  after(() => editor?.stop());

  describe('when .flux falls to us', () => {
    before(() =>
      freshWindow({
        'spout-config.json': '{\n  "spout.offsetCommitPeriodMS": 5000\n}\n',
        'query.flux': QUERY,
        'both.yaml': topologyText({ bolt: 'parallelism: 2\nparallelism: 3' }),
        'live/orders.yaml': liveExample('orders.yaml')
          .replace('workers: 2', 'workers: 4')
          .replace('parallelism: 2', 'parallelism: 3'),
        'live/orders.snapshot.json': liveExample('orders.snapshot.json'),
        'live/.storm-flux.yaml': liveExample('.storm-flux.yaml'),
      }),
    );

    it('a spout config that is opened first is checked', () => page.locator('.squiggly-warning').first().waitFor());

    it("a rule's name leads to its rendered page", async () => {
      const hover = await user.hover('offsetCommitPeriodMS', 'offsetCommitPeriodMS');
      await hover.getByText('misspelt-spout-key').click();
      await webview().getByRole('heading', { name: 'misspelt-spout-key' }).waitFor();
      await screenshot('rule-page');
      await page.locator('.tab', { hasText: 'Preview' }).click({ button: 'middle' });
      await page.locator('.monaco-editor[data-uri$="/spout-config.json"]').click();
    });

    it('a query is handed to InfluxDB', async () => {
      await open('query.flux');
      await languageIs('InfluxDB Flux');
    });

    it("the hints are whole within VS Code's limit", async () => {
      await open('orders.yaml');
      await user.line(/parallelism:\s3.*\/s.*≠.*2\sexecutors/).waitFor();
      await user.line(/workers:\s4.*≠.*2\sworkers/).waitFor();
      await screenshot('hints');
      assert.doesNotMatch(await page.locator('.view-lines').first().innerText(), /…/);
    });

    it("Red Hat's YAML server and ours both report on a file", async () => {
      await open('both.yaml');
      await user.command('View: Focus Problems');
      for (const text of ['Map keys must be unique', 'duplicate-key'])
        await page.locator('.markers-panel .monaco-list-row', { hasText: text }).first().waitFor();
      await screenshot('beside-yaml');
      await user.command('View: Toggle Panel Visibility');
    });

    it("the extension's page has no broken picture, and its links lead to the manual", async () => {
      await page.keyboard.press('Control+Shift+X');
      await page.locator('.extension-list-item', { hasText: 'Apache Storm' }).first().click();
      const link = webview().getByRole('link', { name: 'The command', exact: true }).first();
      await link.waitFor();
      await screenshot('extension-page');
      assert.equal(await webview().locator('img:not([src]), a:not([href]):not(:empty)').count(), 0);
      await link.click();
      const heading = webview().getByRole('heading', { name: 'The command', exact: true });
      await until('the page to scroll', () => heading.evaluate((element) => element.getBoundingClientRect().top < 200));
      await screenshot('extension-page-manual');
    });
  });

  describe('when .flux falls to InfluxDB', () => {
    // An extension under development is loaded last, which wins it the claim.
    before(() =>
      freshWindow({ 'orders.flux': TOPOLOGY, 'new.flux': '' }, { extensionDevelopmentPath: neighbourFolder('influxdb') }),
    );

    it('a topology that is opened first is checked', async () => {
      await page.locator('.squiggly-error').first().waitFor();
      await languageIs('Apache Storm Flux');
    });

    it('a new file is theirs until a key is typed, and stays with the language that the user then picks', async () => {
      await open('new.flux');
      await languageIs('InfluxDB Flux');
      await page.keyboard.type('name: ', { delay: 100 });
      await languageIs('Apache Storm Flux');
      await user.command('Change Language Mode');
      await user.answer('', 'InfluxDB Flux');
      await languageIs('InfluxDB Flux');
      await page.keyboard.type('a\nconfig: 1', { delay: 100 });
      await page.locator('.monaco-editor[data-uri$="/new.flux"] .squiggly-error').first().waitFor();
      assert.match(await page.locator('[id="status.editor.mode"]').innerText(), /InfluxDB Flux/);
    });
  });
});
