import { replace } from '../../syntax/edits';
import { textOf } from '../../syntax/source';
import { count } from '../../syntax/words';
import { fix, safeFix, type Rule } from '../rule';

export const tabCharacter: Rule = {
  name: 'tab-character',
  severity: 'error',
  summary: 'A tab stands where SnakeYAML allows only spaces.',
  why: "Flux's YAML parser refuses a tab in indentation, after a colon, after a quoted value and on a line of its own.",
  bad: { bolt: 'parallelism:\t2' },
  good: { bolt: 'parallelism: 2' },
  *document({ faults }) {
    const tabs = faults.filter(({ kind }) => kind === 'tab').map(({ span }) => span);
    const [first] = tabs;
    if (!first) return;
    const more = tabs.length > 1 ? ` The file has ${count(tabs.length - 1, 'more such place')}.` : '';
    const indents = tabs.some(
      (tab) =>
        textOf(tab.file.span(tab.file.lineStart(tab.start), tab.start)).trim() === '' && tab.end < tab.file.lineEnd(tab.end),
    );
    const edits = tabs
      .filter((tab) => textOf(tab).trim() === '')
      .map((tab) => replace(tab, textOf(tab).replaceAll('\t', indents ? '  ' : ' ')));
    yield {
      at: first,
      message: `YAML does not allow a tab here; use spaces.${more}`,
      related: tabs.slice(1, 20).map((at) => ({ at, message: 'Another tab' })),
      // How deep a tab was meant to indent is a guess.
      fixes: () => [(indents ? fix : safeFix)('Replace the tabs with spaces', edits)],
    };
  },
};
