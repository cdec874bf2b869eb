import type { KeySet } from './catalogue';
import type { Project } from './project';
import type { Value } from './setting';

/** What a topology shows of the software that it is built on, once its includes are merged. */
export interface Signs {
  /** Of the main file. */
  readonly path: string;
  /** Of its components, spouts and bolts. */
  readonly classNames: readonly string[];
  /** The `file` of each include as it is written, whether or not it was found. */
  readonly includes: readonly string[];
  readonly configKeys: readonly string[];
  readonly project: Project;
}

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

/** Software that runs on Storm and reads config keys of its own. */
export interface Framework {
  /** The resources in its jars that hold only config, such as `/crawler-default.yaml`. */
  readonly configResources: readonly string[];
  /**
   * Nothing for a topology that does not use it. This is asked on every edit, so it gives the same object for as long
   * as the keys are the same: what is derived from a set is kept on it.
   */
  keysFor(signs: Signs): KeySet | undefined;
  classesFor?(signs: Signs): ClassSet | undefined;
  /** For a new file at a path. */
  startersAt?(path: string, project: Project): readonly Starter[];
}
