// Enter and Tab take the first suggestion for as long as a list is open, and an editor keeps it open on a loose match.
// So a value is offered only while it continues what is typed, and the list must close by itself on the last letter:
// there may be no time to ask us again before the next key.
import { posix } from 'node:path';
import type { Completion, Completions } from './place';

/** An editor lets letters be skipped, so the further it may filter alone, the more words match by chance. */
const MAX_LETTERS_AHEAD = 3;

export interface Narrowed extends Completion {
  /** What the editor matches against in place of the label. Once that is outgrown, it closes the list and asks again. */
  readonly filter?: string;
}

export function narrowed({ word, items, takesValue }: Completions, offset: number): readonly Narrowed[] {
  if (!takesValue) return items;
  const typed = word.file.text.slice(word.start, offset).toLowerCase();
  const matches = items.flatMap((item) => {
    const spelling = spellingsOf(item, typed).find((candidate) => candidate.toLowerCase().startsWith(typed));
    return spelling === undefined ? [] : { item, spelling };
  });
  // A class's simple name is not one that Flux can load, so it is still to be completed.
  const lengths = matches.map(({ item, spelling }) => (item.kind === 'class' ? item.label : spelling).length);
  const shortest = lengths.reduce((a, b) => Math.min(a, b), Infinity);
  if (shortest === typed.length) return [];
  const reach = Math.min(typed.length + MAX_LETTERS_AHEAD, shortest - 1);
  return matches.map(({ item, spelling }) => ({ ...item, filter: spelling.slice(0, reach) }));
}

/** The label, and its endings from which a person may start to type. */
function spellingsOf({ kind, label }: Completion, typed: string): string[] {
  if (kind === 'file') return [label, posix.basename(label)];
  if (kind !== 'class' || typed.includes('.')) return [label];
  return [label, ...Array.from(label.matchAll(/\p{Lu}|(?<=\.)./gu), ({ index }) => label.slice(index))];
}
