import { removeEntry } from '../../syntax/removal';
import { isNull, mapsOf } from '../../syntax/nodes';
import { placeOf, textOf } from '../../syntax/source';
import { fix, safeFix, type Rule } from '../rule';

export const duplicateKey: Rule = {
  name: 'duplicate-key',
  severity: 'warning',
  summary: 'A key appears twice in one map.',
  why: 'The last value wins and nothing is logged. A second `bolts:` or `config:` silently discards the whole first one.',
  bad: { bolt: 'parallelism: 4\nparallelism: 2' },
  good: { bolt: 'parallelism: 2' },
  *document(document, { flux }) {
    const { file, sections } = document;
    // A template's branches may each set the same key.
    if (/^[ \t]*(?:\{%|\{\{|<%)/m.test(file.text)) return;
    for (const map of mapsOf(document)) {
      if (map.written.length === map.entries.size && !map.written.some(({ name }) => name === '<<')) continue;
      for (const entry of map.written) {
        const winner = map.entries.get(entry.name);
        if (!winner || winner === entry) continue;
        const isSame = textOf(entry.value.span) === textOf(winner.value.span);
        // The SnakeYAML of Flux before 2.2 sets each value in turn, so a bad first one still fails.
        // Flux's setters for streams and config take null.
        const isTolerated = isNull(entry.value) && (entry.name === 'streams' || entry.name === 'config');
        const isBad = !isTolerated && sections.some(({ badShadowed }) => badShadowed.includes(entry));
        yield {
          severity: isBad && flux?.facts.stormVersion?.isIn({ before: '2.2.0' }) ? 'error' : undefined,
          at: winner.key.span,
          message: `${entry.name} is already set at ${placeOf(entry.span)}. This one ${isSame ? 'repeats' : 'silently replaces'} it.`,
          related: [{ at: entry.key.span, message: 'The value that is lost' }],
          // The first has no effect, but only a repeat can go without losing something that the user wrote.
          fixes: () => [
            (isSame ? safeFix : fix)(`Remove the first ${entry.name}`, removeEntry(map, entry)),
            isSame ? undefined : fix(`Remove this ${entry.name}`, removeEntry(map, winner)),
          ],
        };
      }
    }
  },
};
