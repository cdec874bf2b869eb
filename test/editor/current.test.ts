// One fresh window, in which nothing has started the extension until the walkthrough does.
import assert from 'node:assert/strict';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { startCodeServer } from './code-server';
import { workbench } from './workbench';

(process.env.CODE_SERVER_PREFIX ? describe : describe.skip)('the current topology, in code-server', function () {
  this.timeout(240_000);
  const folder = join(folderWith(), 'examples');
  let editor, page, user;
  const graph = () => page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  const node = (id) => graph().locator(`.node[data-id="${id}"]`);
  const status = (text) => page.locator('.statusbar-item', { hasText: text }).waitFor();
  const tab = (name) => page.locator('.tab', { has: page.getByText(name, { exact: true }) });
  const inFront = (name) => page.locator('.editor-group-container.active .tab.active', { hasText: name }).waitFor();
  const open = async (name) => {
    await user.pressUntil(['Control+1'], page.locator('.editor-group-container').first().locator('.monaco-editor.focused'));
    await page.keyboard.press('Control+P');
    await page.locator('.quick-input-box input:focus').waitFor();
    await page.keyboard.type(name);
    await user.pick(name);
    await inFront(name);
  };
  const enterGraph = async () => {
    await page.keyboard.press('Control+2');
    await graph().locator('main:focus').waitFor();
  };
  /** A webview hands F1 to the workbench a moment late, and would keep the letters that follow it. */
  const command = async (title) => {
    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input:focus').waitFor();
    await page.keyboard.type(`Storm: ${title}`);
    await user.pick(title);
  };

  before(async () => {
    cpSync(join(REPOSITORY, 'examples'), folder, { recursive: true });
    writeFileSync(join(folder, 'draft.flux'), 'name: draft\nspouts:\n  - id: a\n    className: a.B\n    parallelism: ${n}\n');
    editor = await startCodeServer();
    page = editor.page;
    user = workbench(page);
    await page.setViewportSize({ width: 1366, height: 768 });
    await editor.open(folder, {});
    await page.locator('.explorer-item', { hasText: 'draft.flux' }).waitFor();
  });
  afterEach(function () {
    const { SCREENSHOTS } = process.env;
    return SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `current ${this.currentTest.title}.png`) });
  });
  after(() => editor?.stop());

  it('is asked for from the walkthrough', async () => {
    await user.command('Welcome: Open Walkthrough');
    await user.choose('Apache Storm');
    await page.getByText('See the graph').first().click();
    await page.getByRole('button', { name: 'Show Graph' }).click();
    await user.choose('draft.flux');
    await graph().getByText('No streams').waitFor();
    await graph().getByText('Workers').click();
    await node('parallelism of a').getByText('parallelism of a').click();
    await status('Ln 5,');
    await page.locator('.editor-actions').getByLabel('Show Graph').waitFor();
  });

  it('follows a properties file, with its profiles', async () => {
    await graph().getByText('Streams').click();
    await inFront('Graph: draft.flux');
    await graph().getByText('No streams').waitFor();
    await open('prod.properties');
    await status('dev · orders.flux');
    await node('enrich').getByText('8 executors · 8 tasks', { exact: true }).waitFor();
    await user.command('Storm: Select Profile');
    await user.choose('prod');
    await node('enrich').getByText('12 executors · 12 tasks', { exact: true }).waitFor();
  });

  it('leads from the effective view to a source, and to the graph', async () => {
    await user.command('Storm: Show Effective Topology');
    const origin = page.locator('.detected-link', { hasText: 'orders-conf.yaml:3' });
    const { x, y, width } = await until('the link', () => origin.boundingBox());
    assert.ok(x + width < 1366);
    // The editor draws a link anew under the pointer, so a click on the element itself can miss.
    await page.keyboard.down('Control');
    await page.mouse.move(x + 20, y + 8, { steps: 4 });
    await page.mouse.click(x + 24, y + 8);
    await page.keyboard.up('Control');
    await inFront('orders-conf.yaml');
    await status('Ln 3,');
    await tab('orders.effective.flux').click();
    await inFront('orders.effective.flux');
    await user.command('Storm: Show Graph');
    await node('audit').waitFor();
  });

  it('gives the keyboard to a focused graph, whose streams fade only meanwhile', async () => {
    await open('orders.yaml');
    await node('incoming').waitFor();
    await enterGraph();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await graph().locator('.tracing').waitFor();
    await page.keyboard.press('Enter');
    await status('Ln 21,');
    await graph().locator('main:not(.tracing)').waitFor();
    for (const key of ['ArrowDown', 'ArrowDown', 'End', 'Backspace', '3']) await page.keyboard.press(key);
    await node('validate').getByText('≠ measured with 2 executors', { exact: true }).waitFor();
    await page.keyboard.press('Control+S');
  });

  it('keeps a locked graph through a rename and a reload', async () => {
    await graph().getByText('Lock').click();
    await inFront('[Graph] orders.yaml');
    await command('Show Effective Topology');
    await user.line(/orders.yaml,\sas\sFlux/).waitFor();
    await tab('orders.yaml').click();
    await page.locator('.explorer-item', { hasText: /^orders\.yaml/ }).click();
    await page.keyboard.press('F2');
    await page.locator('.explorer-item input:focus').waitFor();
    await page.keyboard.type('sales\n');
    await tab('sales.effective.flux').waitFor();
    await until('the old view to close', async () => (await tab('orders.effective.flux').count()) === 1);
    await tab('[Graph] sales.yaml').click();
    await graph().locator(':focus').waitFor();
    await open('draft.flux');
    await status('Storm · draft.flux');
    await Promise.all([page.waitForEvent('load'), user.command('Developer: Reload Window')]);
    await node('incoming').waitFor();
    await tab('[Graph] sales.yaml').click();
    await status('· sales.yaml');
    await tab('sales.effective.flux').click();
    await user.line(/sales.yaml,\sas\sFlux/).waitFor();
    await tab('[Graph] sales.yaml').click();
  });

  it('says when a locked topology is gone, and follows again once unlocked', async () => {
    await tab('sales.yaml').click({ button: 'middle' });
    rmSync(join(folder, 'live', 'sales.yaml'));
    await graph().getByText('sales.yaml is gone').waitFor();
    await open('draft.flux');
    await enterGraph();
    await command('Toggle Graph Locking');
    await page.locator('.tab', { hasText: 'Graph: ' }).waitFor();
    await open('orders.flux');
    await node('audit').waitFor();
  });

  it('is told apart from another of the same file name', async () => {
    cpSync(join(folder, 'draft.flux'), join(folder, 'live', 'orders.flux'));
    const namesakes = page.locator('.explorer-item', { hasText: /^orders\.flux/ });
    await namesakes.nth(1).waitFor();
    await namesakes.first().click();
    await status('· live/orders.flux');
    await tab('Graph: live/orders.flux').waitFor();
  });
});
