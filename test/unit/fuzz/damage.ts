import * as fc from 'fast-check';

export const RUNS = Number(process.env.RUNS ?? 1);

const SPLINTERS = [
  ...'"\'[]{}:,-#&*!|>?%@\\$ \t\n\r\0é\ud83d',
  '${',
  '${n}',
  '{{',
  '\n---\n',
  '- ',
  ': ',
  '<<: ',
  '&a ',
  '*a',
  '!!int ',
  '🚀',
  '\uFEFF',
  '0',
  '-1',
  '99999999999',
  '__proto__',
  'constructor',
  '~',
];

export const damage = fc.array(
  fc.record({
    at: fc.nat(9999),
    cut: fc.constantFrom(0, 0, 1, 3, 12, 9999),
    insert: fc.constantFrom('', ...SPLINTERS),
  }),
  { minLength: 1, maxLength: 4 },
);

export const damaged = (text, cuts) =>
  cuts.reduce((sofar, { at, cut, insert }) => {
    const offset = (at * 7919) % (sofar.length + 1);
    return sofar.slice(0, offset) + insert + sofar.slice(offset + cut);
  }, text);

/** What shows in a text when the code has met a value that it did not expect. */
export const LEAKED = /\bundefined\b|NaN|\bInfinity|\[object|Cannot read|is not (a function|iterable)|Invalid array|call stack/;

export const dataDamage = fc.array(
  fc.record({
    at: fc.nat(99_999),
    value: fc.constantFrom(undefined, null, 0, 0, 0, -1, 0.5, 1, 1e12, '', '0', 'x', true, [], {}),
  }),
  { minLength: 1, maxLength: 3 },
);

/** A copy of some JSON data in which a few members have other values. */
export function damagedData(data, changes) {
  const copy = structuredClone(data);
  const members = [];
  JSON.stringify(copy, function (key, value) {
    if (key !== '') members.push([this, key]);
    return value;
  });
  for (const { at, value } of changes) {
    const [owner, key] = members[(at * 7919) % members.length];
    owner[key] = structuredClone(value);
  }
  return copy;
}
