import type { Binding, Fault } from '../../java/bind';
import { bindingsOf, buildsOf } from '../../java/bindings';
import { declarationOf, propertyOf, shortName, signatureOf, signatures, typeOf } from '../../java/describe';
import { has, PUBLIC, STATIC, VARARGS } from '../../model/classes';
import type { Call } from '../../sources/flux/objects';
import { child, headOf, stringOf, type Node } from '../../syntax/nodes';
import { count } from '../../words/figures';
import { listed, quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Problem, Rule } from '../rule';
import { replacementFix } from '../text-fixes';
import { describeReleases } from './releases';
import { argumentFixes } from './repairs';

const duration = (args: string): string =>
  `components:\n  - id: "length"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Duration"\n    constructorArgs: ${args}`;
const bolt = 'constructorArgs: [ref: "length"]';

export const unboundCall: Rule = {
  name: 'unbound-call',
  severity: 'error',
  summary: 'A class has no constructor, factory, setter or method that Flux can call with these arguments.',
  why: "Flux needs as many arguments as there are parameters, each of the parameter's type. It converts between numbers, text to an enum and a list to an array, and nothing else: not text to a number, nor single arguments to varargs. Before Storm 2.0 it does not convert a property's value at all.",
  bad: { bolt, top: duration('["10", SECONDS]') },
  good: { bolt, top: duration('[10, SECONDS]') },
  *flux(flux, analysis) {
    const { all, isInexact, isNewer, classpath } = buildsOf(analysis, flux);
    for (const [binding, call, definition] of bindingsOf(flux, analysis)) {
      if (binding.verdict !== 'fails' || !binding.fault) continue;
      const problem = explain(binding.fault, binding, call);
      const working = all.filter((build) => build.bind(definition, call)?.verdict === 'binds');
      const isBundled = classpath.originOf(binding.className) === undefined;
      const mayDiffer = (isNewer && isBundled) || (isInexact && working.length > 0);
      const elsewhere = working.length > 0 ? ` This works on ${describeReleases(working, all)}.` : '';
      yield { ...problem, message: problem.message + elsewhere, severity: mayDiffer ? 'warning' : undefined };
    }
  },
};

function explain(fault: Fault, binding: Binding, call: Call): Problem {
  const { className, candidates, chosen, field, args } = binding;
  const at = headOf(call.at);
  const name = shortName(className);
  const method = chosen[0] ?? candidates.find(({ parameters }) => parameters.length === args.length);
  const member = field ? `The field ${declarationOf(field)}` : method ? signatureOf(method) : name;
  switch (fault.reason) {
    case 'missing':
      return missing(binding, call);
    case 'overload':
      return { at, message: noOverload(binding, call), fixes: () => argumentFixes(binding, call) };
    case 'abstract':
      return { at, message: `${name} is abstract or an interface, so Flux cannot construct it.${factoriesOf(binding)}` };
    case 'hidden-class':
      return { at, message: `${shortName((field ?? method)?.owner.name ?? className)} is not public, so Flux cannot use it.` };
    case 'hidden-member':
      return { at, message: `${member} is not public, so Flux cannot call it.${factoriesOf(binding)}` };
    case 'not-static':
      return { at, message: `${member} is not static, so it cannot be a factory.${factoriesOf(binding)}` };
    case 'void':
      return { at, message: `${member} returns nothing, so it cannot be a factory.` };
    case 'final':
      return { at, message: `${member} is final, so Flux cannot set it.` };
  }
  const { argument, type, reason } = fault;
  const place = headOf(refIn(argument.node) ?? argument.node);
  const constants = binding.runtime.hierarchy.constantsOf(type);
  if (reason === 'constant') {
    const meant = closest(argument.scalar?.text ?? '', constants ?? []);
    return {
      at: place,
      message: `${shortName(type)} must be one of ${listed(constants ?? [], 'or')}.${didYouMean(meant)}`,
      fixes: () => [replacementFix(argument.node, meant)],
    };
  }
  if (reason === 'empty-list') return { at: place, message: `Flux cannot make an array of an empty list, as ${member} needs.` };
  const isUnconverted = call.via === 'property' && !field && binding.runtime.flux.isIn({ before: '2.0.0' });
  const advice =
    (isUnconverted && (constants || argument.items) && ' Before Storm 2.0 a property is not converted; use configMethods.') ||
    (reason === 'item' && ' Flux does not convert the items of a list.') ||
    (candidates.length > 1 &&
      ` There is also ${signatures(
        candidates.filter((other) => other !== method),
        args.length,
      )}.`) ||
    '';
  return {
    at: place,
    message: `${member} needs ${shortName(type)} here, not ${typeOf(argument)}.${advice}`,
    fixes: () => argumentFixes(binding, call, fault, method),
  };
}

/** A property's own map stands for its ref, but only the id should be marked. */
function refIn(node: Node): Node | undefined {
  return child(node, 'name') && child(node, 'ref');
}

function noOverload({ className, candidates, args }: Binding, { via, method }: Call): string {
  const usable = candidates.some((other) => has(other, PUBLIC)) ? candidates.filter((other) => has(other, PUBLIC)) : candidates;
  const given = args.length === 0 ? 'no arguments' : `(${args.map(typeOf).join(', ')})`;
  const isSpread = usable.some((other) => has(other, VARARGS) && other.parameters.length < args.length);
  const shown = args.length > 8 ? count(args.length, 'argument') : given;
  const what = via === 'constructor' ? 'constructor' : method;
  return `${shortName(className)} has no ${what} that takes ${shown}. It has ${signatures(usable, args.length)}.${isSpread ? ' Varargs are given as one list.' : ''}`;
}

function missing({ className, runtime: { hierarchy } }: Binding, call: Call): Problem {
  const name = stringOf(call.at) ?? '';
  const methods = hierarchy.methodsOf(className);
  const names =
    call.via === 'property'
      ? [...methods.flatMap((method) => propertyOf(method) ?? []), ...hierarchy.fieldsOf(className).map((field) => field.name)]
      : methods.filter((method) => call.via === 'method' || has(method, STATIC)).map((method) => method.name);
  const stem = (text: string): string => text.replace(/^(?:set|with|add)(?=\p{Lu})/u, '').toLowerCase();
  const meant = names.find((other) => stem(other) === stem(name)) ?? closest(name, names);
  const fluent = call.via === 'property' && !meant ? methods.find((method) => stem(method.name) === stem(name)) : undefined;
  const what = {
    property: `${call.method} method or public field ${quote(name)}`,
    factory: `public static method ${quote(name)}`,
    method: `public method ${quote(name)}`,
    constructor: 'constructor',
  }[call.via];
  const advice = fluent ? ` It has ${signatureOf(fluent)}, which goes under configMethods.` : didYouMean(meant);
  return {
    at: headOf(call.at),
    message: `${shortName(className)} has no ${what}.${advice}`,
    fixes: () => [replacementFix(call.at, meant)],
  };
}

function factoriesOf({ className, runtime, args }: Binding): string {
  const factories = runtime.hierarchy
    .methodsOf(className)
    .filter((method) => has(method, STATIC) && method.returns === className);
  return factories.length > 0 ? ` As its factory, use ${signatures(factories, args.length, 'or')}.` : '';
}
