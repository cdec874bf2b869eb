import { JAVA_INT_MAX, resolvePlain, isJavaName } from '../syntax/scalars';

/** One of the ConfigValidation annotations on a key. */
export interface Check {
  readonly kind: string;
  readonly zero?: boolean;
  /** The reader converts text, so `"5"` passes for a number and `"true"` for a flag. */
  readonly converts?: boolean;
  /** The accepted strings may be written in either case. */
  readonly anyCase?: boolean;
  readonly validator?: string;
  readonly entries?: readonly Check[];
  readonly keys?: readonly Check[];
  /** The accepted strings, or the checks on a map's values. */
  readonly values?: readonly (string | Check)[];
}

/** What a check on a single value expects, when the value fails it. It completes "must be ...". Null passes nearly all. */
export function unmet({ kind, zero, converts }: Check, given: unknown): string | undefined {
  const value = converts && typeof given === 'string' ? (resolvePlain(given).value ?? given) : given;
  const demand = (holds: boolean, expected: string): string | undefined => (holds ? undefined : expected);
  if (value === null) return demand(kind !== 'notNull', 'set');
  const number = typeof value === 'number' ? value : NaN;
  switch (kind) {
    case 'integer':
      if (!Number.isInteger(number)) return 'a whole number';
      return demand(number <= JAVA_INT_MAX && number >= -JAVA_INT_MAX - 1, 'a whole number that fits a Java int');
    case 'long':
      return demand(Number.isInteger(number), 'a whole number');
    case 'number':
      return demand(typeof value === 'number', 'a number');
    case 'positive':
      return zero ? demand(number >= 0, 'a number, 0 or more') : demand(number > 0, 'a number above 0');
    case 'powerOf2':
      return demand(number >= 1 && Number.isInteger(Math.log2(number)), 'a power of 2');
    case 'boolean':
      return demand(typeof value === 'boolean', 'true or false');
    case 'className':
      return demand(typeof value === 'string' && isJavaName(value), 'the name of a class');
    case 'string':
      return demand(typeof value === 'string', 'text');
    default:
      return undefined;
  }
}
