import { describeValue } from '../../schema/messages';
import type { Analysis } from '../../sources/analysis';
import type { Definition, Reference } from '../../sources/flux/objects';
import { isCertain, mayDefine, type FluxTopology } from '../../sources/flux/topology';
import { replace, type Edit } from '../../syntax/edits';
import { headOf, stringOf, type Node } from '../../syntax/nodes';
import { removeItem } from '../../syntax/removal';
import { textOf } from '../../syntax/source';
import { quote } from '../../words/phrases';
import { closest, didYouMean, slipFor } from '../../words/spelling';
import { fix, type Fix, type Problem, type Rule } from '../rule';
import { replacementFix } from '../text-fixes';
import { sectionHolding } from './definitions';
import { unseenIncludes } from './unseen';

const client = '  - id: "client"\n    className: "com.acme.Client"\n    constructorArgs:\n      - ref: "pool"';
const pool = '  - id: "pool"\n    className: "com.acme.Pool"';
const bolt = 'constructorArgs:\n  - ref: "client"';

export const unknownRef: Rule = {
  name: 'unknown-ref',
  severity: 'error',
  summary: 'A ref names no component that Flux has built by then.',
  why: 'Flux builds components in order, those of the main file before those of includes, and a ref sees only the ones built so far, never a spout or bolt. A ref that finds nothing is null. Flux fails on a null argument. In a `reflist` or a property, the null may pass unnoticed, so the finding is a warning. So is a slip from a known id that an include which cannot be found could define.',
  bad: { bolt, top: `components:\n${client}\n${pool}` },
  good: { bolt, top: `components:\n${pool}\n${client}` },
  *flux(flux, analysis) {
    const built = new Set<string>();
    for (const definition of flux.definitions) {
      for (const reference of definition.references) {
        const id = stringOf(reference.id);
        const isTyped =
          reference.call.via === 'property' ||
          reference.id.kind === 'unknown' ||
          (reference.id.kind === 'scalar' && reference.id.type === 'string');
        const problem = !isTyped
          ? notText(reference.id)
          : id === undefined || built.has(id)
            ? undefined
            : explain(id, reference.id, definition, built, analysis);
        if (problem)
          yield { severity: surelyFails(reference, flux) && isCertain(flux, definition) ? undefined : 'warning', ...problem };
      }
      if (definition.kind === 'component' && definition.id !== undefined) built.add(definition.id);
    }
  },
};

/** From 2.0 a setter refuses null, and only a public field would take it. */
function surelyFails({ call, inList }: Reference, { facts }: FluxTopology): boolean {
  return !inList && (call.via !== 'property' || facts.stormVersion?.isIn({ from: '2.0.0' }) === true);
}

function notText(node: Node): Problem {
  return { at: headOf(node), message: `A ref must be a component's id as text, but this is ${describeValue(node)}.` };
}

function explain(id: string, node: Node, user: Definition, built: ReadonlySet<string>, analysis: Analysis): Problem | undefined {
  const flux = analysis.flux as FluxTopology;
  const at = node.span;
  const later = flux.sections.components.winners.get(id);
  if (later === user) return { at, message: `Component ${quote(id)} cannot refer to itself.` };
  if (later) {
    // An unread include may define the id earlier, unless the main file, which comes first, needs it.
    if (!flux.sections.components.complete && user.node.span.file !== flux.main.file) return undefined;
    const sameFile = later.node.span.file === at.file;
    const why = sameFile
      ? 'is defined later'
      : `comes from ${later.node.span.file.name}, whose components Flux builds after those of ${at.file.name}`;
    const needsOnlyBuilt = later.references.every((reference) => built.has(stringOf(reference.id) ?? ''));
    const move = (): Fix | undefined =>
      fix(
        `Move ${quote(id)} before ${quote(user.id ?? '')}`,
        moveBefore(later.node, user.node, sectionHolding(node, 'components', analysis)),
      );
    return {
      at,
      message: `Component ${quote(id)} ${why}, so this ref is null.`,
      related: [{ at: headOf(later.node), message: 'Defined here' }],
      fixes: sameFile && needsOnlyBuilt ? () => [move()] : undefined,
    };
  }
  if (mayDefine(flux, 'components', id)) {
    const [unseen, meant] = [unseenIncludes(flux, 'components'), slipFor(id, built)];
    if (unseen === undefined || meant === undefined) return undefined;
    const message = `There is no component ${quote(id)}, unless it is in ${unseen}, which was not found.${didYouMean(meant)}`;
    return { at, severity: 'warning', message, fixes: () => [replacementFix(node, meant)] };
  }
  const vertex = flux.vertices.find((candidate) => candidate.id === id);
  if (vertex) return { at, message: `${quote(id)} is a ${vertex.kind}, and a ref can name only a component.` };
  const suggestion = closest(id, built);
  return {
    at,
    message: `There is no component ${quote(id)}.${didYouMean(suggestion)}`,
    fixes: () => [replacementFix(node, suggestion)],
  };
}

function moveBefore(item: Node, anchor: Node, list: Node | undefined): Edit[] | undefined {
  const [removal] = removeItem(list, item) ?? [];
  if (!removal || /(?:^|\s)\*\S/.test(textOf(removal))) return undefined;
  const { file, start } = anchor.span;
  const text = textOf(removal);
  return [replace(file.span(file.lineStart(start)), /[\r\n]$/.test(text) ? text : text + file.lineBreak), replace(removal, '')];
}
