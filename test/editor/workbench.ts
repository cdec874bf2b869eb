// What a user does in the workbench, through the mouse and keyboard.

export function workbench(page) {
  const line = (text) => page.locator('.view-line', { hasText: text }).first();
  const pick = async (text) => {
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: text }).waitFor();
    await page.keyboard.press('Enter');
  };
  /** Puts the cursor in a word of a line. */
  const clickOn = async (lineText, word) => {
    const box = await line(lineText).getByText(word).last().boundingBox();
    await page.mouse.click(box.x + box.width - 4, box.y + box.height / 2);
  };
  return {
    line,
    pick,
    clickOn,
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
    async hover(lineText, word) {
      await clickOn(lineText, word);
      await page.keyboard.press('Control+K');
      await page.keyboard.press('Control+I');
      const hover = page.locator('.monaco-hover:visible').first();
      await hover.waitFor();
      return hover;
    },
    /** Opens the quick-fix menu at the cursor, and gives the row with this title. */
    async quickFix(title) {
      await page.keyboard.press('Control+.');
      const row = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
      await row.waitFor();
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
