import assert from 'node:assert/strict';

import { describeInWorkbench } from './workbench';

describeInWorkbench('writing and the graph, in code-server', { file: 'orders/orders.flux' }, (it) => {
  const graph = (page) => page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  const cursorLine = (page, line) => page.locator('.statusbar-item', { hasText: `Ln ${line},` }).waitFor();

  it('completes an id, and shows a placeholder inline', async ({ page, user }) => {
    await user.line(/enrich.executors}\s*=\s8/).waitFor();
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText('  - from: "write"\n');
    await page.keyboard.type('to: au');
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'audit' }).waitFor();
    await page.keyboard.press('Escape');
    await user.command('File: Revert File');
  });

  it('draws the topology, and jumps to a bolt by mouse and by keyboard', async ({ page, user, screenshot }) => {
    await user.command('Storm: Show Graph');
    await graph(page).locator('.node.undeployed[data-id="audit"]').waitFor();
    await screenshot('graph-example');
    await graph(page).locator('[data-id="write"]').click();
    await cursorLine(page, 34);
    await graph(page).locator('[data-id="orders"]').focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await cursorLine(page, 31);
  });

  it('follows an edit, zooms, and shows the workers', async ({ page, user, screenshot }) => {
    await user.clickOn('numTasks', '4');
    await page.keyboard.press('End');
    await page.keyboard.type('0');
    await graph(page).getByText('8 executors · 40 tasks', { exact: true }).waitFor();
    const width = async () => (await graph(page).locator('[data-id="write"]').boundingBox()).width;
    const before = await width();
    await graph(page).getByLabel('Zoom in').click();
    assert.ok((await width()) > before * 1.2);
    await graph(page).getByText('Workers').click();
    await graph(page).getByText('Worker 5').waitFor();
    await screenshot('graph-workers');
  });

  it('shows the effective topology, and starts a new one', async ({ page, user }) => {
    await user.clickOn('numTasks', '40');
    await user.command('Storm: Show Effective Topology');
    await user.line(/topology.max.spout.pending:\s2000/).waitFor();
    await user.command('Storm: New Topology');
    await user.pick('Word count');
    await user.answer('The name of the topology', 'words');
    await user.line(/TestWordCounter/).waitFor();
    await page.keyboard.type('lines');
    await user.line(/from:\s"lines"/).waitFor();
  });
});
