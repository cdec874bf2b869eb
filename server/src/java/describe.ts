import { has, SYNTHETIC, VARARGS } from '../model/classes';
import { listed } from '../words/phrases';
import { LIST, type Argument } from './arguments';
import { unboxed } from './coercion';
import type { Field, Method } from './hierarchy';

/** `Map.Entry` for java.util.Map$Entry. */
export function shortName(type: string): string {
  return type.slice(type.lastIndexOf('.') + 1).replaceAll('$', '.');
}

/** `Duration(int value, TimeUnit unit)` */
export function signatureOf(method: Method): string {
  const parameters = method.parameters.map((type, index) => {
    const isVarargs = has(method, VARARGS) && index === method.parameters.length - 1;
    const shown = isVarargs ? shortName(type).replace(/\[\]$/, '...') : shortName(type);
    return `${shown} ${method.parameterNames?.[index] ?? ''}`.trim();
  });
  const name = method.name === '<init>' ? shortName(method.owner.name).replace(/.*\./, '') : method.name;
  return `${name}(${parameters.join(', ')})`;
}

export function declarationOf({ type, name }: Field): string {
  return `${shortName(type)} ${name}`;
}

/** Without those that the compiler added. */
export function written(methods: readonly Method[]): readonly Method[] {
  return methods.every((method) => has(method, SYNTHETIC)) ? methods : methods.filter((method) => !has(method, SYNTHETIC));
}

/** Those nearest to a number of arguments come first. */
export function signatures(methods: readonly Method[], arity: number, conjunction: 'and' | 'or' = 'and'): string {
  const distance = ({ parameters }: Method): number => Math.abs(parameters.length - arity);
  const nearest = written(methods).toSorted((a, b) => distance(a) - distance(b));
  return listed(nearest.map(signatureOf), conjunction, 5);
}

/** An argument's type as the file's author thinks of it. */
export function typeOf({ type, scalar }: Argument): string {
  if (type === undefined) return '?';
  return type === LIST ? 'List' : type === 'java.util.LinkedHashMap' ? 'Map' : shortName(scalar ? unboxed(type) : type);
}

/** The name under `properties` that reaches a setter. */
export function propertyOf({ name, parameters }: Method): string | undefined {
  const rest = parameters.length === 1 ? /^set(\p{Lu}.*)/u.exec(name)?.[1] : undefined;
  return rest && (/^.\p{Lu}/u.test(rest) ? rest : rest.charAt(0).toLowerCase() + rest.slice(1));
}
