import type { MemberName } from '../model/classes';

/** Big-endian numbers, read in turn. */
export class Bytes {
  at = 0;

  constructor(readonly data: Uint8Array) {}

  u1(): number {
    const byte = this.data[this.at++];
    if (byte === undefined) throw new Error('it is cut short');
    return byte;
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  u4(): number {
    return this.u2() * 0x10000 + this.u2();
  }

  take(length: number): Uint8Array {
    if (this.at + length > this.data.length) throw new Error('it is cut short');
    return this.data.subarray(this.at, (this.at += length));
  }

  /** A count, then that many items. */
  list<T>(item: () => T): T[] {
    return Array.from({ length: this.u2() }, item);
  }
}

const [UTF8, LONG, DOUBLE, CLASS, STRING] = [1, 5, 6, 7, 8];

/** The length of each kind of constant, by its tag. */
const LENGTHS = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export class ConstantPool {
  private readonly constants: { readonly tag: number; readonly data: Uint8Array }[] = [];

  constructor(bytes: Bytes) {
    for (let index = 1, count = bytes.u2(); index < count; index++) {
      const tag = bytes.u1();
      if (tag !== UTF8 && !LENGTHS[tag]) throw new Error(`it has a constant of the unknown kind ${tag}`);
      this.constants[index] = { tag, data: bytes.take(LENGTHS[tag] || bytes.u2()) };
      if (tag === LONG || tag === DOUBLE) index++;
    }
  }

  /** Java's "modified UTF-8" encodes each UTF-16 unit by itself, so TextDecoder would garble emoji. */
  text(index: number): string {
    const bytes = this.bytesAt(index);
    let text = '';
    while (bytes.at < bytes.data.length) {
      let unit = bytes.u1();
      if (unit >= 0xe0) unit = ((unit & 0xf) << 12) | ((bytes.u1() & 0x3f) << 6) | (bytes.u1() & 0x3f);
      else if (unit >= 0x80) unit = ((unit & 0x1f) << 6) | (bytes.u1() & 0x3f);
      text += String.fromCharCode(unit);
    }
    return text;
  }

  className(index: number): string {
    return this.text(this.bytesAt(index).u2()).replaceAll('/', '.');
  }

  classNames(): string[] {
    return this.constants.flatMap(({ tag }, index) => (tag === CLASS ? this.className(index) : []));
  }

  /** Nothing for a constant of another kind. */
  string(index: number): string | undefined {
    return this.constants[index]?.tag === STRING ? this.text(this.bytesAt(index).u2()) : undefined;
  }

  member(index: number): MemberName {
    return { owner: this.className(this.bytesAt(index).u2()), ...this.callSite(index) };
  }

  /** The name and types of a member, or of an invokedynamic call, which has no owner. */
  callSite(index: number): Omit<MemberName, 'owner'> {
    const nameAndType = this.bytesAt(this.bytesAt(index).u4() & 0xffff);
    const name = this.text(nameAndType.u2());
    const types = typesIn(this.text(nameAndType.u2()));
    return { name, parameters: types.slice(0, -1), returns: types.at(-1) ?? 'void' };
  }

  private bytesAt(index: number): Bytes {
    const constant = this.constants[index];
    if (!constant) throw new Error(`it has no constant ${index}`);
    return new Bytes(constant.data);
  }
}

const PRIMITIVES: Readonly<Record<string, string>> = {
  B: 'byte',
  C: 'char',
  D: 'double',
  F: 'float',
  I: 'int',
  J: 'long',
  S: 'short',
  V: 'void',
  Z: 'boolean',
};

/** The types in a descriptor: `(I[Ljava/lang/String;)V` gives int, java.lang.String[] and void. */
export function typesIn(descriptor: string): string[] {
  return Array.from(
    descriptor.matchAll(/(\[*)(?:L([^;]+);|([A-Z]))/g),
    ([, brackets = '', name, letter = '']) => (name?.replaceAll('/', '.') ?? PRIMITIVES[letter]) + '[]'.repeat(brackets.length),
  );
}

/** The local variable that holds each parameter. */
export function slotsOf(parameters: readonly string[], hasReceiver: boolean): number[] {
  let next = Number(hasReceiver);
  return parameters.map((type) => {
    const slot = next;
    next += type === 'long' || type === 'double' ? 2 : 1;
    return slot;
  });
}
