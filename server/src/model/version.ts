/** Versions from `from` on and earlier than `before`; either end may be open. */
export interface VersionRange {
  readonly from?: string;
  readonly before?: string;
}

/** The Maven names under which a product is published. Of the artifacts that a build has, the first decides its version. */
export interface Library {
  readonly groups: readonly string[];
  readonly artifacts: readonly string[];
}

export class StormVersion {
  private constructor(
    readonly text: string,
    private readonly rank: number,
  ) {}

  /** Accepts vendor suffixes such as 1.1.0.2.6.5.0-292. "2.6" stands for that line's last release. */
  static parse(text: string): StormVersion | undefined {
    const version = text.trim().replace(/^v/, '');
    return /^\d+\.\d+/.test(version) ? new StormVersion(version, rankOf(version, 99)) : undefined;
  }

  isIn({ from, before }: VersionRange): boolean {
    return (from === undefined || this.rank >= rankOf(from, 0)) && (before === undefined || this.rank < rankOf(before, 0));
  }
}

/** "Storm 2.2 and later" */
export function describeRange({ from, before }: VersionRange, product = 'Storm'): string {
  const short = (version = ''): string => version.replace(/^(\d+\.\d+)\.0$/, '$1');
  if (before === undefined) return `${product} ${short(from)} and later`;
  return from === undefined ? `${product} before ${short(before)}` : `${product} from ${short(from)} to before ${short(before)}`;
}

function rankOf(version: string, defaultPatch: number): number {
  const [, major, minor, patch = defaultPatch] = /^(\d+)\.(\d+)(?:\.(\d+))?/.exec(version) ?? [];
  return Number(major) * 1e6 + Number(minor) * 1e3 + Number(patch);
}
