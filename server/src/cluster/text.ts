const MASK = '****';
const MAX_LENGTH = 1000;
const SECRET_WORD = 'passw(?:or)?d|passphrase|pwd|secret|token|credential|jaas|(?:api|access|account|private)[._-]?key|signature';
const SECRET_NAME = new RegExp(`${SECRET_WORD}|auth\\.payload|(?:^|[._-])pass$`, 'i');

// The first group of each stays. Storm cuts errors at 200 characters, so a closing quote or @ may be missing.
const SECRET_TEXT = [
  /(-----BEGIN [A-Z ]*PRIVATE KEY-----)[^]*/g,
  /(\b(?:authorization|cookie)["']?\s*[=:]\s*)[^\n]+/gi,
  new RegExp(
    `((?:(?:${SECRET_WORD})[\\w.-]*(?<!\\.(?:java|scala|clj|kt)|Exception|Error)|\\b(?:pass|sig))["']?\\s*[=:]\\s*)(?:"[^"]*"?|'[^']*'?|[^\\s&]+)`,
    'gi',
  ),
  /(--?(?:password|secret|token)\s+)\S+/gi,
  /(:\/\/[^\s/:@]*:)(?:\S+(?=@)|(?!\d+(?:\W|$))[^\s/]+$)/g,
  /(:thin:[^\s/@]+\/)[^\s@]+/g,
  /(\b(?:Bearer|Basic|Negotiate) )[\w.~+/=-]{8,}/g,
  /()\b(?:eyJ[\w-]{8,}[\w.-]*|A[KS]IA[A-Z\d]{16})/g,
  /()\b(?=[A-Za-z_-]*\d[A-Za-z_-]*\d[A-Za-z_-]*\d)(?=[\w-]*[A-Za-z\d]{20})[\w-]{32,}/g,
];

/** Drops what a terminal would obey or what would reorder the text around it. */
export function plainText(text: string): string {
  return text.slice(0, MAX_LENGTH).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '');
}

export function plainLine(text: string): string {
  return plainText(text).replace(/[\n\t]/g, ' ');
}

/** The values of a configuration's secret-looking keys, at any depth, the longest first. */
export function secretsIn(config: unknown): string[] {
  const found: string[] = [];
  const visit = (value: unknown, isSecret: boolean, depth: number): void => {
    if (typeof value === 'string') {
      if (isSecret && value.length >= 4) found.push(value);
    } else if (typeof value === 'object' && value !== null && depth < 8) {
      for (const [key, member] of Object.entries(value)) visit(member, isSecret || SECRET_NAME.test(key), depth + 1);
    }
  };
  visit(config, false, 0);
  return found.sort((a, b) => b.length - a.length);
}

export function maskSecrets(text: string, knownSecrets: readonly string[] = []): string {
  const withoutKnown = knownSecrets.reduce(maskKnown, plainText(text));
  return SECRET_TEXT.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), withoutKnown);
}

/** Masks the secret, and its start where the text was cut in the middle of it. */
function maskKnown(text: string, secret: string): string {
  const masked = text.replaceAll(secret, MASK);
  for (let length = Math.min(secret.length, masked.length); length >= 4; length--) {
    if (masked.endsWith(secret.slice(0, length))) return masked.slice(0, -length) + MASK;
  }
  return masked;
}
