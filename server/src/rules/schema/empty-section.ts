import type { Slot } from '../../schema/validate';
import { asMap, child, isNull } from '../../syntax/nodes';
import { removeEntry } from '../../syntax/removal';
import { textOf } from '../../syntax/source';
import { fix, safeFix, type Rule } from '../rule';

/** Flux checks these for null in an included file, but not in the main one. */
const TOLERATED_IN_INCLUDES = ['config', 'streams'];

export const emptySection: Rule = {
  name: 'empty-section',
  severity: 'error',
  summary: 'A key that needs a list or map has nothing under it.',
  why: 'YAML reads it as null, and Flux fails with a NullPointerException. It usually happens when the last entry is commented out.',
  bad: { bolt: 'constructorArgs:\n#  - "fast"' },
  good: { bolt: '# constructorArgs:\n#   - "fast"' },
  *flux(flux, { documents }) {
    for (const document of documents) {
      for (const slot of document.sections.flatMap(({ invalid }) => invalid.filter(isEmptySection))) {
        const { entry, parent } = slot;
        const mayBeIncluded = document !== flux.main || flux.isFragment;
        if (!entry || (mayBeIncluded && TOLERATED_IN_INCLUDES.includes(entry.name))) continue;
        // With a topologySource and no includes, nothing reads the streams.
        if (entry.name === 'streams' && flux.layers.length === 1 && asMap(child(flux.main.map, 'topologySource'))) continue;
        const map = textOf(entry.span).includes('${') ? undefined : asMap(parent?.node);
        const make = TOLERATED_IN_INCLUDES.includes(entry.name) ? fix : safeFix;
        yield {
          at: entry.key.span,
          message: `${entry.name} is empty, which makes Flux throw a NullPointerException. Fill it or remove it.`,
          fixes: () => [make(`Remove ${entry.name}`, map && removeEntry(map, entry))],
        };
      }
    }
  },
};

export function isEmptySection({ node, entry }: Slot): boolean {
  return (
    isNull(node) &&
    entry?.value === node &&
    /^(?:config|components|spouts|bolts|streams|workerHooks|\w*[aA]rgs)$/.test(entry.name)
  );
}
