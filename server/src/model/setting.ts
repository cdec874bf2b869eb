import { setPath, type Edit, type Literal } from '../syntax/edits';
import type { Entry, Mapping } from '../syntax/nodes';
import type { Span } from '../syntax/source';

/** A value that the topology runs with, and where to change it. */
export interface Setting<T = number> {
  readonly name: string;
  /** `null` is not set, in Storm's sense; `undefined` is unknown to us. */
  readonly value: T | null | undefined;
  /** Where the files give it. Without one, the value is a default or the cluster's. */
  readonly entry: Entry | undefined;
  /** The value is Storm's default, which the cluster's storm.yaml may have changed. */
  readonly assumed?: boolean;
  /** Where a fix would add it. */
  readonly owner: Mapping | undefined;
  readonly path: readonly string[];
}

/** A new value for the setting of one spout, bolt or topology. The gate finds the text that sets it for that one alone. */
export interface Change {
  readonly setting: Setting<Literal>;
  readonly value: Literal;
}

/** What a fix or a plan asks for: a change, or an edit to the text. */
export type Step = Change | Edit;

/** Nothing when no text that we can edit gives the value. */
export function changeSetting(setting: Setting<Literal>, value: Literal): Change[] | undefined {
  const { entry, owner, path } = setting;
  return (entry ? homeOf(setting) : owner && setPath(owner, path, value)) && [{ setting, value }];
}

/** Nothing when a part is impossible. */
export function together(...parts: (readonly Change[] | undefined)[]): Change[] | undefined {
  return parts.includes(undefined) ? undefined : parts.flatMap((part) => part ?? []);
}

/** The text that holds the value, which other settings may share. */
export function homeOf({ entry }: Setting<Literal>): Span | undefined {
  return entry?.value.kind === 'scalar' ? entry.value.home : undefined;
}
