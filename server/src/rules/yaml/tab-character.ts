import { replace } from '../../syntax/edits';
import { textOf } from '../../syntax/source';
import { count } from '../../words/figures';
import { fix, safeFix, type Rule } from '../rule';

const STRICT_IN_BRACKETS = { before: '2.8.8' };

export const tabCharacter: Rule = {
  name: 'tab-character',
  severity: 'error',
  summary: 'A tab stands where SnakeYAML allows only spaces.',
  why: "Flux's YAML parser refuses a tab in indentation, after a colon, after a quoted value and on a line of its own. From Storm 2.8.8 it skips tabs between the items in brackets.",
  bad: { bolt: 'parallelism:\t2' },
  good: { bolt: 'parallelism: 2' },
  *document({ faults, tabsInBrackets = [] }, { context }) {
    const refused = faults.filter(({ kind }) => kind === 'tab').map(({ span }) => span);
    const isStrict = context.facts.stormVersion?.isIn(STRICT_IN_BRACKETS) !== false;
    const tabs = [...refused, ...(isStrict ? tabsInBrackets : [])];
    const [first] = tabs;
    if (!first) return;
    const more = tabs.length > 1 ? ` The file has ${count(tabs.length - 1, 'more such place')}.` : '';
    const indents = refused.some(
      (tab) =>
        textOf(tab.file.span(tab.file.lineStart(tab.start), tab.start)).trim() === '' && tab.end < tab.file.lineEnd(tab.end),
    );
    const edits = tabs
      .filter((tab) => textOf(tab).trim() === '')
      .map((tab) => replace(tab, textOf(tab).replaceAll('\t', indents ? '  ' : ' ')));
    yield {
      at: first,
      only: refused.length === 0 ? STRICT_IN_BRACKETS : undefined,
      message: `YAML does not allow a tab here; use spaces.${more}`,
      related: tabs.slice(1, 20).map((at) => ({ at, message: 'Another tab' })),
      // How deep a tab was meant to indent is a guess.
      fixes: () => [(indents ? fix : safeFix)('Replace the tabs with spaces', edits)],
    };
  },
};
