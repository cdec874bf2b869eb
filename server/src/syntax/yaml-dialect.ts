import { CST, Lexer } from 'yaml';
import type { SyntaxFault } from './nodes';

/** Where SnakeYAML is stricter than the `yaml` package. */

export interface TextFault {
  readonly kind: SyntaxFault['kind'];
  readonly range: TextRange;
  readonly message: string;
}

export type TextRange = readonly [start: number, end: number];

// eslint-disable-next-line no-control-regex -- these are the characters that SnakeYAML refuses
export const NON_PRINTABLE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;

/** SnakeYAML skips only spaces between tokens; it takes a tab as part of a plain scalar's trailing blanks. */
export function refusedTabs(text: string): TextRange[] {
  if (!text.includes('\t')) return [];
  const tabs: TextRange[] = [];
  let offset = 0;
  let previous: 'marker' | 'plain' | 'other' = 'other';
  for (const token of new Lexer().lex(text)) {
    const isText: boolean = previous === 'marker';
    if (!isText && previous !== 'plain' && /^ *\t[ \t]*$/.test(token))
      tabs.push([offset + token.indexOf('\t'), offset + token.length]);
    previous = isText ? 'plain' : token === CST.SCALAR ? 'marker' : 'other';
    if (token !== CST.SCALAR && token !== CST.DOCUMENT && token !== CST.FLOW_END) offset += token.length;
  }
  return tabs;
}

export function emojiFault(text: string): TextFault | undefined {
  const at = text.search(/[\ud800-\udbff]/);
  return at < 0
    ? undefined
    : {
        kind: 'old-parser',
        range: [at, at + 2],
        message: 'Flux refuses emoji and other characters beyond U+FFFF, even in a comment.',
      };
}

/** `written` is the scalar's text with its quotes. */
export function scalarFault(written: string, isPlain: boolean, inBrackets: boolean): Omit<TextFault, 'range'> | undefined {
  if (!isPlain) {
    const escapesSlash = written.startsWith('"') && written.includes('\\/') && written.replaceAll('\\\\', '').includes('\\/');
    return escapesSlash ? { kind: 'syntax', message: 'YAML 1.1 has no \\/ escape. Write a plain /.' } : undefined;
  }
  if (written === '=') return { kind: 'old-parser', message: 'Flux refuses a bare = as a value. Quote it.' };
  if (inBrackets && written.includes('?'))
    return { kind: 'syntax', message: 'Inside brackets, a value with a ? must be quoted.' };
  if (inBrackets && written.includes(':'))
    return { kind: 'old-parser', message: 'Inside brackets, a value with a colon must be quoted.' };
  return /\n *\t/.test(written) ? { kind: 'syntax', message: 'A continuation line cannot be indented with a tab.' } : undefined;
}

export function anchorFault(anchor: string, isRepeat: boolean): Omit<TextFault, 'range'> | undefined {
  if (/[./*&]/.test(anchor))
    return { kind: 'syntax', message: `Flux refuses the anchor &${anchor}. Use only letters, digits, - and _.` };
  if (/[^\w-]/.test(anchor)) return { kind: 'old-parser', message: 'An anchor may hold only letters, digits, - and _.' };
  return isRepeat ? { kind: 'old-parser', message: `The anchor &${anchor} is already defined, which Flux refuses.` } : undefined;
}
