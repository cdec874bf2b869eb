import type { ScalarValue } from '../syntax/scalars';
import { unmet, type Check } from './checks';
import { StormVersion, type VersionRange } from './version';

/** A config key as it is from one Storm line to another, both included. Without them, it is the same on every Storm. */
export interface KeyEra {
  readonly from?: string;
  readonly to?: string;
  readonly checks: readonly Check[];
  readonly default?: unknown;
  readonly deprecated?: boolean;
  /** Read by Nimbus or the supervisors, and not validated at submission. */
  readonly daemon?: boolean;
}

/** What the code that reads some keys demands of their values, beyond the checks at submission. */
export interface Demand {
  readonly keys: readonly string[];
  readonly only?: VersionRange;
  /** Completes "must be ...". */
  readonly expected: string;
  readonly isMet: (value: ScalarValue) => boolean;
}

/** The config keys of Storm, or of an application that runs on it. */
export interface KeySet {
  /** Who reads the keys, as messages name it. */
  readonly owner: string;
  readonly keys: Readonly<Record<string, readonly KeyEra[]>>;
  /** The Storm lines that the eras name, oldest first, each with the release that it was read from. */
  readonly lines?: Readonly<Record<string, string>>;
  readonly descriptions?: Readonly<Record<string, string>>;
  /** The first words of the keys that a slip is looked for among. By default, those of all keys. */
  readonly namespaces?: readonly string[];
  /** The keys that completion offers, if not all, and those that it offers first. */
  readonly offered?: RegExp;
  readonly usual?: readonly string[];
  /** For names that are written by mistake, and are too far off to be found by spelling, the key that is meant. */
  readonly falseKeys?: ReadonlyMap<string, string>;
  /** For keys that were removed, the nearest that is left. */
  readonly successors?: ReadonlyMap<string, string>;
  readonly demands?: readonly Demand[];
}

/** All config keys that are known where a topology runs. */
export class KeyCatalogue {
  private readonly releases: Readonly<Record<string, string>>;
  private readonly lines: readonly string[];

  constructor(readonly sets: readonly KeySet[]) {
    this.releases = Object.fromEntries(sets.flatMap(({ lines = {} }) => Object.entries(lines)));
    this.lines = Object.keys(this.releases);
  }

  /** The first set that has a key. */
  setOf(key: string): KeySet | undefined {
    return this.sets.find(({ keys }) => Object.hasOwn(keys, key));
  }

  has(key: string): boolean {
    return this.setOf(key) !== undefined;
  }

  /** The key on one version, or on every version that has it. */
  erasOf(key: string, version?: StormVersion): readonly KeyEra[] {
    const eras = this.sets.flatMap(({ keys }) => (Object.hasOwn(keys, key) && keys[key]) || []);
    return version ? eras.filter((era) => version.isIn(this.rangeOf([era]))) : eras;
  }

  /** From the first era to the last. Versions outside the catalogue count as its nearest line. */
  rangeOf(eras: readonly KeyEra[]): VersionRange {
    const [from, to] = [eras[0]?.from, eras.at(-1)?.to];
    return { from: from === this.lines[0] ? undefined : from, before: to && this.lines[this.lines.indexOf(to) + 1] };
  }

  /** `undefined` when versions disagree and none is known. */
  defaultOf(key: string, version: StormVersion | undefined): unknown {
    const defaults = new Set(this.erasOf(key, version).map((era) => era.default ?? null));
    return defaults.size > 1 ? undefined : ([...defaults][0] ?? null);
  }

  /** What a number or a flag must be, when the newest Storm that may run refuses it. */
  refusalOf(key: string, value: unknown, version: StormVersion | undefined): string | undefined {
    const checks = this.erasOf(key, version).at(-1)?.checks;
    return checks?.map((check) => unmet(check, value)).find(Boolean);
  }

  /** A line is catalogued from its last release, so an earlier one may not have a key that came with the line. */
  mayPredate(key: string, version: StormVersion | undefined): boolean {
    const { from } = this.rangeOf(this.erasOf(key));
    return from !== undefined && version?.isIn({ before: this.releases[from] }) === true;
  }
}
