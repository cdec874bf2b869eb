import type { Span } from '../syntax/source';

/** A window's length or slide: milliseconds, or a number of tuples. */
export interface Extent {
  readonly unit: 'ms' | 'tuples';
  readonly size: number;
}

export interface Window {
  readonly boltId: string;
  readonly at?: Span;
  readonly isTumbling: boolean;
  readonly length: Extent;
  readonly slide: Extent;
}

/** Storm adds the length and the slide where they have the same unit. */
export function windowSpan({ length, slide }: Window, unit: Extent['unit']): number {
  return (length.unit === unit ? length.size : 0) + (slide.unit === unit ? slide.size : 0);
}
