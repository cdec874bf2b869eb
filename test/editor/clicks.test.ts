// What the extension API cannot show: the real menus, prompts and status bar. Set SCREENSHOTS to a folder to keep pictures.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { startCodeServer } from './code-server';
import { workbench } from './workbench';

(process.env.CODE_SERVER_PREFIX ? describe : describe.skip)('with the mouse, in code-server', function () {
  this.timeout(120_000);
  const folder = join(folderWith(), 'examples');
  let editor, page, user;
  const screenshot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

  before(async () => {
    cpSync(join(REPOSITORY, 'examples'), folder, { recursive: true });
    editor = await startCodeServer();
    page = editor.page;
    user = workbench(page);
    await editor.open(folder, { openFile: join(folder, 'orders', 'orders.flux') });
    await page.locator('.squiggly-warning').first().waitFor();
  });
  after(() => editor?.stop());

  it('a hover shows the finding and the placement', async () => {
    const hover = await user.hover('topology.workers', '5');
    await hover.getByText('ackers included').waitFor();
    assert.match(await hover.innerText(), /5 workers do not divide/);
    await screenshot('hover');
    await page.keyboard.press('Escape');
  });

  it('a click fixes the worker count', async () => {
    await user.clickOn('topology.workers', '5');
    const row = await user.quickFix('Set topology.workers to 4');
    await screenshot('quick-fix');
    await user.click(row);
    await user.line(/topology.workers:\s4/).waitFor();
  });

  it('a quick-fix asks for the partitions and saves them', async () => {
    await user.clickOn('["orders"]', 'orders');
    await user.click(await user.quickFix('Declare the partitions'));
    await user.answer('How many partitions', '6');
    await until('the settings to be saved', () =>
      /dev.properties\n {4}partitions:\n {6}orders: 6\n/.test(readFileSync(join(folder, 'orders', '.storm-flux.yaml'), 'utf8')),
    );
  });

  it('the status bar switches the profile', async () => {
    await page.locator('.statusbar-item', { hasText: 'Storm 2.8.4 · dev' }).click();
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'prod' }).click();
    await page.locator('.statusbar-item', { hasText: 'Storm 2.8.4 · prod' }).waitFor();
  });
});
