import type { Instruction } from '../model/classes';
import { Bytes, type ConstantPool } from './constant-pool';

/** A method's instructions, or nothing if it has one that we do not follow: any branch, throw or lock. */
export function decode(code: Uint8Array, pool: ConstantPool): Instruction[] | undefined {
  const bytes = new Bytes(code);
  const instructions: Instruction[] = [];
  try {
    while (bytes.at < code.length) {
      const instruction = next(bytes, pool);
      if (!instruction) return undefined;
      if (instruction !== 'nothing') instructions.push(instruction);
    }
  } catch {
    // Damaged code is as unreadable as code that branches.
    return undefined;
  }
  return instructions;
}

const opaque = (takes: number, gives: boolean): Instruction => ({ op: 'opaque', takes, gives });

const WITH_MEMBER = { 0xb2: 'getstatic', 0xb3: 'putstatic', 0xb6: 'virtual', 0xb7: 'special', 0xb8: 'static' } as const;

function next(bytes: Bytes, pool: ConstantPool): Instruction | 'nothing' | undefined {
  const opcode = bytes.u1();
  const within = (first: number, last: number): boolean => first <= opcode && opcode <= last;
  if (within(0x02, 0x08)) return { op: 'constant', value: opcode - 0x03 }; // iconst
  if (within(0x01, 0x0f)) return { op: 'constant' }; // null, long, float, double
  if (within(0x15, 0x19)) return { op: 'load', slot: bytes.u1() };
  if (within(0x1a, 0x2d)) return { op: 'load', slot: (opcode - 0x1a) % 4 };
  if (within(0x36, 0x3a)) return { op: 'store', slot: bytes.u1() };
  if (within(0x3b, 0x4e)) return { op: 'store', slot: (opcode - 0x3b) % 4 };
  if (within(0x4f, 0x56)) return { op: 'arraystore' };
  if (within(0x60, 0x73) || within(0x78, 0x83)) return opaque(2, true); // arithmetic
  if (within(0x74, 0x77) || within(0x85, 0x93)) return opaque(1, true); // negation, conversion
  if (within(0xac, 0xb1)) return { op: 'return' };
  if (opcode in WITH_MEMBER) return { op: WITH_MEMBER[opcode as keyof typeof WITH_MEMBER], member: pool.member(bytes.u2()) };
  const skipping = <T>(operands: number, result: T): T => (bytes.take(operands), result);
  switch (opcode) {
    case 0x10: // bipush
      return { op: 'constant', value: (bytes.u1() << 24) >> 24 };
    case 0x11: // sipush
      return { op: 'constant', value: (bytes.u2() << 16) >> 16 };
    case 0x12: // ldc
      return { op: 'constant', value: pool.string(bytes.u1()) };
    case 0x13: // ldc_w
    case 0x14: // ldc2_w
      return { op: 'constant', value: pool.string(bytes.u2()) };
    case 0x32: // aaload
      return opaque(2, true);
    case 0x57:
      return { op: 'pop' };
    case 0x59:
      return { op: 'dup' };
    case 0xb4: // getfield
      return skipping(2, opaque(1, true));
    case 0xb5: // putfield
      return skipping(2, opaque(2, false));
    case 0xb9: // invokeinterface
      return { op: 'virtual', member: pool.member(bytes.u4() >>> 16) };
    case 0xba: {
      const { parameters, returns } = pool.callSite(bytes.u4() >>> 16); // invokedynamic
      return opaque(parameters.length, returns !== 'void');
    }
    case 0xbb:
      return { op: 'new', type: pool.className(bytes.u2()) };
    case 0xbc: // newarray, of primitives
      return skipping(1, opaque(1, true));
    case 0xbd:
      return skipping(2, { op: 'newarray' });
    case 0xc0: // checkcast
      return skipping(2, 'nothing');
    default:
      return undefined;
  }
}
