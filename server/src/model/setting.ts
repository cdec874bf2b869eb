import { setPath, setScalar, type Edit, type Literal } from '../syntax/edits';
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

export function changeSetting({ entry, owner, path }: Setting<Literal>, value: Literal): Edit[] | undefined {
  return entry ? setScalar(entry.value, value) : owner && setPath(owner, path, value);
}

/** The text that holds the value, which other settings may share. */
export function homeOf({ entry }: Setting): Span | undefined {
  return entry?.value.kind === 'scalar' ? entry.value.home : undefined;
}
