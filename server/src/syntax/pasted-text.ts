const PASTED_TEXT = [
  [/^(?:<{7}|={7}|>{7})/, 'This is a merge conflict marker.'],
  [/^```/, 'This is a Markdown code fence. Remove it.'],
  [/^ *[\u00a0\u2000-\u200b\u3000]|:\u00a0/, 'This line has a non-breaking space, which is taken for text. Type plain spaces.'],
] as const;

/** What came into a line with pasted or merged text, which says more than a parser's complaint about it. */
export function pastedTextIn(line: string): string | undefined {
  return PASTED_TEXT.find(([pattern]) => pattern.test(line))?.[1];
}
