import { bindingsOf } from '../../java/bindings';
import { unboxed } from '../../java/coercion';
import { signatureOf } from '../../java/describe';
import { exactInteger } from '../../syntax/scalars';
import type { Rule } from '../rule';

const duration = (args: string): string =>
  `components:\n  - id: "length"\n    className: "org.apache.storm.topology.base.BaseWindowedBolt$Duration"\n    constructorArgs: ${args}`;
const bolt = 'constructorArgs: [ref: "length"]';

const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16, int: 32, long: 64 };

export const truncatedNumber: Rule = {
  name: 'truncated-number',
  severity: 'warning',
  summary: 'A number does not fit its parameter, and Flux passes another.',
  why: 'Flux casts any number to the type of the parameter without a word. A fraction is dropped, and a whole number that is too large wraps round.',
  bad: { bolt, top: duration('[1.5, SECONDS]') },
  good: { bolt, top: duration('[1500, MILLISECONDS]') },
  *flux(flux, analysis) {
    for (const [{ verdict, chosen, args }] of bindingsOf(flux, analysis)) {
      const [method, another] = chosen;
      if (verdict !== 'binds' || !method || another) continue;
      for (const [index, { scalar }] of args.entries()) {
        const type = unboxed(method.parameters[index] ?? '');
        const bits = BITS[type];
        if (bits === undefined || typeof scalar?.value !== 'number') continue;
        const exact = exactInteger(scalar);
        const limit = 2 ** (bits - 1);
        const isInRange =
          exact === undefined ? scalar.value >= -limit && scalar.value < limit : exact === BigInt.asIntN(bits, exact);
        if (isInRange && Number.isInteger(scalar.value)) continue;
        const effect = isInRange
          ? `so Flux passes ${Math.trunc(scalar.value)}`
          : 'which cannot hold it, so Flux passes another number';
        yield { at: scalar.span, message: `${signatureOf(method)} takes this as ${type}, ${effect}.` };
      }
    }
  },
};
