import type { Binding } from '../../java/bind';
import { buildsOf } from '../../java/bindings';
import { isPrimitive } from '../../java/hierarchy';
import type { Call } from '../../sources/flux/objects';
import { shellOutputsOf } from '../../sources/flux/outputs';
import { isCertain } from '../../sources/flux/topology';
import { spanOfValue } from '../../sources/origins';
import { replace } from '../../syntax/edits';
import { asMap, headOf, isNull, lacks, type Node } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { quote } from '../../words/phrases';
import { fix, type Problem, type Rule } from '../rule';
import { removalFix } from '../text-fixes';

const top = 'components:\n  - id: "pool"\n    className: "com.acme.Pool"';

export const invalidArgument: Rule = {
  name: 'invalid-argument',
  severity: 'error',
  summary: 'An argument is one that Flux cannot pass to any class.',
  why: "Flux picks a constructor or method by the class of each argument, so it fails on null, which is also what an empty property gives. A property takes a `value` or a `ref`, not both, a `reflist` takes a list, and Storm's Fields refuses a name that appears twice.",
  bad: { top, bolt: 'constructorArgs:\n  - ref: "pool"\n  -' },
  good: { top, bolt: 'constructorArgs:\n  - ref: "pool"\n  - ""' },
  *flux(flux, analysis) {
    const builds = buildsOf(analysis, flux);
    for (const definition of flux.definitions.filter((definition) => isCertain(flux, definition))) {
      for (const call of definition.calls) yield* faultsOf(call, () => builds.bind(definition, call));
    }
    for (const { definition } of flux.vertices.filter(({ deployed }) => deployed))
      for (const fields of shellOutputsOf(definition)?.values() ?? []) yield* repeatedFields(fields ?? []);
    for (const { grouping, args: fields } of flux.streams) {
      if (grouping !== 'FIELDS') continue;
      yield* repeatedFields(fields);
      for (const field of fields.filter(isNull)) yield { at: field.span, message: 'A field needs a name, but this one is null.' };
    }
  },
};

function* faultsOf({ via, args, node, at }: Call, bind: () => Binding | undefined): Generator<Problem> {
  if (via === 'property') {
    const [value, ref] = [node.entries.get('value'), node.entries.get('ref')];
    if (value && ref && !isNull(value.value) && !isNull(ref.value)) {
      yield {
        at: ref.key.span,
        message: 'A property takes a value or a ref, not both.',
        fixes: () => [removalFix(node, value), removalFix(node, ref)],
      };
    } else if (lacks(node, 'value') && lacks(node, 'ref')) {
      // A public field takes null, unless it is a primitive.
      const { field, candidates = [] } = bind() ?? {};
      if (field && !isPrimitive(field.type)) return;
      // Flux 1 does pass null, which only a primitive refuses.
      const isRefused = candidates.length > 0 && candidates.every(({ parameters }) => isPrimitive(parameters[0] ?? ''));
      yield {
        at: headOf(at),
        only: isRefused ? undefined : { from: '2.0.0' },
        message: 'This property has no value, and Flux cannot pass null to a setter.',
      };
    }
    return;
  }
  for (const arg of args) {
    if (isNull(arg)) {
      const isFilled = arg.kind === 'scalar' && arg.placeholders.length > 0;
      const span =
        arg.span.start === arg.span.end ? arg.span.file.span(arg.span.file.lineStart(arg.span.start), arg.span.end) : arg.span;
      yield {
        at: span,
        message: `This argument is ${isFilled ? 'empty after substitution' : 'null'}, and Flux cannot pass null.`,
        fixes: () => [isFilled ? fix('Quote it, to pass empty text', [replace(span, `"${textOf(span)}"`)]) : undefined],
      };
    }
    const reflist = asMap(arg)?.entries.size === 1 ? asMap(arg)?.entries.get('reflist') : undefined;
    if (reflist && reflist.value.kind !== 'list' && reflist.value.kind !== 'unknown')
      yield { at: spanOfValue(reflist), message: 'reflist must be a list of component ids.' };
  }
}

function* repeatedFields(fields: readonly Node[]): Generator<Problem> {
  const seen = new Set<string>();
  for (const field of fields) {
    if (field.kind !== 'scalar') continue;
    if (seen.has(field.text))
      yield { at: field.span, message: `The field ${quote(field.text)} is listed twice, which Storm refuses.` };
    seen.add(field.text);
  }
}
