import type { Analysis } from '../../sources/analysis';
import { placeOf, type SourceFile, type Span } from '../../syntax/source';
import { headingOf, resolvedRows } from './values';

export interface Line {
  readonly text: string;
  /** Where the value on this line is set. */
  readonly origin?: Span;
  /** The columns of a comment that name a place. */
  readonly links?: readonly { readonly start: number; readonly end: number; readonly to: Span }[];
}

/**
 * The effective topology for half of a screen, where a comment at the end of a line is out of sight.
 * An origin stands above each config key and each definition, and wherever the file changes within one.
 */
export function effectiveLines(analysis: Analysis): Line[] {
  const { title, under, unread } = headingOf(analysis);
  const lines = [title, under, ...unread].filter(Boolean).map((text) => comment('', text));
  let lastFile: SourceFile | undefined;
  for (const { text, value } of resolvedRows(analysis)) {
    const indent = ' '.repeat(text.search(/\S/));
    if (indent.length <= 2) lastFile = undefined;
    if (value?.at && (value.note || value.at.file !== lastFile)) lines.push(comment(indent, placeOf(value.at), [value.at]));
    const cited = [...(value?.cited ?? [])];
    for (const remark of value?.note?.split('; ') ?? []) lines.push(comment(indent, remark, cited));
    lines.push({ text, origin: value?.at });
    lastFile = value?.at?.file ?? lastFile;
  }
  return lines;
}

/** Takes from the front of `places` those that the words name. */
function comment(indent: string, words: string, places: Span[] = []): Line {
  const text = `${indent}# ${words.replace(/[\r\n]/g, ' ')}`;
  const links = [];
  for (let end = 0, to = places[0]; to && text.includes(placeOf(to), end); places.shift(), to = places[0]) {
    const start = text.indexOf(placeOf(to), end);
    end = start + placeOf(to).length;
    links.push({ start, end, to });
  }
  return { text, links };
}
