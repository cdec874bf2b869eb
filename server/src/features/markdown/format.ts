/** Text from a file or a cluster, made inert in Markdown. */
export function escaped(text: string): string {
  return text.replace(/[\\`*_{}[\]()<>#+!|~&$:@.-]/g, '\\$&').replace(/\s+/g, ' ');
}

export function code(text: string): string {
  const oneLine = (text.length > 200 ? `${text.slice(0, 197)}...` : text).replace(/\s+/g, ' ');
  const fence = '`'.repeat(Math.max(0, ...(oneLine.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return fence.length > 1 || oneLine === '' ? `${fence} ${oneLine} ${fence}` : `${fence}${oneLine}${fence}`;
}

/** Cells are Markdown already. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // Hovers draw no gap between columns, so each cell ends in a wide space.
  const line = (cells: readonly string[]): string => `| ${cells.join('&emsp; | ')} |`;
  return [line(header), `|${':--|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

export function bullets(items: readonly (string | false | undefined)[]): string {
  return items.flatMap((item) => (item ? `- ${item}` : [])).join('\n');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** `url` is an http or https address that we built or checked; it cannot end the link early. */
export function link(label: string, url: string): string {
  return `[${label}](${url.replace(/[\s()<>\\]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
