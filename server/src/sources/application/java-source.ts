import { checksOfCast, checksOfGetter, LOOKUP, type ConfigRead } from '../../model/config-reads';
import { memoized } from '../../syntax/memo';
import type { SourceFile, Span } from '../../syntax/source';

/** A string in the source, with the comment above it if it is a constant. */
export interface Text {
  readonly value: string;
  readonly at: Span;
  readonly comment: string;
}

/** What the text of a class says of config keys. It is searched and not parsed, so that no build is needed. */
export interface JavaSource {
  readonly constants: ReadonlyMap<string, Text>;
  /** The key is a string, or the name of a constant as it is written. */
  readonly reads: readonly { readonly key: Text | string; readonly checks: ConfigRead['checks'] }[];
  readonly superclass: string | undefined;
  readonly packageName: string;
  /** Classes and static members. */
  readonly imports: readonly string[];
}

export const STRING_OR_COMMENT = /'(?:[^'\\]|\\.)'|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g;
const CONSTANT = /\b(?:String|val)\s+(\w+)(?:\s*:\s*String)?\s*=\s*"([^"\\\n]+)"(?!\s*[+.])/dg;
const KEY = String.raw`(?:"(?<text>[^"\\\n]+)"|(?<constant>[\w.]+))\s*[,)]`;

export const javaSourceIn = memoized((file: SourceFile): JavaSource => {
  // Comments are blanked, so that offsets hold.
  const code = file.text.replace(STRING_OR_COMMENT, (text) => (text.startsWith('/') ? ' '.repeat(text.length) : text));
  const textAt = ([start, end]: readonly [number, number], comment = ''): Text => ({
    value: code.slice(start, end),
    at: file.span(start, end),
    comment,
  });
  const constants = code
    .matchAll(CONSTANT)
    .map(({ 1: name = '', index, indices }) => [name, textAt(indices?.[2] ?? [0, 0], commentBefore(file, code, index))] as const);

  const parameters = code.matchAll(/\b(?:prepare|open)\s*\((?:final\s+)?Map\s*(?:<[^()]*?>)?\s+(\w+)/g).map(([, name]) => name);
  const config = `(?:this\\.)?(?:${['\\w{0,30}(?:[cC]onf|[cC]fg)\\w{0,30}', ...parameters].join('|')})`;
  const lookup = new RegExp(
    String.raw`(?<![\w.])(?:[\w.]{0,100}?(?<helper>(?:get|load)\w{1,40})\s*\(\s*${config}\s*,|${config}\s*\.(?<method>\w+)\s*\()\s*${KEY}`,
    'dg',
  );
  const reads = code.matchAll(lookup).flatMap(({ index, indices, groups: { helper, method = '', constant = '' } = {} }) => {
    if (!helper && !LOOKUP.test(method)) return [];
    const text = indices?.groups?.text;
    const before = code.slice(Math.max(0, index - 80), index);
    return [{ key: text ? textAt(text) : constant, checks: helper ? checksOfGetter(helper) : checksAfter(before) }];
  });
  return {
    constants: new Map(constants),
    reads: reads.toArray(),
    superclass: /\bclass\s+\w+(?:<[^{]*?>)?\s+extends\s+([\w.]+)/.exec(code)?.[1],
    packageName: /^[ \t]*package\s+([\w.]+)/m.exec(code)?.[1] ?? '',
    imports: Array.from(code.matchAll(/^[ \t]*import\s+(?:static\s+)?([\w.*]+)/gm), ([, name = '']) => name),
  };
});

/** What the cast or the call around a lookup demands, from the text before the lookup. */
function checksAfter(before: string): ConfigRead['checks'] {
  const cast = /\(\s*(\w+)\s*(?:<[^()]*>)?\s*\)\s*$/.exec(before)?.[1];
  return cast ? checksOfCast(cast) : checksOfGetter(/(\w+)\s*\(\s*$/.exec(before)?.[1] ?? '');
}

/** The comment on the lines between a declaration and the code before it. */
function commentBefore(file: SourceFile, code: string, offset: number): string {
  const end = file.lineStart(offset);
  const start = file.lineEnd(Math.max(0, code.slice(0, end).trimEnd().length - 1));
  const last =
    file.text
      .slice(start, end)
      .split(/\n\s*\n/)
      .at(-1) ?? '';
  return last
    .replace(/^[ \t]*(?:\/\/+|\/\*+|\*(?!\/))|\*+\/\s*$/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}
