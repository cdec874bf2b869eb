import type { Severity } from '../../model/context';
import { nameOf } from '../../model/topology';
import type { Definition, Reference } from '../../sources/flux/objects';
import { isCertain, type FluxTopology } from '../../sources/flux/topology';
import { setPath } from '../../syntax/edits';
import { asMap, child, headOf, lacks, type Node } from '../../syntax/nodes';
import { fix, type Problem, type Rule } from '../rule';

export const missingKey: Rule = {
  name: 'missing-key',
  severity: 'error',
  summary: 'A key that Flux needs is missing.',
  why: 'Flux does not check for these, so each fails as a NullPointerException that names no line. A file with no name and no streams is taken for part of a topology, and may lack anything.',
  bad: { grouping: 'type: FIELDS' },
  good: { grouping: 'type: FIELDS\nargs: ["id"]' },
  *flux(flux) {
    if (flux.isFragment) return;
    for (const { include } of flux.layers) yield* demand(include, 'This include', 'file');
    for (const definition of flux.definitions) {
      const { node, kind } = definition;
      const severity = isCertain(flux, definition) ? undefined : 'warning';
      yield* demand(node, nameOf(definition), 'className', severity);

      if (kind === 'spout' || kind === 'bolt' || kind === 'component')
        yield* demand(node, `This ${kind}`, 'id', lacks(node, 'id') && isIdNeeded(definition, flux) ? severity : 'warning');
      for (const call of definition.calls.slice(1))
        yield* demand(call.node, call.via === 'property' ? 'This property' : 'This config method', 'name', severity);
    }
    for (const { node, grouping: type } of flux.streams) {
      for (const key of ['from', 'to']) yield* demand(node, 'This stream', key);
      const grouping = node.entries.get('grouping');
      if (lacks(node, 'grouping')) {
        const fixes: Problem['fixes'] = () => [fix('Add a SHUFFLE grouping', setPath(node, ['grouping', 'type'], 'SHUFFLE'))];
        yield { at: grouping?.key.span ?? headOf(node), message: 'This stream needs a grouping, such as type: SHUFFLE.', fixes };
      }
      const map = asMap(grouping?.value);
      if (!grouping || !map) continue;
      const at = headOf(child(map, 'type') ?? grouping.key);
      if (lacks(map, 'type')) yield { at: grouping.key.span, message: 'This grouping needs a type, such as SHUFFLE or FIELDS.' };
      if (type === 'FIELDS' && lacks(map, 'args'))
        yield { at, message: 'A FIELDS grouping needs args: the list of fields to group by.' };
      if (type === 'CUSTOM' && lacks(map, 'customClass'))
        yield { at, message: 'A CUSTOM grouping needs a customClass, with its className.' };
    }
  },
};

function* demand(node: Node | undefined, subject: string, key: string, severity?: Severity): Generator<Problem> {
  if (node?.kind !== 'map' || !lacks(node, key)) return;
  yield { at: node.entries.get(key)?.key.span ?? headOf(node), message: `${subject} has no ${key}.`, severity };
}

/** A spout always needs its id. A bolt or component does once a stream or ref leads nowhere for want of it. */
function isIdNeeded({ kind }: Definition, { sections: { bolts, components }, streams, definitions }: FluxTopology): boolean {
  if (kind === 'bolt') return bolts.complete && streams.some(({ to }) => to !== undefined && !bolts.winners.has(to));
  if (kind !== 'component') return true;
  const dangles = ({ id, inList, call }: Reference): boolean =>
    id.kind === 'scalar' && !inList && call.via !== 'property' && !components.winners.has(id.text);
  return components.complete && definitions.flatMap(({ references }) => references).some(dangles);
}
