import catalogue from '../catalogues/storm-config.json';
import type { StormVersion, VersionRange } from './version';

/** One of the ConfigValidation annotations on a key. */
export interface Check {
  readonly kind: string;
  readonly zero?: boolean;
  readonly validator?: string;
  readonly entries?: readonly Check[];
  readonly keys?: readonly Check[];
  /** The accepted strings, or the checks on a map's values. */
  readonly values?: readonly (string | Check)[];
}

/** A config key as it is from one Storm line to another, both included. */
export interface KeyEra {
  readonly from: string;
  readonly to: string;
  readonly checks: readonly Check[];
  readonly default?: unknown;
  readonly deprecated?: boolean;
  /** Read by Nimbus or the supervisors, and not validated at submission. */
  readonly daemon?: boolean;
}

export const stormKeys: ReadonlyMap<string, readonly KeyEra[]> = new Map(Object.entries<readonly KeyEra[]>(catalogue.keys));

const lines = Object.keys(catalogue.lines);

/** The key on one version, or on every version that has it. */
export function erasOf(key: string, version: StormVersion | undefined): readonly KeyEra[] {
  const eras = stormKeys.get(key) ?? [];
  return version ? eras.filter((era) => version.isIn(rangeOf([era]))) : eras;
}

/** From the first era to the last. Versions outside the catalogue count as its nearest line. */
export function rangeOf(eras: readonly KeyEra[]): VersionRange {
  const from = eras[0]?.from;
  return { from: from === lines[0] ? undefined : from, before: lines[lines.indexOf(eras.at(-1)?.to ?? '') + 1] };
}

/** Storm's default; `undefined` when versions disagree and none is known. */
export function defaultOf(key: string, version: StormVersion | undefined): unknown {
  const defaults = new Set(erasOf(key, version).map((era) => era.default ?? null));
  return defaults.size > 1 ? undefined : ([...defaults][0] ?? null);
}

/** A line is catalogued from its last release, so an earlier one may not have a key that came with the line. */
export function mayPredate(version: StormVersion | undefined, key: string): boolean {
  const [first] = stormKeys.get(key) ?? [];
  const release = (catalogue.lines as Record<string, string>)[first?.from ?? ''];
  return first?.from !== lines[0] && version?.isIn({ before: release }) === true;
}
