import { looksSecret, MAY_TELL } from './secret-names';

// Storm cuts errors at 200 characters, so a closing quote or @ may be missing.
// Each pattern starts at a fixed word or at the start of a run, which keeps it linear.

export type Stretch = readonly [start: number, end: number];

/** Each shape has one of these, or a part of a secret's name. */
const MAY_HAVE_SHAPE =
  /@|:\/\/[^/:]*:(?!\d+(?:\/|$))|:thin:|:oci|:kprb:|hook|Basic|Negotiate|Splunk|SSWS|-u|code=|identified|IDENTIFIED|eyJ|A[KS]IA|AIza|gh._|_pat_|glpat-|xox|k_|[\w-]{32}/;

/** The group is the secret, and ends the match. */
const SHAPES = [
  /-----BEGIN [A-Z\d ]{0,40}PRIVATE KEY(?: BLOCK)?-----([^]*?(?=-----END|$))/g,
  // A password in a URL may hold anything. What follows a port is a path or a query, which may have an @ of its own.
  /:\/\/[^\s/:[]*:(?!\d+(?:[\s,;?]|\/[^\s@:?;]*[?;]|\/@))((?:(?!:\/\/)\S)+(?=@)|(?!\d+\b)(?:(?:(?!:\/\/)[^\n@])+(?=@)|[^\s/$_{]+$))/g,
  // A token in place of the user. In these schemes, what stands there is a container or an account.
  /(?<!abfss?|wasbs?|ssh|ftp|akka\.tcp):\/\/([^\s/:@?;]+(?=(?::|:x-oauth-basic)?@))/g,
  /(?<![^\s"'=,(])(?!mailto:|jdbc:)[\w.-]+:(?!\/\/)([^\s@"'=,(]+(?=@(?!sha256)\w))/g,
  /:(?:thin|oci8?|kprb):[^\s/@:]+\/("[^"]*"|[^\s@]+)/gi,
  /(?:hooks\.slack\.com\/\w+|\/webhook(?:s|b2)?(?=\/[\w@/-]{24}))\/(\S+)/g,
  /[?&]code=([^\s&]{16,})/g,
  /\b[Bb]earer +([\w.~+/=${}-]+)/g,
  /\b(?:Basic|Negotiate) +(?![A-Z]?[a-z]+\b(?![=+/]))([\w.~+/=${}-]{8,})/g,
  /^(?:Basic|[Tt]oken|ApiKey|Splunk|SSWS|OAuth) +(?![A-Z]?[a-z]+$)(\S+)$/g,
  /(?<!\S)(?:-u|--user)[ =][^\s:]+:(\S+)/g,
  /\b(?:identified by|password) +('[^']*'?|"[^"]*"?)/gi,
  /\b(eyJ[\w-]{8,}[\w.-]*|A[KS]IA[A-Z\d]{16}|(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_(?:live|test)_|AIza)[\w-]{10,})/g,
];

/** The group is a name, and its value follows the match. */
const NAMINGS = [
  /(?<![\w.-])([\w.-]+)(?:\\*["']|&quot;|%22)?\]?\s*(?:=>?|:(?!\/\/)|%3[AD])\s*/gi,
  /(?<!\S)--?([a-z][\w.-]*) +(?!-)/gi,
  /<([\w.-]+)>(?!\s*<\/)/g,
  /\b(?:name|key)\\*["']?\s*[:=>]\s*\\*["']?([\w.-]+)(?:\\*["']|<\/name>)?[\s,]*(?:\\*["']|<)?value\\*["']?\s*[:=>]\s*/g,
];

const VALUE = /\\+"[^]*?(?:\\"|$)|"(?:[^"\\]|\\[^])*"?|'[^']*'?|[[{][^]*|[^\s&]+/y;
const REST_OF_LINE = /[^\n]+/y;
const PORT = /\d{2,5}(?![^\s/,;"'])/y;

/** Where a text holds secrets by their shape, in order of their starts. They may overlap. */
export function secretStretchesIn(text: string): Stretch[] {
  if (text.length < 5 || !(MAY_TELL.test(text) || MAY_HAVE_SHAPE.test(text))) return [];
  const found = [...NAMINGS.flatMap((naming) => namedValues(text, naming)), ...randomWords(text)];
  for (const shape of SHAPES)
    for (let match; (match = shape.exec(text));) found.push([shape.lastIndex - (match[1] ?? '').length, shape.lastIndex]);
  return found.filter(([start, end]) => /[^\s"'\\;,{}[\]]/.test(text.slice(start, end))).sort(([a], [b]) => a - b);
}

export function holdsSecret(text: string): boolean {
  return secretStretchesIn(text).length > 0;
}

/** The secrets in a text, without their quotes. */
export function secretPartsOf(text: string): string[] {
  return secretStretchesIn(text).map((stretch) => text.slice(...stretch).replace(/^\\{0,8}["']|\\{0,8}["']$/g, ''));
}

/** `stretches` are in order of their starts. */
export function masked(text: string, stretches: readonly Stretch[], mask: string): string {
  let result = '';
  let from = 0;
  for (const [start, end] of stretches) {
    if (start > from || !result) result += text.slice(from, start) + mask;
    from = Math.max(from, end);
  }
  return result + text.slice(from);
}

function namedValues(text: string, naming: RegExp): Stretch[] {
  const found: Stretch[] = [];
  const endOf = (pattern: RegExp, start: number): number | undefined => {
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : undefined;
  };
  for (let match; (match = naming.exec(text));) {
    const [lead, name = ''] = match;
    const start = naming.lastIndex;
    if (!looksSecret(name) || /^key:/i.test(lead)) continue;
    const isHost = lead === `${name}:` && !/pass|pw|pin/i.test(name) && endOf(PORT, start) !== undefined;
    const isHeader = /authorization$|cookie$/i.test(name) && !/["'\\]/.test(text.charAt(start));
    const end = isHost ? undefined : endOf(isHeader || lead.startsWith('<') ? REST_OF_LINE : VALUE, start);
    if (end !== undefined) found.push([start, (naming.lastIndex = end)]);
  }
  return found;
}

/** Long runs of letters and digits, as generated keys are. The parts of a UUID are too short. */
function randomWords(text: string): Stretch[] {
  return [...text.matchAll(/[\w-]{32,}/g)]
    .filter(([word]) => /[A-Za-z\d]{20}/.test(word) && word.replace(/\D/g, '').length >= 3)
    .map(({ index, 0: word }) => [index, index + word.length]);
}
