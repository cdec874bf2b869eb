import type { Binding } from '../../java/bind';
import { bindingsOf } from '../../java/bindings';
import { isNumeric } from '../../java/coercion';
import { signatures, written } from '../../java/describe';
import { headOf } from '../../syntax/nodes';
import type { Rule } from '../rule';

const builder = (method: string): string =>
  `components:\n  - id: "label"\n    className: "java.lang.StringBuilder"\n    configMethods:\n      - name: "append"\n        args: [${method}]`;
const bolt = 'constructorArgs: [ref: "label"]';

export const ambiguousOverload: Rule = {
  name: 'ambiguous-overload',
  severity: 'warning',
  summary: 'Several overloads match the arguments, and Flux may take one that fails.',
  why: 'Flux does not look for the most specific overload: it takes one by the order in which the JVM lists them, which can change from run to run. Before Storm 2.0, every method with the name of a setter matches. If every matching overload would work, but they take different types, the finding is only info.',
  bad: { bolt, top: builder('7') },
  good: { bolt, top: builder('"7"') },
  *flux(flux, analysis) {
    for (const [binding, call] of bindingsOf(flux, analysis)) {
      const { verdict, chosen, args } = binding;
      const at = headOf(call.at);
      const choice = (): string => `Flux may call ${signatures(chosen, args.length, 'or')}, whichever the JVM's order gives it`;
      if (verdict === 'chance') yield { at, message: `${choice()}, and not all of them can take these arguments.` };
      else if (verdict === 'binds' && differ(binding)) yield { at, severity: 'info', message: `${choice()}.` };
    }
  },
};

/** Overloads for an array and a collection, for two widths of number, or for a type and its parent, do the same as a rule. */
function differ({ chosen, args, runtime: { hierarchy } }: Binding): boolean {
  const [first, ...others] = written(chosen);
  const alike = (a = '', b = ''): boolean | undefined =>
    (isNumeric(a) && isNumeric(b)) || hierarchy.isSubtype(a, b) || hierarchy.isSubtype(b, a);
  return others.some(({ parameters }) =>
    parameters.some((type, index) => !args[index]?.items && alike(type, first?.parameters[index]) === false),
  );
}
