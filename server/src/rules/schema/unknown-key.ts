import { explainUnknownKey } from '../../schema/messages';
import { asMap } from '../../syntax/nodes';
import type { Rule } from '../rule';
import { removalFix, replacementFix } from '../text-fixes';

export const unknownKey: Rule = {
  name: 'unknown-key',
  severity: 'error',
  summary: 'Flux has no such key, or not in this Storm version.',
  why: 'Flux fails with "Unable to find property" on any key that its model lacks, and keys are case-sensitive. With no Storm version known, a key that Flux gained in a 1.x or 2.x release is accepted.',
  bad: { bolt: 'paralelism: 4' },
  good: { bolt: 'parallelism: 4' },
  *document({ sections }, { context }) {
    const version = context.facts.stormVersion;
    for (const { unknownKeys, versioned } of sections) {
      for (const unknown of unknownKeys) {
        const { message, suggestion } = explainUnknownKey(unknown);
        yield { at: unknown.entry.key.span, message, fixes: () => [replacementFix(unknown.entry.key, suggestion)] };
      }
      for (const { entry, schema, parent } of versioned) {
        const since = schema['x-since'] ?? '';
        if (!entry || (version ? version.isIn({ from: since }) : !since.startsWith('3'))) continue;
        // An old Flux takes `reflist` for an ordinary map, which the class may accept.
        const severity = entry.name === 'reflist' ? 'warning' : undefined;
        const instead = entry.name === 'numTasks' ? ' Only topology.tasks, in the config, can set tasks there.' : '';
        yield {
          at: entry.key.span,
          severity,
          only: { before: since },
          message: `Flux has ${entry.name} here only from Storm ${since}${version ? `, and this project uses ${version.text}` : ''}.${instead}`,
          fixes: () => [removalFix(asMap(parent?.node), entry)],
        };
      }
    }
  },
};
