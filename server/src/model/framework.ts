// What a framework says of its classes. The project's `Framework` hands these out.
import type { Value } from './setting';

/** What the general rules and the planner must know of a spout or bolt, and cannot read from its class. */
export interface Traits {
  /** It works on threads of its own, as many in each task as this key says. */
  readonly threadsKey?: string;
  /** The stream on which it is meant to send tuples back to itself. */
  readonly requeuesOn?: string;
  /** Its tasks stand for something outside the topology, such as shards, so no fix may change their number. */
  readonly keepsTasks?: boolean;
}

/** A framework's classes on the versions that may run. They stand in where its jars cannot be seen. */
export interface ClassSet {
  /** False when the version is a guess, or is newer than what we know. */
  readonly isExact: boolean;
  namesOf(kind: 'spout' | 'bolt'): readonly string[];
  traitsOf(className: string): Traits | undefined;
  /** The fields of each stream that a spout or bolt declares; `undefined` where they are not known. */
  outputsOf(className: string, constructorArgs: readonly Value[]): ReadonlyMap<string, readonly string[] | undefined> | undefined;
  /** Why a name that looks like one of the framework's is not. */
  absenceOf(className: string): { readonly message: string; readonly meant?: string } | undefined;
}

/** A whole topology for a user to start from, in snippet syntax and without its name. */
export interface Starter {
  readonly title: string;
  readonly name: string;
  readonly body: string;
}
