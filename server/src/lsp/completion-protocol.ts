/** What the VS Code client and the server both need to know of completion. The client imports this file. */

/** Server to client: the list that the user opened has run empty. VS Code would keep it open, and spend an Enter on it. */
export const CLOSE_SUGGESTIONS = 'stormFlux/closeSuggestions';

/** An editor that suggests by itself does so well within this time of a keystroke. */
const SUGGESTS_WITHIN_MS = 1000;

/**
 * Tells Ctrl+Space from the suggestions that come with typing. VS Code gives both the same trigger kind, but asks by
 * itself only at a word, once for an edit, and soon after it.
 */
export class Keystrokes {
  private unansweredAt = -Infinity;

  edited(): void {
    this.unansweredAt = performance.now();
  }

  /** Call it once for each request, with the line up to the cursor. */
  wasAskedFor(before: string): boolean {
    const followsEdit = performance.now() - this.unansweredAt < SUGGESTS_WITHIN_MS;
    this.unansweredAt = -Infinity;
    return !followsEdit || !/\S$/.test(before);
  }
}
