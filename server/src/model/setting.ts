import type { Literal } from '../syntax/scalars';
import type { Span } from '../syntax/source';

/** `undefined` is unknown. A map that has it as a key may have keys that we cannot read. */
export type Value = Literal | null | undefined | readonly Value[] | ReadonlyMap<string | undefined, Value>;

/** Where a file gives a value. */
export interface Origin {
  /** From the key to the end of the value. */
  readonly span: Span;
  readonly key: Span;
  /** Of a list or a map, only the first line. */
  readonly value: Span;
  /** The placeholders that the value is made from, and whether it is known what stands in for them. */
  readonly placeholders: readonly Span[];
  readonly isFilled: boolean;
}

/** A value that the topology runs with. */
export interface Setting<T = number> {
  /** As the source spells it. */
  readonly name: string;
  /** `null` is not set, in Storm's sense; `undefined` is unknown to us. */
  readonly value: T | null | undefined;
  /** None for a default, for the cluster's value, and for a topology that no file describes. */
  readonly origin?: Origin;
  /** The value is Storm's default, which the cluster's storm.yaml may have changed. */
  readonly assumed?: boolean;
  /** The source can give it another value. */
  readonly isEditable: boolean;
  /** The keys by which the source finds it again, such as `bolts`, `enrich`, `parallelism`. */
  readonly path: readonly string[];
}

/** A new value for the setting of one spout, bolt or topology. */
export interface Change {
  readonly setting: Setting<Literal>;
  readonly value: Literal;
}

/** Nothing when the source cannot make the change. */
export function changeSetting(setting: Setting<Literal>, value: Literal): Change[] | undefined {
  return setting.isEditable ? [{ setting, value }] : undefined;
}

/** Nothing when a part is impossible. */
export function together(...parts: (readonly Change[] | undefined)[]): Change[] | undefined {
  return parts.includes(undefined) ? undefined : parts.flatMap((part) => part ?? []);
}

/** What to underline. An empty value has nothing, so its key stands in. */
export function markOf({ key, value }: Origin): Span {
  return value.start === value.end ? key : value;
}
