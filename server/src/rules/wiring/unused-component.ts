import { child, headOf, mapsOf, stringOf } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { fix, type Rule } from '../rule';
import { removeDefinition } from './definitions';

const top = 'components:\n  - id: "pool"\n    className: "com.acme.Pool"';

export const unusedComponent: Rule = {
  name: 'unused-component',
  severity: 'info',
  summary: 'Nothing refers to a component.',
  why: 'Flux builds it and throws it away, so what it configures has no effect on the topology. Components of included files are not reported, as other topologies may use them.',
  bad: { top },
  good: { top, bolt: 'constructorArgs:\n  - ref: "pool"' },
  *flux(flux, { documents }) {
    if (
      flux.sections.components.winners.size === 0 ||
      flux.isFragment ||
      flux.layers.some(({ document }) => !document || document.gaps.length > 0)
    )
      return;
    const mentioned = new Set<string | undefined>();
    for (const node of documents.flatMap(mapsOf)) {
      if (node.partial) return;
      const reflist = child(node, 'reflist');
      for (const id of [child(node, 'ref'), ...(reflist?.kind === 'list' ? reflist.items : [reflist])])
        if (id) mentioned.add(stringOf(id));
    }
    const { winners } = flux.sections.components;
    // A ref that leads nowhere was meant for one of these.
    if ([...mentioned].some((id) => id === undefined || !winners.has(id))) return;
    for (const { id, node } of winners.values()) {
      if (id === undefined || mentioned.has(id) || node.span.file !== flux.main.file) continue;
      yield {
        at: headOf(child(node, 'id') ?? node),
        inert: true,
        message: `Nothing refers to component ${quote(id)}.`,
        fixes: () => [fix(`Remove component ${quote(id)}`, removeDefinition(child(flux.main.map, 'components'), node))],
      };
    }
  },
};
