import { bindingsOf } from './bindings';
import type { Analysis } from '../sources/analysis';
import { memoized } from '../syntax/memo';
import type { Node } from '../syntax/nodes';
import { endsInSecret } from '../syntax/secret-names';

/** Arguments that only the class file shows to be secrets, by the names of their parameters. */
export const secretArgumentsOf = memoized((analysis: Analysis): readonly Node[] => {
  const found: Node[] = [];
  for (const [{ chosen, candidates, args }] of analysis.flux ? bindingsOf(analysis.flux, analysis) : []) {
    const methods = chosen.length > 0 ? chosen : candidates;
    for (const [index, { node }] of args.entries())
      if (methods.some(({ parameterNames }) => endsInSecret(parameterNames?.[index] ?? ''))) found.push(node);
  }
  return found;
});
