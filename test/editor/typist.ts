// Typing as a person does: key by key, with time for a list of suggestions to open before Enter or Tab.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../support/until';

export function typist(page, { keyMs = 5, pauseMs = 250 } = {}) {
  const { keyboard } = page;
  const suggestions = page.locator('.suggest-widget.visible .monaco-list-row');
  const type = (text) => keyboard.type(text, { delay: keyMs });
  const pauseAndPress = async (key) => {
    await sleep(pauseMs);
    await keyboard.press(key);
  };
  return {
    type,
    pauseAndPress,
    suggestions,
    /** Waits until Enter or Tab would take this suggestion. */
    offered: (label) => suggestions.and(page.locator('.focused')).filter({ hasText: label }).waitFor(),
    /** Types whole lines, each ended by one Enter, and corrects the editor's indentation as a person would. */
    async lines(text) {
      for (const line of text.trimEnd().split('\n')) {
        await keyboard.press('Shift+Home');
        await type(line);
        await pauseAndPress('Enter');
      }
    },
    /** Saves the file that is in front, and gives its text. */
    async save(path) {
      await page.locator('.tab.active.dirty').waitFor();
      await keyboard.press('Control+S');
      await page.locator('.tab.active:not(.dirty)').waitFor();
      return until('the saved file', () => existsSync(path) && readFileSync(path, 'utf8'));
    },
  };
}
