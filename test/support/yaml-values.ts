// Config texts with what SnakeYAML makes of them. The quick tests hold us to these, and the judge's tests hold these to Storm.
import { exactText } from '../../server/src/syntax/scalars';

const GRAPH = `name: values
spouts: [{id: read, className: com.acme.OrderSpout}]
bolts: [{id: write, className: com.acme.WriteBolt}]
streams: [{from: read, to: write, grouping: {type: SHUFFLE}}]
`;

/** The entries follow one that is plain, so that each is parsed as a block of its own. */
export const withConfig = (entries: string) => `config:\n  first: ~\n  ${entries}\n${GRAPH}`;

/** A value as JSON text, with every digit of its numbers. */
export function exactJson(node): string {
  if (node.kind === 'list') return `[${node.items.map(exactJson).join(',')}]`;
  if (node.kind !== 'map') return node.kind === 'scalar' ? exactText(node) : 'unknown';
  const entries = [...node.entries].map(([key, { value }]) => `${JSON.stringify(key)}:${exactJson(value)}`);
  return `{${entries.sort().join(',')}}`;
}

/** Entries of a config that every Storm reads, and the value of `x` that they give. */
export const READ: Record<string, string> = {
  'x: "one,\n  two"': '"one, two"',
  'x: "one\n\n\ntwo: 2\n- three"': '"one\\n\\ntwo: 2 - three"',
  "x: 'it''s  \n# not a comment\n\tthere'": '"it\'s # not a comment there"',
  'x: "un\\\n  broken"': '"unbroken"',
  'x: "one\\\n\n  two"': '"one\\ntwo"',
  'x: ["one\n\n two", three\n  four,\n7"\n]': '["one\\ntwo","three four","7\\""]',
  "x: { size: 5', # it's short\nname: o'clock }": '{"name":"o\'clock","size":"5\'"}',
  'x: [-, ?a, {"b":1}, &empty, *empty]': '["-",{"a":null},{"b":1},null,null]',
  'x: a\tb\t# blanks': '"a\\tb"',
  '? x\n  :\n    - 1': '[1]',
  '? x\n  # why\n  :\n  - 1': '[1]',
  '? >-\n    x\n  : 2': '2',
  'name: &name x\n  *name: 3': '3',
  'x:\n  |\n    under its key': '"under its key\\n"',
  'x: >\n    a\n    b\n\n     c\n    d\n      \n': '"a b\\n\\n c\\nd\\n  \\n"',
  'x: |+\n    kept\n\n  # comment': '"kept\\n\\n"',
  'x: |1-\n    a\n   \tb': '" a\\n\\tb"',
  'x: [9007199254740993, -9_223_372_036_854_775_807]': '[9007199254740993,-9223372036854775807]',
  'x: [0x7FFFFFFFFFFFFFFF, 0777777777777777777777]': '[9223372036854775807,9223372036854775807]',
  'x: 59:59:59:59:59:59': '-588640257',
  'x: [1.0, 2., 1e3, -0.0, -0, 1e21, 1e-7]': '[1.0,2.0,1000.0,-0.0,0,1.0e+21,1.0e-7]',
  'x: [!!float 1, !!int "0x10", !!str 1.0, ! "2", !!bool yEs, !!bool maybe, !!null a]': '[1.0,16,"1.0",2,true,null,null]',
  'x: {!!str <<: !!str =}': '{"<<":"="}',
};

/** Entries that every Storm refuses, and the rule that says so. */
export const REFUSED: Record<string, string> = {
  'x: {a\n    : 1}': 'syntax-error',
  'x: {two\n    lines: 1}': 'syntax-error',
  'x:\n    : 1': 'syntax-error',
  'x: [:a]': 'syntax-error',
  'x: |#comment\n    a': 'syntax-error',
  'x: "a\\\tb"': 'syntax-error',
  'x: !!float many': 'syntax-error',
  'x: !!str [a]': 'syntax-error',
  'x: !<tag:acme.com,2024:price> 1': 'syntax-error',
  'x: a\n    \tb': 'tab-character',
  'x: {[a, b]: 1}': 'unserializable-config',
};

/** Whole files, with the value of `x` before Storm 2.2 and from it on. `null` is a refusal. */
export const FILES: Record<string, readonly [text: string, before: string | null, from: string | null]> = {
  'a block scalar that ends the file': [`${GRAPH}config:\n  x: |\n    a\n`, '"a\\n"', '"a"'],
  'a block scalar with no last line break': [`${GRAPH}config:\n  x: |\n    a`, '"a"', '"a"'],
  'a quote that only seems closed at the end': [`${GRAPH}config:\n  x: "a\\"`, null, null],
  'an indented file with a line that is not': [withConfig('x: "a@b"').replace(/^/gm, '  ').replace('@', '\n'), '"a b"', '"a b"'],
  'a key that starts with a non-breaking space': [`config:\n  \u00a0a:\n    x: 1\n  x: 2\n${GRAPH}`, '2', '2'],
  'a file whose name is a block scalar': [withConfig('x: 1').replace('name: values', 'name:\n  >-\n  values'), '1', '1'],
  'a tag on the whole file': [`--- !topology\n${withConfig('x: 1')}`, '1', '1'],
  'a wrong tag on a value that is replaced': [withConfig('x: !!int many\n  x: 1'), null, '1'],
  'an integer past a long': [withConfig('x: 9223372036854775808'), null, '9223372036854775808'],
  'numbers that only one SnakeYAML knows': [withConfig('x: [08, .5_0]'), '[8.0,".5_0"]', '["08",0.5]'],
};
