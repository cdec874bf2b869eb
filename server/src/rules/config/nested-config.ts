import { KeyCatalogue } from '../../model/catalogue';
import { format, indentOf, replace } from '../../syntax/edits';
import type { Entry } from '../../syntax/nodes';
import { covers, textOf } from '../../syntax/source';
import { listed } from '../../words/phrases';
import { fix, type Rule } from '../rule';

export const nestedConfig: Rule = {
  name: 'nested-config',
  severity: 'warning',
  summary: 'A known setting is written as nested maps.',
  why: "Storm's keys are single strings with dots in them. Unlike Spring, Flux does not flatten nested maps, so Storm sees one unknown key that holds a map.",
  bad: { config: 'topology:\n  debug: true' },
  good: { config: 'topology.debug: true' },
  *config({ entries }, { context: { keys } }) {
    for (const [key, entry] of entries) {
      if (entry.value.kind !== 'map' || keys.isPublished(key)) continue;
      const leaves = leavesOf(entry, entry.name, 0, keys);
      const real = leaves.filter(({ path }) => path !== key && keys.has(path));
      if (real.length === 0) continue;
      const canFlatten =
        entry.value.style === 'block' &&
        !textOf(entry.span).includes('#') &&
        leaves.every(
          ({ path, leaf }) => covers(entry.span, leaf.span) && !/[\r\n]/.test(textOf(leaf.span)) && !entries.has(path),
        );
      const lines = leaves.map(({ path, leaf }) => format(path) + textOf(leaf.span.file.span(leaf.key.span.end, leaf.span.end)));
      yield {
        at: entry.key.span,
        message: `Flux does not turn nested maps into dotted keys, so this does not set ${listed(real.map(({ path }) => path))}.`,
        fixes: () => [
          canFlatten
            ? fix('Write them as dotted keys', [
                replace(entry.span, lines.join(entry.span.file.lineBreak + indentOf(entry.span))),
              ])
            : undefined,
        ],
      };
    }
  },
};

function leavesOf(entry: Entry, path: string, depth: number, keys: KeyCatalogue): { path: string; leaf: Entry }[] {
  const { value } = entry;
  const leadsOn =
    value.kind === 'map' &&
    depth < 8 &&
    !keys.isPublished(path) &&
    keys.sets.some((set) => Object.keys(set.keys).some((key) => key.startsWith(`${path}.`)));
  return leadsOn
    ? [...value.entries.values()].flatMap((inner) => leavesOf(inner, `${path}.${inner.name}`, depth + 1, keys))
    : [{ path, leaf: entry }];
}
