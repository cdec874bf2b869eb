import { bindingsOf } from '../../java/bindings';
import type { Analysis } from '../../sources/analysis';
import type { Node } from '../../syntax/nodes';
import type { Span } from '../../syntax/source';

interface ParameterHint {
  readonly before: Span;
  readonly name: string;
}

/** The name of each parameter, where the class file has it and every overload that Flux may choose agrees. */
export function parameterHints(analysis: Analysis): ParameterHint[] {
  const hints = new Map<Node, ParameterHint>();
  for (const [{ verdict, chosen, args }, call] of analysis.flux ? bindingsOf(analysis.flux, analysis) : []) {
    // The name of a property, or of a method with one argument, says enough.
    if (verdict === 'fails' || call.via === 'property' || (call.via === 'method' && args.length === 1)) continue;
    for (const [index, { node }] of args.entries()) {
      const [name, another] = new Set(chosen.map(({ parameterNames }) => parameterNames?.[index]));
      // An alias's value is written elsewhere, and a generated list's items are all one placeholder.
      const isInPlace = call.node.span.start <= node.span.start && node.span.start !== args[index - 1]?.node.span.start;
      if (name !== undefined && another === undefined && isInPlace) hints.set(node, { before: node.span, name });
    }
  }
  return [...hints.values()];
}
