import type { ScalarValue } from '../syntax/scalars';
import type { Span } from '../syntax/source';
import { unmet, type Check } from './checks';
import { StormVersion, type VersionRange } from './version';

/** A config key as it is from one line of releases to another, both included. Without them, it is always the same. */
export interface KeyEra {
  readonly from?: string;
  readonly to?: string;
  readonly checks: readonly Check[];
  readonly default?: unknown;
  /** There may be a default, but it is not known or not to be shown. */
  readonly hidesDefault?: boolean;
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

/** The class that a key's value names, or each of its items. */
export interface Plugin {
  /** The interface that it must have. */
  readonly type?: string;
  /** Classes that are known to fit. */
  readonly stock?: readonly string[];
  /** Each item is a map, with the class under this key. */
  readonly field?: string;
  /** A worker cannot start without the class, unless the flag `excusedBy` is set. */
  readonly isNeeded?: boolean;
  readonly excusedBy?: string;
}

/** The config keys of Storm, or of an application that runs on it. */
export interface KeySet {
  /** Who reads the keys, as messages name it. */
  readonly owner: string;
  readonly keys: Readonly<Record<string, readonly KeyEra[]>>;
  /** The lines that the eras name, oldest first, each with the release that it was read from. */
  readonly lines?: Readonly<Record<string, string>>;
  /** The lines are the owner's own and not Storm's, and this is the version of it that the project uses, if that is known. */
  readonly release?: { readonly version: StormVersion | undefined };
  /** Whether a value that fails the key's checks keeps the topology from starting. If not, it is only a warning. */
  readonly failsAtStart?: (key: string) => boolean;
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
  /** Of those, the keys whose successor takes the same value. */
  readonly renamed?: ReadonlySet<string>;
  readonly demands?: readonly Demand[];
  /** The keys that the owner's config resources may set. Its eras hold their values as the defaults. */
  readonly inResources?: ReadonlySet<string>;
  /** By key, which may be another set's. */
  readonly plugins?: Readonly<Record<string, Plugin>>;
  /** It has every key of its namespaces, so a name that is almost one of them is no sibling that we do not know. */
  readonly isExhaustive?: boolean;
  /** For a set that is learnt from one of the application's files. Its descriptions are plain text. */
  readonly learnt?: {
    readonly definitions: ReadonlyMap<string, Span>;
    /** False for a file in which a key may itself be a slip. */
    readonly isRead: boolean;
  };
}

export function holds(key: string): (set: KeySet) => boolean {
  return ({ keys }) => Object.hasOwn(keys, key);
}

/** All config keys that are known where a topology runs. Of the sets that have a key, the first decides. */
export class KeyCatalogue {
  private readonly stormReleases: Readonly<Record<string, string>>;

  private all: readonly KeySet[] | undefined;

  /** `learn` reads the application's files, so it is called only for a key that no published set has. */
  constructor(
    readonly published: readonly KeySet[],
    private readonly learn: () => readonly KeySet[] = () => [],
  ) {
    this.stormReleases = Object.fromEntries(
      published.flatMap(({ lines = {}, release }) => (release ? [] : Object.entries(lines))),
    );
  }

  get sets(): readonly KeySet[] {
    return (this.all ??= [...this.published, ...this.learn()]);
  }

  with(published: readonly KeySet[], learn?: () => readonly KeySet[]): KeyCatalogue {
    return new KeyCatalogue([...this.published, ...published], learn);
  }

  setOf(key: string): KeySet | undefined {
    return this.published.find(holds(key)) ?? this.sets.find(holds(key));
  }

  /** Whether Storm or a framework has the key. */
  isPublished(key: string): boolean {
    return this.published.some(holds(key));
  }

  /** Where the application's files declare the key. */
  definitionsOf(key: string): Span[] {
    return this.sets.flatMap(({ learnt }) => learnt?.definitions.get(key) ?? []);
  }

  has(key: string): boolean {
    return this.setOf(key) !== undefined;
  }

  /** The version that a key's eras are counted in, and whose it is. */
  releaseOf(key: string, stormVersion: StormVersion | undefined): { product: string; version: StormVersion | undefined } {
    const set = this.setOf(key);
    return set?.release ? { product: set.owner, version: set.release.version } : { product: 'Storm', version: stormVersion };
  }

  /** The key on every version that has it. */
  erasOf(key: string): readonly KeyEra[] {
    return this.setOf(key)?.keys[key] ?? [];
  }

  /** The key on the versions that may run. */
  erasOn(key: string, stormVersion: StormVersion | undefined): readonly KeyEra[] {
    const { version } = this.releaseOf(key, stormVersion);
    return version ? this.erasOf(key).filter((era) => version.isIn(this.rangeOf(key, [era]))) : this.erasOf(key);
  }

  /** From the first era to the last. Versions outside the catalogue count as its nearest line. */
  rangeOf(key: string, eras = this.erasOf(key)): VersionRange {
    const lines = Object.keys(this.releasesFor(key));
    const [from, to] = [eras[0]?.from, eras.at(-1)?.to];
    return { from: from === lines[0] ? undefined : from, before: to && lines[lines.indexOf(to) + 1] };
  }

  /** `undefined` when versions disagree and none is known. */
  defaultOf(key: string, stormVersion: StormVersion | undefined): unknown {
    const defaults = new Set(this.erasOn(key, stormVersion).map((era) => era.default ?? null));
    return defaults.size > 1 ? undefined : ([...defaults][0] ?? null);
  }

  /** What a number or a flag must be, when the newest version that may run refuses it. */
  refusalOf(key: string, value: unknown, stormVersion: StormVersion | undefined): string | undefined {
    const checks = this.erasOn(key, stormVersion).at(-1)?.checks;
    return checks?.map((check) => unmet(check, value)).find(Boolean);
  }

  /** A line is catalogued from its last release, so an earlier one may not have a key that came with the line. */
  mayPredate(key: string, stormVersion: StormVersion | undefined): boolean {
    const { from } = this.rangeOf(key);
    const { version } = this.releaseOf(key, stormVersion);
    return from !== undefined && version?.isIn({ before: this.releasesFor(key)[from] }) === true;
  }

  private releasesFor(key: string): Readonly<Record<string, string>> {
    const set = this.setOf(key);
    return set?.release ? (set.lines ?? {}) : this.stormReleases;
  }
}
