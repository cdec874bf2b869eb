import type { SyntaxFault } from './nodes';

/** Where SnakeYAML is stricter than the `yaml` package. */

export interface TextFault {
  readonly kind: SyntaxFault['kind'];
  readonly range: TextRange;
  readonly message: string;
  readonly isTabInBrackets?: boolean;
}

export type TextRange = readonly [start: number, end: number];

// eslint-disable-next-line no-control-regex -- these are the characters that SnakeYAML refuses
export const NON_PRINTABLE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;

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
    const escape = written.startsWith('"') && /\\[/\t]/.exec(written.replaceAll('\\\\', ''));
    if (!escape) return undefined;
    const message =
      escape[0] === '\\/' ? 'YAML 1.1 has no \\/ escape. Write a plain /.' : 'A backslash cannot escape a tab. Write \\t.';
    return { kind: 'syntax', message };
  }
  if (written === '=') return { kind: 'old-parser', message: 'Flux refuses a bare = as a value. Quote it.' };
  if (inBrackets && written.includes('?'))
    return { kind: 'syntax', message: 'Inside brackets, a value with a ? must be quoted.' };
  if (inBrackets && written.includes(':'))
    return { kind: 'old-parser', message: 'Inside brackets, a value with a colon must be quoted.' };
  return undefined;
}

export function anchorFault(anchor: string, isRepeat: boolean): Omit<TextFault, 'range'> | undefined {
  if (/[./*&]/.test(anchor))
    return { kind: 'syntax', message: `Flux refuses the anchor &${anchor}. Use only letters, digits, - and _.` };
  if (/[^\w-]/.test(anchor)) return { kind: 'old-parser', message: 'An anchor may hold only letters, digits, - and _.' };
  return isRepeat ? { kind: 'old-parser', message: `The anchor &${anchor} is already defined, which Flux refuses.` } : undefined;
}

const TAGGED_TYPES = new Map([
  ['str', 'text'],
  ['int', 'a whole number'],
  ['float', 'a number'],
  ['bool', 'true or false'],
  ['null', 'null'],
  ['map', 'a map'],
  ['seq', 'a list'],
]);

/** `tag` is without its `!!`. Any other is the name of a Java class. */
export function isStandardTag(tag: string): boolean {
  return TAGGED_TYPES.has(tag) || /^(?:timestamp|binary|set|omap|pairs|merge|yaml)$/.test(tag);
}

/** For a value that we could not convert to its tag's type. */
export function tagFault(tag: string, text: string): Omit<TextFault, 'range'> | undefined {
  const type = TAGGED_TYPES.get(tag);
  const isJavaDouble = tag === 'float' && /^\s*[-+]?(?:[\d.e+-]+[fd]|NaN|Infinity|0x.*p.*)\s*$/i.test(text);
  return type && !isJavaDouble ? { kind: 'syntax', message: `This is tagged !!${tag}, but is not ${type}.` } : undefined;
}
