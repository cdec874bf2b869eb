// The planner's prompts, report and refactor preview. Set SCREENSHOTS to a folder to keep pictures.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { startCodeServer } from './code-server';
import { workbench } from './workbench';

(process.env.CODE_SERVER_PREFIX ? describe : describe.skip)('planning, in code-server', function () {
  this.timeout(120_000);
  const folder = join(folderWith(), 'live');
  let editor, page, user;
  const screenshot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  const report = () => page.frameLocator('iframe.webview').frameLocator('#active-frame').locator('body');
  const warnings = (count) =>
    page.locator(`.statusbar-item[aria-label*="${count === 0 ? 'No Problems' : `Warnings: ${count}`}"]`);

  before(async () => {
    cpSync(join(REPOSITORY, 'examples', 'live'), folder, { recursive: true });
    editor = await startCodeServer();
    page = editor.page;
    user = workbench(page);
    await editor.open(folder, { openFile: join(folder, 'orders.yaml') });
    await warnings(1).waitFor();
  });
  afterEach(function () {
    return screenshot(`plan-end-${this.currentTest.state}`);
  });
  after(() => editor?.stop());

  it('a quick-fix on the saturated bolt sizes the topology', async () => {
    await user.line('name: orders').click();
    await page.keyboard.press('F8');
    await page.locator('.marker-widget', { hasText: 'capacity 0.99' }).waitFor();
    const row = await user.quickFix("size for today's");
    await screenshot('plan-quick-fix');
    await user.click(row);
    await warnings(0).waitFor();
    await page.keyboard.press('Control+Z');
    await warnings(1).waitFor();
  });

  it('the command shows the plan, and edits nothing until the preview is applied', async () => {
    await user.command('Storm: Plan Parallelism');
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'A number of tuples' }).click();
    await user.answer('Tuples a second', '590');
    await report().getByText('The next bottleneck').waitFor();
    assert.match(await report().innerText(), /enrich.*\s2 → 4/);
    assert.ok(await report().evaluate((body) => body.querySelector('table').offsetWidth <= body.clientWidth));
    const preview = page.locator('.bulk-edit-panel');
    await preview.locator('.monaco-list-row').first().waitFor();
    await screenshot('plan-preview');
    assert.equal(await warnings(1).count(), 1);
    assert.equal(await preview.locator('input[type=checkbox]:not(:checked)').count(), 0);
    await preview.getByRole('button', { name: 'Apply' }).click();
    await warnings(0).waitFor();
    await page.getByRole('button', { name: 'Copy the rebalance command' }).waitFor();
  });

  it('a second plan takes the place of the first', async () => {
    await user.command('Storm: Plan Parallelism');
    await user.choose('A number of tuples');
    await user.answer('Tuples a second', '1100');
    await report().getByText('orders: 1,100/s').waitFor();
    assert.equal(await page.locator('.tab', { hasText: 'Plan.md' }).count(), 1);
  });
});
