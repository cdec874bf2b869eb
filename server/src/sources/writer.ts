import type { Change, Origin, Setting } from '../model/setting';
import type { Edit } from '../syntax/edits';
import type { Literal } from '../syntax/scalars';
import type { Span } from '../syntax/source';

/** What a fix or a plan asks for: a change, or an edit to the text. */
export type Step = Change | Edit;

/** How a source turns what is asked of a topology into edits. Each method gives nothing where it cannot. */
export interface Writer {
  /** A value is changed where it lives, which others may share, unless `own` has text to write in the setting's own place. */
  change(changes: readonly Change[], own?: ReadonlyMap<Change, string>): Edit[] | undefined;
  /** The text that a change would touch. */
  placeOf(setting: Setting<Literal>): Span | undefined;
  /** Rewrites a key or a value, by a span of its origin. */
  replace(at: Span, value: Literal): Edit[] | undefined;
  remove(origin: Origin): Edit[] | undefined;
}
