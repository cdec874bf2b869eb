import type { Random } from './random';

/** YAML that is printed exactly as given, such as `010` or a placeholder. */
export class Raw {
  constructor(readonly text: string) {}
}

export const raw = (text: string) => new Raw(text);

// Mutations put anything anywhere, so a tighter type would only be cast away.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Mapping = Record<string, any>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Raw);

/** A second entry under the same key: the printer drops the suffix. */
export const repeated = (key: string) => `${key}\0`;

export const mainFile = 'topology.yaml';
export const filterFile = 'dev.properties';
export const resourceFolder = 'resources';

/** A topology spread over files, before it is printed. */
export interface Project {
  documents: Record<string, Mapping>;
  /** The lines of the filter file. Undefined means that Flux runs without one. */
  properties?: string[];
  envFilter: boolean;
}

export interface Context {
  random: Random;
  /** A line of Storm, such as `1.2`. Lines compare correctly as text. */
  line: string;
}

/** Changes its subject in place. Returns false, having changed nothing, if the subject offers nothing to change. */
export type Mutation<Subject> = (subject: Subject, context: Context) => unknown;

/** Every mapping within a value, itself included. */
export function mappingsIn(value: unknown): Mapping[] {
  if (Array.isArray(value)) return value.flatMap(mappingsIn);
  return isMapping(value) ? [value, ...Object.values(value).flatMap(mappingsIn)] : [];
}

/** Unlike structuredClone, this keeps the class of a Raw. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  return isMapping(value) ? (Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) as T) : value;
}

export const listed = (value: unknown): Mapping[] => (Array.isArray(value) ? value.filter(isMapping) : []);

export const vertices = (topology: Mapping) => [...listed(topology.spouts), ...listed(topology.bolts)];

/** Makes a mutation that changes one of the candidates, picked at random. */
export function oneOf<Subject, Part>(
  candidates: (subject: Subject) => Part[],
  change: (part: Part, context: Context, subject: Subject) => unknown,
): Mutation<Subject> {
  return (subject, context) => {
    const part = context.random.pick(candidates(subject));
    if (part === undefined) return false;
    change(part, context, subject);
  };
}
