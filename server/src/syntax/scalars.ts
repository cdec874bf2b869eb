/** How SnakeYAML (YAML 1.1) reads a scalar. Neither mode of the `yaml` package matches it. */
export interface ScalarValue {
  readonly type: 'string' | 'integer' | 'float' | 'boolean' | 'null' | 'timestamp';
  readonly value: string | number | boolean | null;
}

const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(?:~|null|Null|NULL|)$/;
const INTEGER = /^[-+]?(?:0b_*[01][01_]*|0_*[0-7][0-7_]*|0|[1-9][\d_]*(?::[0-5]?\d)*|0x_*[\da-fA-F][\da-fA-F_]*)$/;
const FLOAT =
  /^(?:[-+]?(?:\d[\d_]*\.[\d_]*(?:[eE][-+]?\d+)?|\d[\d_]*[eE][-+]?\d+|\.[\d_]+(?:[eE][-+]?\d+)?|\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|\.(?:inf|Inf|INF))|\.(?:nan|NaN|NAN))$/;
const TIMESTAMP =
  /^(?:\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;

export const JAVA_INT_MAX = 2 ** 31 - 1;

/** An unquoted scalar where any type may stand: config values and arguments. */
export function resolvePlain(text: string, isOldParser = false): ScalarValue {
  const first = text.charAt(0);
  if (first >= '+' && first <= '9') {
    if (INTEGER.test(text)) return { type: 'integer', value: parseInteger(text) ?? NaN };
    // SnakeYAML 1.11 takes digits that are not octal, such as 08, for a float.
    if (FLOAT.test(text) || (isOldParser && /^[-+]?\d[\d_]*$/.test(text)))
      return { type: 'float', value: parseFloatingPoint(text) };
    if (TIMESTAMP.test(text)) return { type: 'timestamp', value: text };
  } else if (text.length <= 5 && 'nN~yYtTfFoO'.includes(first)) {
    if (NULL.test(text)) return { type: 'null', value: null };
    if (TRUE.test(text) || FALSE.test(text)) return { type: 'boolean', value: TRUE.test(text) };
  }
  return { type: 'string', value: text };
}

/** Text in an int field, which SnakeYAML converts whether it is quoted or not. */
export function parseInteger(text: string): number | undefined {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  const [, sign, digits = ''] = /^([-+]?)(.*)$/s.exec(text.replaceAll('_', '')) ?? [];
  let value: number;
  if (/^(?:0b[01]+|0x[\da-fA-F]+)$/.test(digits)) value = Number(digits);
  else if (/^0[0-7]*$/.test(digits)) value = parseInt(digits, 8);
  else if (/^[1-9]\d*(?::\d+)*$/.test(digits)) value = baseSixty(digits);
  else return undefined;
  return sign === '-' ? 0 - value : value;
}

/** Text in a boolean field. */
export function parseBoolean(text: string): boolean | undefined {
  const word = text.toLowerCase().replace(/\n$/, '');
  return TRUE.test(word) || FALSE.test(word) ? TRUE.test(word) : undefined;
}

function parseFloatingPoint(text: string): number {
  const digits = text.replace(/^[-+]|_/g, '');
  const value = /inf/i.test(digits) ? Infinity : baseSixty(digits);
  return text.startsWith('-') ? -value : value;
}

function baseSixty(digits: string): number {
  return digits.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

/** A value as JSON text, as Java holds it: a long keeps every digit and a double its point, which a JavaScript number does not. */
export function exactText({ type, value, text }: ScalarValue & { readonly text: string }): string {
  if (typeof value !== 'number') return JSON.stringify(value);
  if (type === 'float') return /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
  const digits = text.replace(/^\+|_/g, '');
  return /^-?[1-9]\d*$/.test(digits) ? digits : String(value);
}
