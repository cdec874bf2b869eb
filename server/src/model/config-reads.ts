import type { Check } from './checks';

/** A place where a class looks a key up in the topology's config. */
export interface ConfigRead {
  readonly key: string;
  readonly checks: readonly Check[];
}

const KINDS: readonly (readonly [type: RegExp, kind: string])[] = [
  [/^(?:Int|Integer|Long|Double|Float|Number)$/i, 'number'],
  [/^Boolean$/i, 'boolean'],
  [/^String$/, 'string'],
  [/^(?:List|Collection)$/, 'list'],
  [/^Map$/, 'map'],
];

const kindOf = (type: string): string | undefined => KINDS.find(([pattern]) => pattern.test(type))?.[1];

/** What a cast to a type, by its simple name, demands of a value. */
export function checksOfCast(type: string): Check[] {
  const kind = kindOf(type);
  return kind ? [{ kind }] : [];
}

/** A helper such as `getInt` may convert what it finds, so it is sure to fail only on what is no number or flag at all. */
export function checksOfGetter(name: string): Check[] {
  const kind = kindOf(name.replace(/^(?:get|parse)/, ''));
  return kind === 'number' || kind === 'boolean' ? [{ kind, converts: true }] : [];
}

/** The methods of a Map that look a key up. */
export const LOOKUP = /^(?:get|getOrDefault|containsKey)$/;
