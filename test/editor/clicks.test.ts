// What the extension API cannot show: the real menus, prompts and status bar.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../support/until';
import { describeInWorkbench } from './workbench';

describeInWorkbench('with the mouse, in code-server', { file: 'orders/orders.flux' }, (it) => {
  it('a hover shows the finding and the placement', async ({ page, user, screenshot }) => {
    const hover = await user.hover('topology.workers', '5');
    await hover.getByText('ackers included').waitFor();
    assert.match(await hover.innerText(), /5 workers do not divide/);
    await screenshot('hover');
    await page.keyboard.press('Escape');
  });

  it('a click fixes the worker count', async ({ user, screenshot }) => {
    await user.clickOn('topology.workers', '5');
    const row = await user.quickFix('Set topology.workers to 4');
    await screenshot('quick-fix');
    await user.click(row);
    await user.line(/topology.workers:\s4/).waitFor();
  });

  it('a quick-fix asks for the partitions and saves them', async ({ page, user, folder }) => {
    await user.clickOn('["orders"]', 'orders');
    await user.click(await user.quickFix('Declare the partitions'));
    await user.answer('How many partitions', '6');
    await page.locator('.notification-toast', { hasText: 'profiles: dev: partitions: orders: 6' }).waitFor();
    await until('the settings to be saved', () =>
      /dev.properties\n {4}partitions:\n {6}orders: 6\n/.test(readFileSync(join(folder, 'orders', '.storm-flux.yaml'), 'utf8')),
    );
  });

  it('the status bar switches the profile', async ({ page, user }) => {
    await page.locator('.statusbar-item', { hasText: 'Storm 2.8.4 · dev' }).click();
    await user.choose('prod');
    await page.locator('.statusbar-item', { hasText: 'Storm 2.8.4 · prod' }).waitFor();
  });
});
