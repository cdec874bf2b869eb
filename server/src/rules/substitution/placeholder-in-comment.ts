import { propertyPlaceholdersIn } from '../../sources/document';
import { PER_LINE_SUBSTITUTION } from '../../sources/flux/document';
import { replace } from '../../syntax/edits';
import { textOf } from '../../syntax/source';
import { safeFix, type Rule } from '../rule';

export const placeholderInComment: Rule = {
  name: 'placeholder-in-comment',
  severity: 'warning',
  summary: 'A placeholder in a comment makes Flux 2.2 and later fail without --filter.',
  why: 'Flux substitutes before it parses, so comments count. From Storm 2.2 it throws a NullPointerException on any `${x}` when no properties file is given. This is reported when comments hold the only placeholders, since such a file looks as if it needs none.',
  bad: { settings: 'stormVersion: 2.8.4', bolt: 'parallelism: 2 # was ${enrich.count}' },
  good: { settings: 'stormVersion: 2.8.4', bolt: 'parallelism: 2 # was enrich.count' },
  *flux(flux, { context, documents }) {
    const placeholders = propertyPlaceholdersIn(documents);
    if (context.filter || flux.isFragment || placeholders.some(({ position }) => position !== 'comment')) return;
    for (const { span, name } of placeholders) {
      yield {
        at: span,
        only: PER_LINE_SUBSTITUTION,
        message: `Flux reads ${textOf(span)} even in a comment, and throws a NullPointerException unless it is run with --filter.`,
        fixes: () => [safeFix('Drop the ${ } from the comment', [replace(span, name)])],
      };
    }
  },
};
