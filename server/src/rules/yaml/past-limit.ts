import { MAX_INCLUDES } from '../../sources/flux/includes';
import { child, headOf, itemsOf } from '../../syntax/nodes';
import type { Example, Rule } from '../rule';

const SNAKEYAML_ALIAS_LIMIT = 50;

const withAliases = (aliases: number): Example => ({
  settings: 'stormVersion: 2.8.4',
  config: `acme.hosts: &hosts [a, b]\nacme.copies: [${Array<string>(aliases).fill('*hosts').join(', ')}]`,
});

export const pastLimit: Rule = {
  name: 'past-limit',
  severity: 'error',
  summary: "The file is past one of SnakeYAML's limits, or one of ours.",
  why: `From Storm 2.2, Flux refuses a file with more than ${SNAKEYAML_ALIAS_LIMIT} aliases of lists and maps. A file past our own limits, which are far above real use, is not checked and gets a warning that says so.`,
  bad: withAliases(SNAKEYAML_ALIAS_LIMIT + 1),
  good: withAliases(2),
  *document({ faults, collectionAliases, map }, { flux }) {
    for (const { kind, span, message } of faults)
      if (kind === 'limit') yield { at: span, message, severity: 'warning', unchecked: true };
    if (!flux) return;
    const alias = collectionAliases[SNAKEYAML_ALIAS_LIMIT];
    if (alias)
      yield {
        at: alias,
        only: { from: '2.2.0' },
        message: `Flux allows ${SNAKEYAML_ALIAS_LIMIT} aliases of lists and maps in a file, and this one has ${collectionAliases.length}.`,
      };
    const include = itemsOf(child(map, 'includes'))[MAX_INCLUDES];
    if (include)
      yield {
        at: headOf(include),
        severity: 'warning',
        unchecked: true,
        message: `Only the first ${MAX_INCLUDES} includes are checked.`,
      };
  },
};
