import { spanOfValue } from '../../sources/origins';
import { setPath } from '../../syntax/edits';
import { quote } from '../../words/phrases';
import { fix, type Rule } from '../rule';
import { replacementFix } from '../text-fixes';

/** All but what the blob store allows in a key, which is Java's Unicode `\w`, blanks and hyphens, less the dot. It is slow to compile. */
const refusedCharacters = (): RegExp => new RegExp(String.raw`[^\p{Alphabetic}\p{M}\p{Nd}\p{Pc} \t-]`, 'gu');

export const invalidName: Rule = {
  name: 'invalid-name',
  severity: 'error',
  summary: 'The topology has no name, or one that Nimbus refuses.',
  why: 'The name becomes part of paths and blob keys, so it may hold only letters, digits, spaces, `_` and `-`. --dry-run does not check it.',
  bad: { name: '"orders.v2"' },
  good: { name: '"orders-v2"' },
  *flux({ mergedName, name, main, isFragment, anchor }) {
    const entry = mergedName.winners.get('name');
    if (!entry && mergedName.complete && !isFragment && main.map) {
      const root = main.map;
      const suggestion = main.file.name.replace(/\.\w+$/, '').replace(refusedCharacters(), '-');
      yield {
        at: (root.entries.get('name') ?? root.written[0])?.key.span ?? anchor,
        message: 'The topology has no name, and no file in the project includes this one to give it one.',
        fixes: () => [fix(`Name it ${quote(suggestion)}`, setPath(root, ['name'], suggestion))],
      };
    }
    if (!entry || name === undefined) return;
    const [refused] = (/[^\w -]/.test(name) && name.match(refusedCharacters())) || [];
    if (refused)
      yield {
        at: entry.value.span,
        message: `A topology's name cannot contain ${quote(refused)}.`,
        fixes: () => [replacementFix(entry.value, name.replace(refusedCharacters(), '-'))],
      };
    else if (name.trim() === '')
      yield {
        at: spanOfValue(entry),
        only: name === '' ? undefined : { before: '2.0.0' },
        message: "A topology's name cannot be blank.",
      };
  },
};
