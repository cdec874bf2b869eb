import { PER_LINE_SUBSTITUTION } from '../../sources/flux/document';
import { replace } from '../../syntax/edits';
import { textOf } from '../../syntax/source';
import { fix, type Rule } from '../rule';

const LIST = /^\[.*\]$/;
/** Flux drops the first and last character of an item, which is right only if they are quotes. */
const QUOTED_ITEM = /^(["']).*\1$/;

const base = {
  settings: 'stormVersion: 2.8.4\nfilter: prod.properties',
  files: { 'prod.properties': 'hosts=["db-1", "db-2"]\n' },
};

export const indexOutsidePlaceholder: Rule = {
  name: 'index-outside-placeholder',
  severity: 'warning',
  summary: 'An index follows a placeholder that holds a list.',
  why: 'Flux fills in the whole list, and leaves the index as text. From Storm 2.2, an index inside the braces picks one item. Earlier versions need a property for each item.',
  bad: { ...base, bolt: "constructorArgs:\n  - '${hosts}[1]'" },
  good: { ...base, bolt: "constructorArgs:\n  - '${hosts[1]}'" },
  *document({ placeholders }, { context }) {
    const hasIndexes = context.facts.stormVersion?.isIn(PER_LINE_SUBSTITUTION) !== false;
    for (const { span, name, value = '', position } of placeholders) {
      if (position === 'comment' || !LIST.test(value)) continue;
      const [suffix, index] = /^\[(\d+)\]/.exec(span.file.text.slice(span.end, span.file.lineEnd(span.end))) ?? [];
      if (!suffix) continue;
      const at = span.file.span(span.start, span.end + suffix.length);
      const inside = `\${${name}${suffix}}`;
      const item = value.slice(1, -1).split(',')[Number(index)]?.trim() ?? '';
      yield {
        at,
        isCause: true,
        message: `Flux fills ${textOf(span)} with the whole list, and leaves ${suffix} as text. ${hasIndexes ? `From Storm 2.2, ${inside} picks one item.` : 'Give the item a property of its own.'}`,
        fixes: () => [hasIndexes && QUOTED_ITEM.test(item) ? fix(`Change to ${inside}`, [replace(at, inside)]) : undefined],
      };
    }
  },
};
