import type { Change } from '../model/setting';
import type { Analysis } from '../sources/analysis';
import type { Edit } from '../syntax/edits';
import { stringOf } from '../syntax/nodes';
import { meets, type Span } from '../syntax/source';
import { keyOf, type Difference } from './differences';
import type { Effect } from './effects';
import type { Reader } from './readers';

/** What the user is told that an edit is for. */
export interface Purpose {
  /** The text that it is about. */
  readonly places?: readonly Span[];
  /** Whether another topology or profile needs the very same edit. */
  readonly isSharedBy?: (analysis: Analysis) => boolean;
}

/** A change that the purpose does not cover. */
export interface SideEffect {
  readonly reader: Reader;
  readonly after: Analysis;
  readonly difference: Difference;
  /** It is the intended change, in another topology that needs it too. */
  readonly isNeeded: boolean;
}

/** Only the case of a word, or its quotes. */
export function isRespelling({ before, after }: Difference): boolean {
  return stringOf(before) !== undefined && stringOf(before)?.toLowerCase() === stringOf(after)?.toLowerCase();
}

/** Tells the differences that were asked for from the others. */
export class Intent {
  private readonly asked: ReadonlyMap<string, Change>;
  private readonly places: readonly Span[];

  constructor(
    private readonly origin: Analysis,
    changes: readonly Change[],
    private readonly edits: readonly Edit[],
    private readonly purpose: Purpose,
  ) {
    this.asked = new Map(changes.map((change) => [keyOf(change.setting.path), change]));
    this.places = [...(purpose.places ?? []), ...edits];
  }

  sideEffectsIn(effects: readonly Effect[]): SideEffect[] {
    const { origin } = this;
    // JSON has no way to share a value.
    if (!origin.flux) return [];
    const own = this.differencesIn(effects);
    const covered = own.filter((difference) => this.covers(difference));
    const entries = new Set(covered.map(({ entry }) => entry));
    // One misspelt key of a map is one mistake, however many use the map.
    const echoes = own.filter((difference) => difference.entry && entries.has(difference.entry) && isRespelling(difference));
    const intended = new Set([...covered, ...echoes].map(({ path }) => keyOf(path)));
    return effects.flatMap(({ reader, after, differences }) => {
      const real = differences.filter(({ isInert }) => !isInert);
      const isSameMain = reader.analysis.file.path === origin.file.path;
      // A reading with no properties file stands for those that we guess at.
      const isSameReading = isSameMain && reader.isGuess && !(origin.context.filter && reader.analysis.context.filter);
      const agrees =
        real.length > 0 && (reader.analysis === origin || isSameReading || this.purpose.isSharedBy?.(reader.analysis) === true);
      return real.flatMap((difference) => {
        const isNeeded = agrees && intended.has(keyOf(difference.path));
        return isNeeded && isSameMain ? [] : { reader, after, difference, isNeeded };
      });
    });
  }

  /** The changes that did not come about, as when an include overrides the new value. */
  missedIn(effects: readonly Effect[]): Change[] {
    if (!this.origin.flux) return [];
    const results = new Map(this.differencesIn(effects).map(({ path, after }) => [keyOf(path), stringOf(after)]));
    return [...this.asked].flatMap(([key, change]) =>
      (results.get(key) ?? String(change.setting.value)) === String(change.value) ? [] : change,
    );
  }

  /** The changes that also came about in another topology or profile. */
  echoedBy(sideEffects: readonly SideEffect[]): Change[] {
    return sideEffects.flatMap(({ difference }) => this.asked.get(keyOf(difference.path)) ?? []);
  }

  private differencesIn(effects: readonly Effect[]): readonly Difference[] {
    return effects.find(({ reader }) => reader.analysis === this.origin)?.differences ?? [];
  }

  private covers({ path, site, before, counts }: Difference): boolean {
    if (this.asked.has(keyOf(path))) return true;
    if (this.edits.length === 0 && !counts) return false;
    return site ? this.places.some((place) => meets(place, site)) : !before && path.length <= 2;
  }
}
