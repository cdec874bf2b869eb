// What a user does in the workbench, through the mouse and keyboard.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { startCodeServer } from './code-server';

/** A suite that opens a file of a copy of the examples. Set SCREENSHOTS to a folder to keep its pictures. */
export function describeInWorkbench(title, { file, ...options }, define) {
  (process.env.CODE_SERVER_PREFIX ? describe : describe.skip)(title, function () {
    this.timeout(240_000);
    const folder = join(folderWith(), 'examples');
    let editor;
    const screenshot = (name) =>
      process.env.SCREENSHOTS &&
      editor.page.screenshot({ animations: 'disabled', path: join(process.env.SCREENSHOTS, `${name}.png`) });
    before(async () => {
      cpSync(join(REPOSITORY, 'examples'), folder, { recursive: true });
      editor = await startCodeServer(options);
      await editor.open(folder, { openFile: join(folder, file) });
      await editor.page.locator('.squiggly-warning').first().waitFor();
    });
    afterEach(function () {
      return this.currentTest.state === 'failed' && screenshot(`failed ${this.currentTest.title}`);
    });
    after(() => editor?.stop());
    define((name, test) => it(name, () => test({ page: editor.page, user: workbench(editor.page), folder, screenshot })));
  });
}

export function workbench(page) {
  const line = (text) => page.locator('.view-line', { hasText: text }).first();
  const pick = async (text) => {
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: text }).waitFor();
    await page.keyboard.press('Enter');
  };
  /** Puts the cursor in a word of a line. */
  const clickOn = async (lineText, word) => {
    // A line has no box while the editor is drawing it again.
    const box = await until(`the word ${word}`, () => line(lineText).getByText(word).last().boundingBox());
    await page.mouse.click(box.x + box.width - 4, box.y + box.height / 2);
  };
  /** Now and then a key has no effect in the workbench, so it is pressed again, as a user would. */
  const pressUntil = (keys, locator, state = 'visible') =>
    until(
      `${keys} to make ${locator} ${state}`,
      async () => {
        for (const key of keys) await page.keyboard.press(key);
        return locator.waitFor({ state, timeout: 5000 }).then(
          () => true,
          () => false,
        );
      },
      60_000,
    );
  return {
    line,
    pick,
    clickOn,
    pressUntil,
    choose: (text) => page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first().click(),
    async command(title) {
      await page.keyboard.press('F1');
      await page.keyboard.type(title);
      await pick(title.split(': ').at(-1));
    },
    async answer(prompt, text) {
      await page.locator('.quick-input-widget', { hasText: prompt }).waitFor();
      await page.keyboard.press('Control+A');
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    /** Takes the name that the dialog for saving a file proposes. */
    async saveAs(name) {
      const input = page.locator('.quick-input-box input');
      await until('the file dialog', async () => (await input.inputValue()).endsWith(name));
      await pressUntil(['Enter'], input, 'hidden');
    },
    async hover(lineText, word) {
      await clickOn(lineText, word);
      const hover = page.locator('.monaco-hover:visible').first();
      await pressUntil(['Control+K', 'Control+I'], hover);
      return hover;
    },
    /** Opens the quick-fix menu at the cursor, and gives the row with this title. */
    async quickFix(title) {
      const row = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
      await pressUntil(['Escape', 'Control+.'], row);
      return row;
    },
    /** The menu ignores clicks until the mouse has moved over it. */
    async click(row) {
      const { x, y } = await row.boundingBox();
      await page.mouse.move(x + 40, y + 8, { steps: 4 });
      await page.mouse.click(x + 44, y + 10);
    },
  };
}
