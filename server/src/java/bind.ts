import { ABSTRACT, FINAL, has, PUBLIC, STATIC, type JavaClass } from '../model/classes';
import type { Call } from '../sources/flux/objects';
import type { Argument, Instance } from './arguments';
import { assign, BOXES, coerce, type Fit, type Misfit, type Runtime } from './coercion';
import type { Field, Method } from './hierarchy';
import { classCreatedBy } from './interpreter';

/** Why a call fails. `missing` is a name that the class lacks, and `overload` one that takes other arguments. */
export type Fault =
  | { readonly reason: 'missing' | 'overload' | 'abstract' | 'hidden-class' | 'hidden-member' | 'not-static' | 'void' | 'final' }
  | Misfit;

/** What Flux makes of one call on one runtime. */
export interface Binding {
  /** `chance`: several overloads match, the JVM's order picks one, and some of them fail. */
  readonly verdict: 'binds' | 'unknown' | 'chance' | 'fails';
  readonly fault?: Fault;
  /** The class whose members were searched. */
  readonly className: string;
  readonly args: readonly Argument[];
  /** The constructors, or the methods of that name. */
  readonly candidates: readonly Method[];
  /** Those that Flux may choose. */
  readonly chosen: readonly Method[];
  /** For a property that has no setter. */
  readonly field?: Field;
  readonly runtime: Runtime;
}

type Search = Pick<Binding, 'className' | 'args' | 'candidates' | 'runtime'>;

/** FluxBuilder's buildObject, up to the point where it has an object. */
export function bindConstruction(call: Call, target: JavaClass, args: readonly Argument[], runtime: Runtime): Binding {
  const { hierarchy } = runtime;
  const className = target.name;
  if (call.via === 'factory') {
    const search = { className, args, runtime, candidates: hierarchy.methodsOf(className, call.method ?? '') };
    const refusal = (method: Method): Fault | undefined =>
      !has(method, STATIC) ? { reason: 'not-static' } : method.returns === 'void' ? { reason: 'void' } : undefined;
    return unlessUnseen(choose(search, refusal), { type: className, exact: true });
  }
  const search = { className, args, runtime, candidates: hierarchy.constructorsOf(target) };
  if (has(target, ABSTRACT)) return { ...search, verdict: 'fails', chosen: [], fault: { reason: 'abstract' } };
  return choose(search);
}

export function bindMethod(name: string, instance: Instance, args: readonly Argument[], runtime: Runtime): Binding {
  const candidates = runtime.hierarchy.methodsOf(instance.type, name);
  return unlessUnseen(choose({ className: instance.type, args, runtime, candidates }), instance);
}

/** FluxBuilder's applyProperties: a setter, or else a public field. */
export function bindProperty(name: string, setter: string, instance: Instance, value: Argument, runtime: Runtime): Binding {
  const { hierarchy, flux } = runtime;
  const search = { className: instance.type, args: [value], runtime, candidates: hierarchy.methodsOf(instance.type, setter) };
  const isOld = flux.isIn({ before: '2.0.0' });
  const bySetter = isOld ? chooseByName(search, value) : choose(search);
  const field = hierarchy.fieldsOf(instance.type).find((candidate) => candidate.name === name);
  const isSetterFound = isOld ? search.candidates.length > 0 : bySetter.chosen.length > 0;
  if (isSetterFound || !field) return unlessUnseen(bySetter, instance);
  const { matches, misfit } = assign(value, field.type, hierarchy);
  const fault: Fault | undefined = has(field, FINAL) ? { reason: 'final' } : (accessFault(field) ?? misfit);
  return unlessUnseen(
    { ...search, chosen: [], field, fault, verdict: fault ? 'fails' : matches ? 'binds' : 'unknown' },
    instance,
  );
}

/** The object that a construction gives, which is known even if its arguments are wrong. */
export function instanceMadeBy({ candidates, chosen, runtime: { hierarchy } }: Binding): Instance | undefined {
  const instances = (chosen.length > 0 ? chosen : candidates).map((factory): Instance => {
    const type = BOXES[factory.returns] ?? classCreatedBy(factory, hierarchy);
    return type ? { type, exact: true } : { type: factory.returns, exact: hierarchy.isFinal(factory.returns) };
  });
  const [first] = instances;
  if (!first || first.type === 'void' || instances.some(({ type }) => type !== first.type)) return undefined;
  return { type: first.type, exact: instances.every(({ exact }) => exact) };
}

/** A subclass, or a superclass that we cannot see, may have the member that is missing or a better overload. */
function unlessUnseen(binding: Binding, { type, exact }: Instance): Binding {
  const isSeen = exact && binding.runtime.hierarchy.ancestryOf(type).complete;
  return isSeen || binding.verdict === 'binds' ? binding : { ...binding, verdict: 'unknown', fault: undefined };
}

interface Trial extends Fit {
  readonly method: Method;
  readonly fault: Fault | undefined;
}

function choose(search: Search, refusal?: (method: Method) => Fault | undefined): Binding {
  const { candidates, args, runtime } = search;
  const trials = candidates
    .filter(({ parameters }) => parameters.length === args.length)
    .map((method): Trial => {
      const fits = args.map((argument, index) => coerce(argument, method.parameters[index] ?? '', runtime));
      // Flux stops at the first argument that does not match, and throws at an empty list for an array.
      const stop = fits.findIndex(({ matches, misfit }) => matches === false || misfit?.reason === 'empty-list');
      const isSure = fits.slice(0, stop < 0 ? undefined : stop).every(({ matches }) => matches);
      const misfit = fits[stop]?.misfit ?? fits.find((fit) => fit.misfit)?.misfit;
      const matches = fits[stop]?.matches === false ? false : isSure || undefined;
      const fault = misfit ?? refusal?.(method) ?? accessFault(method);
      return { method, matches, fault, doubtful: fits.some(({ doubtful }) => doubtful) };
    });
  const thrown = trials.find(({ matches, fault }) => matches && fault?.reason === 'empty-list');
  return verdictOf(search, thrown ? [thrown] : trials);
}

/** Before 2.0, Flux takes any method with the setter's name, and passes the value as it is. */
function chooseByName(search: Search, value: Argument): Binding {
  const trials = search.candidates.map((method): Trial => {
    const [type, another] = method.parameters;
    if (type === undefined || another !== undefined) return { method, matches: true, fault: { reason: 'overload' } };
    const { matches, misfit } = assign(value, type, search.runtime.hierarchy);
    return { method, matches: true, doubtful: matches === undefined, fault: misfit ?? accessFault(method) };
  });
  return verdictOf(search, trials);
}

function verdictOf(search: Search, trials: readonly Trial[]): Binding {
  const possible = trials.filter(({ matches }) => matches !== false);
  const chosen = possible.map(({ method }) => method);
  if (possible.length === 0) {
    // With one overload of the right length, the argument that does not fit it is the mistake.
    const fault = trials.length === 1 ? trials[0]?.fault : undefined;
    return {
      ...search,
      chosen,
      verdict: 'fails',
      fault: fault ?? { reason: search.candidates.length > 0 ? 'overload' : 'missing' },
    };
  }
  const fault = possible.find((trial) => trial.fault)?.fault;
  if (possible.every((trial) => trial.fault)) return { ...search, chosen, verdict: 'fails', fault };
  if (possible.some(({ matches, doubtful }) => !matches || doubtful)) return { ...search, chosen, verdict: 'unknown' };
  return { ...search, chosen, fault, verdict: fault ? 'chance' : 'binds' };
}

function accessFault(member: Method | Field): Fault | undefined {
  if (!has(member.owner, PUBLIC)) return { reason: 'hidden-class' };
  return has(member, PUBLIC) ? undefined : { reason: 'hidden-member' };
}
