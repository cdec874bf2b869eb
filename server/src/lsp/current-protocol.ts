/** Requests by which the client learns which topology is meant. A topology goes by the URI of its main file. */

export const MEANT = 'stormFlux/meant';
export interface MeantParams {
  /** The file in front, if there is one. */
  readonly uri?: string;
  /** The topologies that were meant before, the latest first. */
  readonly recent: readonly string[];
}
export interface Meant {
  /** Absent when there is none, or when only the user can say which. */
  readonly topology?: string;
  /** The file in front is a topology, a part of one, its properties, or the settings. */
  readonly isOurs: boolean;
}

/** With the file in front, if any. The reply lists the topologies that read it, or else all of the workspace's. */
export const CANDIDATES = 'stormFlux/candidates';
export interface Candidates {
  readonly topologies: readonly string[];
  readonly readFile: boolean;
}
