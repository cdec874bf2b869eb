/** Text from a file, set off and kept short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

export function listed(words: readonly string[], conjunction: 'and' | 'or' = 'and', most = 8): string {
  if (words.length > most) return `${words.slice(0, most).join(', ')} ${conjunction} ${words.length - most} more`;
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}
