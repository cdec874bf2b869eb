import { memoized } from './memo';
import type { SourceFile, Span } from './source';

export interface Property {
  readonly name: string;
  readonly value: string;
  readonly keySpan: Span;
  readonly valueSpan: Span;
}

export interface Properties {
  readonly file: SourceFile;
  /** The last definition of each name, which is the one Java keeps. */
  readonly byName: ReadonlyMap<string, Property>;
  readonly definitions: readonly Property[];
  /** `\u` without four hex digits, on which java.util.Properties throws. */
  readonly malformedEscapes: readonly Span[];
}

const CONTINUATION = String.raw`\\(?:\r\n?|\n)[ \t\f]*`;
const BLANKS = String.raw`(?:[ \t\f]|${CONTINUATION})*`;
const KEY = String.raw`(?:${CONTINUATION}|\\[^]|[^\\=: \t\f\r\n])*`;
const VALUE = String.raw`(?:[^\\\r\n]+|${CONTINUATION}|\\[^]?)*`;
const LINE = new RegExp(String.raw`[ \t\f\r\n]*(?:[#!][^\r\n]*|(${KEY})(${BLANKS}[=:]?${BLANKS})(${VALUE}))`, 'g');
const ESCAPE = new RegExp(String.raw`${CONTINUATION}|\\?[^\0-\x7f]+|\\(u[\da-fA-F]{4}|[^]?)`, 'g');
const CONTROL_ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f' };

/** Reads a file as java.util.Properties does, keeping where each key and value stands. */
export const parseProperties = memoized(parse);

function parse(file: SourceFile): Properties {
  const definitions: Property[] = [];
  const malformedEscapes: Span[] = [];
  const unescape = ({ start, end }: Span): string =>
    file.text.slice(start, end).replace(ESCAPE, (written, escaped: string | undefined = '', at: number) => {
      if (written.charCodeAt(written.length - 1) > 0x7f) return asLatin1(written.replace('\\', ''), file);
      if (escaped === 'u') malformedEscapes.push(file.span(start + at, start + at + 2));
      return escaped.length > 1 ? String.fromCharCode(parseInt(escaped.slice(1), 16)) : (CONTROL_ESCAPES[escaped] ?? escaped);
    });

  for (const match of file.text.matchAll(LINE)) {
    const [whole, key = '', separator = '', value = ''] = match;
    if (!key && !separator) continue;
    const end = match.index + whole.length;
    const valueSpan = file.span(end - value.length, end);
    const keyEnd = valueSpan.start - separator.length;
    const keySpan = file.span(keyEnd - key.length, keyEnd);
    // Java takes a byte order mark for part of the first key.
    const mark = keySpan.start === 0 && file.encoding === 'utf8-with-mark' ? asLatin1('\uFEFF', file) : '';
    definitions.push({ name: mark + unescape(keySpan), value: unescape(valueSpan), keySpan, valueSpan });
  }
  return { file, definitions, malformedEscapes, byName: new Map(definitions.map((property) => [property.name, property])) };
}

/** Flux reads the bytes as Latin-1, however the file was saved. */
function asLatin1(text: string, { encoding }: SourceFile): string {
  return encoding === 'latin1' ? text : Buffer.from(text).toString('latin1');
}

/** Text as it must be written to mean itself in a properties file, which Flux reads as Latin-1. */
export function escapeProperty(text: string, part: 'key' | 'value'): string {
  return text
    .replace(part === 'key' ? /[\\=: ]|^[#!]/g : /\\|^ /g, '\\$&')
    .replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
