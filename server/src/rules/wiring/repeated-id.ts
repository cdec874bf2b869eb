import { child, headOf, mapsIn, type Mapping, type Node } from '../../syntax/nodes';
import { removeItem } from '../../syntax/removal';
import { placeOf } from '../../syntax/source';
import { quote } from '../../words/phrases';
import { fix, type Problem, type Rule } from '../rule';

export const repeatedId: Rule = {
  name: 'repeated-id',
  severity: 'warning',
  summary: 'Two definitions have the same id.',
  why: 'Within one list, the later definition silently replaces the earlier. A spout and a deployed bolt with the same id are an error.',
  bad: { bolts: '- id: "enrich"\n  className: "com.acme.WriteBolt"' },
  good: {
    bolts: '- id: "write"\n  className: "com.acme.WriteBolt"',
    streams: '- from: "enrich"\n  to: "write"\n  grouping:\n    type: SHUFFLE',
  },
  *flux(flux, { documents }) {
    for (const { map } of documents) {
      for (const section of ['components', 'spouts', 'bolts', 'workerHooks']) yield* repeatsIn(child(map, section), section);
    }
    for (const { id, kind, deployed, anchor } of flux.vertices) {
      const spout = kind === 'bolt' && deployed ? flux.sections.spouts.winners.get(id) : undefined;
      if (!spout) continue;
      const related = [{ at: headOf(spout.node), message: 'The spout' }];
      yield {
        at: anchor,
        severity: 'error',
        related,
        message: `The spout at ${placeOf(spout.node.span)} has the id ${quote(id)} too. Spouts and bolts share one set of ids.`,
      };
    }
  },
};

function* repeatsIn(list: Node | undefined, section: string): Generator<Problem> {
  const seen = new Map<string, Mapping>();
  for (const item of mapsIn(list)) {
    const id = child(item, 'id');
    if (id?.kind !== 'scalar' || id.type === 'null') continue;
    const earlier = seen.get(id.text);
    seen.set(id.text, item);
    if (!earlier || earlier === item) continue;
    yield {
      at: id.span,
      message: `${section} already has the id ${quote(id.text)}, at ${placeOf(earlier.span)}. This definition silently replaces that one.`,
      related: [{ at: headOf(earlier), message: 'The definition that is lost' }],
      fixes: () => [fix('Remove the earlier definition', removeItem(list, earlier))],
    };
  }
}
