import type { MemberName } from '../model/classes';
import { checksOfCast, checksOfGetter, LOOKUP, type ConfigRead } from '../model/config-reads';
import type { ConstantPool } from './constant-pool';

const [LDC, LDC_W, INVOKE_VIRTUAL, INVOKE_STATIC, INVOKE_INTERFACE, CHECKCAST] = [0x12, 0x13, 0xb6, 0xb8, 0xb9, 0xc0];

/** Words with dots between them, as nearly all keys are, and few other strings. */
const DOTTED_KEY = /^[a-z_][\w-]*(?:\.[\w-]+)+$/;

/** The length of each instruction that may push a default between a key and the call that takes both. */
function lengthOfPush(opcode: number): number | undefined {
  if ((opcode >= 0x01 && opcode <= 0x0f) || (opcode >= 0x1a && opcode <= 0x2d)) return 1;
  if (opcode === 0x10 || opcode === LDC || (opcode >= 0x15 && opcode <= 0x19)) return 2;
  return [0x11, LDC_W, 0x14, 0xb2, 0xb4].includes(opcode) ? 3 : undefined;
}

/**
 * The dotted keys that a method's code looks up in a map. The code may branch, so it is searched for the pattern and
 * not followed: a key is pushed, perhaps a default too, and a getter is called.
 */
export function configReadsIn(code: Uint8Array, pool: ConstantPool): ConfigRead[] {
  const u2 = (at: number): number => ((code[at] ?? 0) << 8) | (code[at + 1] ?? 0);
  const callAt = (at: number): MemberName | undefined =>
    [INVOKE_VIRTUAL, INVOKE_STATIC, INVOKE_INTERFACE].includes(code[at] ?? 0) ? pool.member(u2(at + 1)) : undefined;
  const readAt = (start: number): ConfigRead | undefined => {
    const key = pool.string(code[start] === LDC ? (code[start + 1] ?? 0) : u2(start + 1));
    if (key === undefined || !DOTTED_KEY.test(key)) return undefined;
    let at = start;
    for (let length; (length = callAt(at)?.name === 'valueOf' ? 3 : lengthOfPush(code[at] ?? 0));) at += length;
    const call = callAt(at);
    if (!call) return undefined;
    if (code[at] === INVOKE_STATIC)
      return call.parameters[0] === 'java.util.Map' && /^(?:get|load)/.test(call.name)
        ? { key, checks: checksOfGetter(call.name) }
        : undefined;
    if (!LOOKUP.test(call.name) || !/(?:Map|Config)$/.test(call.owner)) return undefined;
    at += code[at] === INVOKE_INTERFACE ? 5 : 3;
    const cast = code[at] === CHECKCAST ? pool.className(u2(at + 1)).replace(/.*\./, '') : undefined;
    return { key, checks: cast === undefined ? checksOfGetter(callAt(at)?.name ?? '') : checksOfCast(cast) };
  };
  const reads: ConfigRead[] = [];
  for (const [at, opcode] of code.entries()) {
    try {
      const read = opcode === LDC || opcode === LDC_W ? readAt(at) : undefined;
      if (read) reads.push(read);
    } catch {
      // The byte was an operand that only looks like an instruction.
    }
  }
  return reads;
}
