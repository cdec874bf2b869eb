// Edits that reach other files, and changes that reach the editor from the disk.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { topologyText } from '../support/examples';
import { until } from '../support/until';
import { describeInWorkbench } from './workbench';

const latin1 = (text) => Buffer.from(text, 'latin1');
const STORE = {
  bolts: '- id: store\n  className: a.B\n  parallelism: ${n}',
  streams: '- from: enrich\n  to: store\n  grouping:\n    type: SHUFFLE',
};

/** Writes a project of its own under the examples, and opens its first file by name. */
async function openProject({ page, user, folder }, name, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, file)), { recursive: true });
    writeFileSync(join(folder, name, file), content);
  }
  const [first] = Object.keys(files);
  await page.keyboard.press('Control+P');
  await page.keyboard.type(join(folder, name, first));
  await user.pick(first);
  await page.locator(`.monaco-editor[data-uri$="/${first}"]`).waitFor();
  const pathOf = (file) => join(folder, name, file);
  const holds = (file, content) =>
    until(
      `${file} to hold ${content}`,
      () => existsSync(pathOf(file)) && readFileSync(pathOf(file)).equals(Buffer.from(content)),
    );
  return { pathOf, holds };
}

describeInWorkbench('a whole project, in code-server', { file: 'orders/orders.flux' }, (it) => {
  it('a fix gives a bolt a property of its own, and keeps every byte of a Latin-1 file', async (context) => {
    const { user, screenshot } = context;
    const { holds } = await openProject(context, 'shared', {
      'shared.flux': topologyText({ bolt: 'parallelism: ${n}\nnumTasks: 4', ...STORE }),
      'p.properties': latin1('# Größe\nn=16\n'),
      '.storm-flux.yaml': 'filter: p.properties\n',
    });
    await user.clickOn('parallelism', 'parallelism');
    const row = await user.quickFix('as the new property enrich.parallelism');
    await screenshot('new-property');
    await user.click(row);
    await user.line('enrich.parallelism').waitFor();
    await holds('p.properties', latin1('# Größe\nn=16\nenrich.parallelism=4\n'));
  });

  it('a rename reaches a Latin-1 properties file that nothing pairs', async (context) => {
    const { page, user } = context;
    const { holds } = await openProject(context, 'unpaired', {
      'unpaired.flux': topologyText({ bolt: 'parallelism: ${threads}' }),
      'p.properties': latin1('# Größe\nthreads=1\n'),
      '.storm-flux.yaml': '',
    });
    await user.clickOn('threads', 'threads');
    await page.keyboard.press('F2');
    await page.locator('.rename-box input:focus').waitFor();
    await page.keyboard.type('count\n');
    await holds('p.properties', latin1('# Größe\ncount=1\n'));
  });

  it('findings follow a folder that is moved away and back', async (context) => {
    const { pathOf } = await openProject(context, 'moving', {
      'moving.flux': topologyText({ top: 'includes:\n  - file: conf/x.yaml', bolt: 'parallelism: 4' }),
      'conf/x.yaml': 'config:\n  topology.tasks: 2\n',
    });
    const squiggle = context.page.locator('.squiggly-warning').first();
    await squiggle.waitFor();
    renameSync(pathOf('conf'), pathOf('.away'));
    await squiggle.waitFor({ state: 'hidden' });
    renameSync(pathOf('.away'), pathOf('conf'));
    await squiggle.waitFor();
  });

  it('a fix says what it saved in the settings, which stay gone once deleted and follow a rename', async (context) => {
    const { page, user, folder, screenshot } = context;
    const settings = 'machines: 1\n';
    const { pathOf, holds } = await openProject(context, 'idle', {
      'idle.flux': topologyText({ config: 'topology.workers: ${w}' }),
      'p.properties': 'w=8\n',
      // With two that fit, neither is guessed.
      'q.properties': 'w=1\n',
    });
    const root = join(folder, '.storm-flux.yaml');
    writeFileSync(root, settings);
    const pair = async () => {
      await user.clickOn('topology.workers', '${w');
      await user.click(await user.quickFix('Use p.properties'));
      await page.locator('.squiggly-warning').first().waitFor();
    };
    const pairing = (name) => `topologies:\n  idle/${name}:\n    filter: idle/p.properties\n`;
    await pair();
    await page.locator('.notification-toast', { hasText: 'Saved in .storm-flux.yaml: topologies: idle/idle.flux' }).waitFor();
    await screenshot('saved');
    await holds('../.storm-flux.yaml', settings + pairing('idle.flux'));

    rmSync(root);
    await page.locator('.squiggly-warning').first().waitFor({ state: 'hidden' });
    await pair();
    await holds('../.storm-flux.yaml', pairing('idle.flux'));

    await user.command('File: Reveal Active File in Explorer View');
    await page.locator('.explorer-folders-view .monaco-list:focus .monaco-list-row.focused', { hasText: 'idle.flux' }).waitFor();
    await page.keyboard.press('F2');
    await page.locator('.explorer-folders-view input:focus').waitFor();
    await page.keyboard.type('busy\n');
    await holds('../.storm-flux.yaml', pairing('busy.flux'));
    assert.ok(existsSync(pathOf('busy.flux')));
  });
});
