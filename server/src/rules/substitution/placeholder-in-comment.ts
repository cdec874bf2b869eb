import { PER_LINE_SUBSTITUTION } from '../../sources/flux/document';
import { documentsOf } from '../../sources/flux/topology';
import { replace } from '../../syntax/edits';
import { textOf } from '../../syntax/source';
import { readsEnvironment } from '../../syntax/substitution';
import { safeFix, type Rule } from '../rule';

export const placeholderInComment: Rule = {
  name: 'placeholder-in-comment',
  severity: 'warning',
  summary: 'A placeholder in a comment makes Flux 2.2 and later fail without --filter.',
  why: 'Flux substitutes before it parses, so comments count. From Storm 2.2 it throws a NullPointerException on any `${x}` when no properties file is given. This is reported when comments hold the only placeholders, since such a file looks as if it needs none.',
  bad: { settings: 'stormVersion: 2.8.4', bolt: 'parallelism: 2 # was ${enrich.count}' },
  good: { settings: 'stormVersion: 2.8.4', bolt: 'parallelism: 2 # was enrich.count' },
  *flux(flux, { context }) {
    const placeholders = documentsOf(flux).flatMap(({ placeholders }) =>
      placeholders.filter((placeholder) => !readsEnvironment(placeholder)),
    );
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
