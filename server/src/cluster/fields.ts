// Readers for the fields of a reply. Each gives undefined, or nothing, for a value of any other shape.
import { plainLine } from './text';

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function rows(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isFields) : [];
}

export function label(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? plainLine(value) : undefined;
}

/** A number from zero up. The UI writes decimals as text in its JVM's locale: 0.950, 0,950 or ٠٫٩٥٠. */
export function amount(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) && value >= 0 ? value : undefined;
  if (typeof value !== 'string' || !/^\p{Nd}{1,20}([.,٫]\p{Nd}{1,20})?$/u.test(value)) return undefined;
  return Number(value.replace(/[,٫]/, '.').replace(/\p{Nd}/gu, asciiDigit));
}

/** For fields where Storm writes 0 for "not known". */
export function positive(value: unknown): number | undefined {
  return amount(value) || undefined;
}

/** A count or a port. */
export function whole(value: unknown): number | undefined {
  return Number.isInteger(amount(value)) ? positive(value) : undefined;
}

/** Unicode lays out every set of digits as a run from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return String((code - start) % 10);
}
