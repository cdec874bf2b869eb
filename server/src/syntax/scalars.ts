export type Literal = string | number | boolean;

/** How SnakeYAML (YAML 1.1) reads a scalar. Neither mode of the `yaml` package matches it. */
export interface ScalarValue {
  readonly type: 'string' | 'integer' | 'float' | 'boolean' | 'null' | 'timestamp';
  readonly value: string | number | boolean | null;
}

type WrittenScalar = ScalarValue & { readonly text: string };

const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(?:~|null|Null|NULL|)$/;
const INTEGER = /^[-+]?(?:0b_*[01][01_]*|0_*[0-7][0-7_]*|0|[1-9][\d_]*(?::[0-5]?\d)*|0x_*[\da-fA-F][\da-fA-F_]*)$/;
const FLOAT =
  /^(?:[-+]?(?:\d[\d_]*\.[\d_]*(?:[eE][-+]?\d+)?|\d[\d_]*[eE][-+]?\d+|\.[\d_]+(?:[eE][-+]?\d+)?|\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|\.(?:inf|Inf|INF))|\.(?:nan|NaN|NAN))$/;
/** SnakeYAML 1.11 takes digits that are not octal, such as 08, for a float, and `.5_0` for text. */
const OLD_FLOAT =
  /^(?:[-+]?(?:(?:\.\d+|[\d_]+(?:\.[\d_]*)?)(?:[eE][-+]?\d+)?|\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|\.(?:inf|Inf|INF))|\.(?:nan|NaN|NAN))$/;
const TIMESTAMP =
  /^(?:\d{4}-\d\d-\d\d|\d{4}-\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;

export const JAVA_INT_MAX = 2 ** 31 - 1;

/** An unquoted scalar where any type may stand: config values and arguments. */
export function resolvePlain(text: string, isOldParser = false): ScalarValue {
  const first = text.charAt(0);
  if (first >= '+' && first <= '9') {
    if (INTEGER.test(text)) return { type: 'integer', value: parseInteger(text) ?? NaN };
    if ((isOldParser ? OLD_FLOAT : FLOAT).test(text)) return { type: 'float', value: parseFloatingPoint(text) };
    if (TIMESTAMP.test(text)) return { type: 'timestamp', value: text };
  } else if (text.length <= 5 && 'nN~yYtTfFoO'.includes(first)) {
    if (NULL.test(text)) return { type: 'null', value: null };
    if (TRUE.test(text) || FALSE.test(text)) return { type: 'boolean', value: TRUE.test(text) };
  }
  return { type: 'string', value: text };
}

/** A scalar under a tag such as `!!float`. Nothing if the text does not convert, or the tag is for some other type. */
export function resolveTagged(text: string, tag: string): ScalarValue | undefined {
  const unlessNaN = (type: ScalarValue['type'], value = NaN): ScalarValue | undefined =>
    Number.isNaN(value) ? undefined : { type, value };
  if (tag === 'str') return { type: 'string', value: text };
  if (tag === 'int') return unlessNaN('integer', parseInteger(text));
  if (tag === 'float') return /\d/.test(text) || FLOAT.test(text) ? unlessNaN('float', parseFloatingPoint(text)) : undefined;
  if (tag === 'timestamp') return { type: 'timestamp', value: text };
  if (tag !== 'bool' && tag !== 'null') return undefined;
  // SnakeYAML looks the word up in a map, so one that it does not know is null.
  const value = tag === 'bool' && !text.includes('\n') ? parseBoolean(text) : undefined;
  return value === undefined ? { type: 'null', value: null } : { type: 'boolean', value };
}

/** Text in an int field, which SnakeYAML converts whether it is quoted or not. */
export function parseInteger(text: string): number | undefined {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  const value = parseBigInteger(text);
  return value === undefined ? undefined : Number(value);
}

function parseBigInteger(text: string): bigint | undefined {
  const [, sign, digits = ''] = /^([-+]?)(.*)$/s.exec(text.replaceAll('_', '')) ?? [];
  let value: bigint;
  if (/^(?:0b[01]+|0x[\da-fA-F]+|[1-9]\d*)$/.test(digits)) value = BigInt(digits);
  else if (/^0[0-7]*$/.test(digits)) value = BigInt(`0o${digits}`);
  // SnakeYAML adds up base 60 in an int, which wraps round.
  else if (/^[1-9]\d*(?::\d+)+$/.test(digits))
    value = digits.split(':').reduce((total, part) => BigInt.asIntN(32, total * 60n + BigInt(part)), 0n);
  else return undefined;
  return sign === '-' ? -value : value;
}

/** An integer with all its digits. Its `value` is rounded beyond 2^53. */
export function exactInteger({ type, text }: WrittenScalar): bigint | undefined {
  return type === 'integer' ? parseBigInteger(text) : undefined;
}

/** Text in a boolean field. */
export function parseBoolean(text: string): boolean | undefined {
  const word = text.toLowerCase().replace(/\n$/, '');
  return TRUE.test(word) || FALSE.test(word) ? TRUE.test(word) : undefined;
}

function parseFloatingPoint(text: string): number {
  const digits = text.replace(/^[-+]|_/g, '');
  const value = /^\.inf$/i.test(digits) ? Infinity : digits.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return text.startsWith('-') ? -value : value;
}

/** A value as JSON text, as Java holds it: a long keeps every digit and a double its point, which a JavaScript number does not. */
export function exactText(scalar: WrittenScalar): string {
  const { type, value } = scalar;
  if (typeof value !== 'number') return JSON.stringify(value);
  if (type !== 'float') return String(exactInteger(scalar) ?? value);
  return Object.is(value, -0) ? '-0.0' : String(value).replace(/^-?\d+(?=e|$)/, '$&.0');
}

/** Every character beyond ASCII passes, as most are letters to Java, and Unicode classes take milliseconds to compile. */
export function isJavaName(text: string): boolean {
  return /^(?!\d)[\w$\u00aa-\uffff]+(?:\.(?!\d)[\w$\u00aa-\uffff]+)*$/.test(text);
}
