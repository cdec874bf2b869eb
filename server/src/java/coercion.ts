import type { StormVersion } from '../model/version';
import type { Argument } from './arguments';
import { elementOf, Hierarchy, isArray, isPrimitive, STRING } from './hierarchy';

/** The classes of one Storm release, as one version of Flux binds them. */
export interface Runtime {
  readonly release: string;
  readonly flux: StormVersion;
  readonly hierarchy: Hierarchy;
}

/** Why Flux cannot pass an argument. */
export interface Misfit {
  /** `empty-list` is thrown while Flux compares overloads, so no other overload can save the call. */
  readonly reason: 'type' | 'constant' | 'empty-list' | 'item';
  readonly argument: Argument;
  readonly type: string;
}

/** Flux first asks whether an overload matches, and only then converts the arguments, which can still fail. */
export interface Fit {
  readonly matches: boolean | undefined;
  /** Why it does not match, or why the call fails though it does. */
  readonly misfit?: Misfit;
  /** It matches, but we cannot tell whether the call then works. */
  readonly doubtful?: boolean;
}

export const BOXES: Readonly<Record<string, string>> = {
  boolean: 'java.lang.Boolean',
  char: 'java.lang.Character',
  byte: 'java.lang.Byte',
  short: 'java.lang.Short',
  int: 'java.lang.Integer',
  long: 'java.lang.Long',
  float: 'java.lang.Float',
  double: 'java.lang.Double',
};

/** Reflection widens each of these to any later one. */
const NUMBERS = ['byte', 'short', 'int', 'long', 'float', 'double'];

const NUMBER = 'java.lang.Number';

export function unboxed(type: string): string {
  return Object.keys(BOXES).find((primitive) => BOXES[primitive] === type) ?? type;
}

export function isNumeric(type: string): boolean {
  return NUMBERS.includes(unboxed(type));
}

/** FluxBuilder's canInvokeWithArgs and getArgsWithListCoercion, for one argument. */
export function coerce(argument: Argument, type: string, { flux, hierarchy }: Runtime): Fit {
  const wrong = (matches: boolean, reason: Misfit['reason'] = 'type'): Fit => ({ matches, misfit: { reason, argument, type } });
  if (argument.type === undefined) return { matches: undefined };
  const assignable = isInstance(argument, type, hierarchy);
  if (assignable || (type === 'boolean' && argument.type === BOXES.boolean)) return { matches: true };

  const isPrimitiveNumber = isPrimitive(type) && type !== 'boolean';
  const isNumber = isInstance(argument, NUMBER, hierarchy);
  if (isPrimitiveNumber || (flux.isIn({ from: '1.2.0' }) && hierarchy.isSubtype(type, NUMBER))) {
    if (isNumber === undefined) return { matches: undefined };
    if (isNumber) return isNumeric(type) ? { matches: true } : wrong(true);
    // A missing pair of brackets lets anything match a primitive in these releases, and null is then passed.
    if (isPrimitiveNumber && flux.isIn({ from: '1.2.0', before: '1.2.3' })) return wrong(true);
  }
  if (argument.type === STRING && !isPrimitive(type) && !isArray(type)) {
    if (!hierarchy.find(type)) return { matches: undefined };
    const constants = hierarchy.constantsOf(type);
    if (constants && !argument.scalar) return { matches: true, doubtful: true };
    if (constants) return constants.includes(argument.scalar?.text ?? '') ? { matches: true } : wrong(true, 'constant');
  }
  const isList = isArray(type) && isInstance(argument, 'java.util.List', hierarchy);
  if (isList) return argument.items?.length === 0 ? wrong(true, 'empty-list') : fillArray(argument, elementOf(type), hierarchy);
  return assignable === undefined || isList === undefined ? { matches: undefined } : wrong(false);
}

function fillArray({ items }: Argument, type: string, hierarchy: Hierarchy): Fit {
  const fits = items?.map((item) => assign(item, type, hierarchy));
  const argument = items?.find((_, index) => fits?.[index]?.matches === false);
  if (argument) return { matches: true, misfit: { reason: 'item', argument, type } };
  return { matches: true, doubtful: !fits?.every(({ matches }) => matches) };
}

/** What reflection does without Flux's help, for an array's items, a public field and a 1.x setter. */
export function assign(argument: Argument, type: string, hierarchy: Hierarchy): Fit {
  if (argument.type === undefined) return { matches: undefined };
  const own = unboxed(argument.type);
  const widens = NUMBERS.includes(own) && NUMBERS.indexOf(own) < NUMBERS.indexOf(type);
  let matches = isInstance(argument, type, hierarchy);
  if (isPrimitive(type)) matches = own === type || widens || (argument.exact ? false : undefined);
  return { matches, misfit: matches === false ? { reason: 'type', argument, type } : undefined };
}

export function isInstance(
  { type, exact }: Pick<Argument, 'type' | 'exact'>,
  of: string,
  hierarchy: Hierarchy,
): boolean | undefined {
  if (type === undefined) return undefined;
  if (isPrimitive(of)) return exact || of !== 'boolean' ? false : undefined;
  return hierarchy.isSubtype(type, of) || (exact ? hierarchy.isSubtype(type, of) : undefined);
}
