import { addItem, combine, type Edit } from '../../syntax/edits';
import { child, headOf, mapsIn, stringOf, type Mapping } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { fix, type Rule } from '../rule';

const DROPPED = ['includes', 'topologySource', 'workerHooks'];

const second = 'config:\n  topology.debug: false\n';

export const ignoredInInclude: Rule = {
  name: 'ignored-in-include',
  severity: 'warning',
  summary: 'Flux drops this part of an included file.',
  why: 'Flux follows one level of includes, and takes `topologySource` and `workerHooks` from the main file only. It logs nothing about the rest.',
  bad: { top: 'includes:\n  - file: "a.yaml"', files: { 'a.yaml': 'includes:\n  - file: "b.yaml"\n', 'b.yaml': second } },
  good: {
    top: 'includes:\n  - file: "a.yaml"\n  - file: "b.yaml"',
    files: { 'a.yaml': 'config:\n  acme.region: "eu"\n', 'b.yaml': second },
  },
  *flux({ layers, main }) {
    const included = new Set(layers.map(({ include }) => stringOf(child(include, 'file'))));
    for (const { document, include } of layers) {
      if (!include || !document || document === main) continue;
      for (const entry of DROPPED.flatMap((key) => document.map?.entries.get(key) ?? [])) {
        const { name, key, value } = entry;
        const lost = mapsIn(value).filter((item) => name !== 'includes' || !included.has(stringOf(child(item, 'file')) ?? ''));
        if (value.kind !== 'map' && lost.length === 0) continue;
        yield {
          at: key.span,
          inert: true,
          message: `Flux ignores ${name} in an included file, and ${main.file.name} includes this one. Move ${name === 'topologySource' ? 'it' : 'them'} there.`,
          related: [{ at: headOf(include), message: 'Included here' }],
          fixes: () => [
            name === 'includes' && main.map ? fix(`Include them from ${main.file.name}`, hoist(lost, main.map)) : undefined,
          ],
        };
      }
    }
  },
};

function hoist(includes: readonly Mapping[], root: Mapping): Edit[] | undefined {
  return combine(
    ...includes.map(({ written }) =>
      addItem(
        root,
        'includes',
        written.map(({ span }) => textOf(span)),
      ),
    ),
  );
}
