import { headOf, type Entry } from '../syntax/nodes';
import type { Span } from '../syntax/source';

/** An empty value has nothing to underline, so its key stands in. */
export function spanOfValue({ key, value }: Entry): Span {
  return value.span.start === value.span.end ? key.span : headOf(value);
}
