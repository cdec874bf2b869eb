import type { KeySet } from './catalogue';
import type { Project } from './project';

/** What a topology shows of the software that it is built on, once its includes are merged. */
export interface Signs {
  /** Of the main file. */
  readonly path: string;
  /** Of its components, spouts and bolts. */
  readonly classNames: readonly string[];
  /** The `file` of each include as it is written, whether or not it was found. */
  readonly includes: readonly string[];
  readonly project: Project;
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
}
