// Topologies typed through the protocol, into a model of VS Code's list of suggestions that answers late at random.
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { startEditor } from '../support/editor';

const RUNS = Number(process.env.RUNS ?? 4);

/** VS Code matches loosely: in any case, and with letters skipped. */
function matches({ label, filterText = label, textEdit }, line) {
  const typed = line.slice(textEdit.range.start.character).trimStart().toLowerCase();
  let at = 0;
  return [...typed].every((letter) => (at = filterText.toLowerCase().indexOf(letter, at) + 1) > 0);
}

describe('typing', () => {
  let editor;
  let files = 0;
  before(async () => {
    const properties = { 'p.properties': 'n=1\nnum=2\n', '.storm-flux.yaml': 'filter: p.properties' };
    editor = await startEditor(properties, { interactive: true });
  });
  after(() => editor.stop());

  /** The reply at the end of some text, as if its last character had just been typed. */
  async function ask(name, text, context?) {
    const lines = text.split('\n');
    const position = { line: lines.length - 1, character: lines.at(-1).length };
    await editor.open(name, text);
    return editor.request('textDocument/completion', { textDocument: { uri: editor.uriOf(name) }, position, context });
  }

  /** What the open list shows after a line is typed below some text. `isLate` says which keys outrun the server. */
  async function listAfter(
    above,
    line,
    { name = `${files++}.yaml`, isLate = (column: number) => column < line.length - 4 } = {},
  ) {
    await editor.open(name, above);
    let list = [];
    for (let column = 1; column <= line.length; column++) {
      const typed = line.slice(0, column);
      const key = typed.at(-1);
      list = list.filter((item) => matches(item, typed));
      const isTrigger = '{"./-'.includes(key);
      if (isLate(column) || !(isTrigger || (list.length === 0 && /\w/.test(key)))) continue;
      const reply = await ask(name, above + typed, isTrigger ? { triggerKind: 2, triggerCharacter: key } : { triggerKind: 1 });
      list = reply?.length > 0 ? reply.filter((item) => matches(item, typed)) : [];
      if (!isTrigger && !(reply?.length > 0)) return ['the words of the open files'];
    }
    return list.map(({ label }) => label);
  }

  const SPOUT = 'spouts:\n  - id: source\n    className: org.apache.storm.testing.TestWordSpout\n';
  const withBolts = (...ids) => `${SPOUT}bolts:\n${ids.map((id) => `  - { id: ${id}, className: a.B }\n`).join('')}`;

  it('leaves no list open at the end of a line', async function () {
    this.timeout(5000 * RUNS);
    const ids = fc.shuffledSubarray(['split', 'splitter', 'sentence-split', 's', 'store', 'Test', 'ref'], { minLength: 3 });
    const lateness = fc.array(fc.boolean(), { minLength: 7, maxLength: 7 });
    const property = fc.asyncProperty(ids, lateness, fc.constantFrom('', '"'), async ([a, b, ...rest], late, quote) => {
      const text = `${withBolts(...rest)}  - id: ${a}\n    parallelism: \${n}\n  - id: ${b}\nstreams:\n  - from: ${quote}${a}${quote}\n    to: ${quote}${b}${quote}\n    grouping:\n      type: ALL`;
      const name = `${files++}.${quote ? 'flux' : 'yaml'}`;
      for (const { 0: line, index } of text.matchAll(/^ *(?:- )?(?:id|parallelism|from|to|type): .*/gm)) {
        const start = line.indexOf(':');
        const isLate = (column) => column <= start || late[column % late.length];
        assert.deepEqual(await listAfter(text.slice(0, index), line, { name, isLate }), [], line);
      }
    });
    await fc.assert(property, { seed: 12, numRuns: RUNS });
  });

  const STREAM = `${withBolts('split', 'splitter', 'restore')}streams:\n  - from: source\n`;
  const lines: [above: string, line: string, list: string[]][] = [
    [STREAM, '    to: spl', ['split', 'splitter']],
    [STREAM, '    to: splitt', ['splitter']],
    [STREAM, '    to: store', []],
    [STREAM, '    to: my s', []],
    [STREAM, '    grouping: {', []],
    [`${SPOUT}    constructorArgs:\n`, '      - rf', []],
    ['name: t\ncomponents:\n  - id: a\n', '  - id: comp', []],
    ['spouts:\n  - id: a\n', '    className: TestWordSpout', ['org.apache.storm.testing.TestWordSpout']],
    ['name: t\n', 'na', ['the words of the open files']],
  ];
  for (const [above, line, list] of lines) {
    it(`${line.trim()} shows [${list}]`, async () => {
      assert.deepEqual(await listAfter(above, line), list);
    });
  }

  it('puts topology.workers first', async () => {
    assert.equal((await listAfter(`${SPOUT}config:\n`, '  topology.wor'))[0], 'topology.workers');
  });

  it("keeps the editor's words out of the name of a new .yaml, unless it is plainly somebody else's", async () => {
    const replies = [
      await ask(`${files++}.yaml`, 'name: wor', { triggerKind: 1 }),
      await ask(`${files++}.yaml`, 'on: push\nname: wor', { triggerKind: 1 }),
    ];
    assert.deepEqual(
      replies.map((reply) => (reply?.items ?? reply)?.map(({ label }) => label)),
      [['No suggestions'], undefined],
    );
  });

  it('offers a way into a barely begun .yaml when asked, and into no other', async () => {
    const offersSpouts = async (text) =>
      (await ask(`${files++}.yaml`, text, { triggerKind: 1 }))?.items.some(({ label }) => label === 'spouts') ?? false;
    for (const text of ['', 'sp', '# Orders\n---\nname: orders\n', 'name: a\nconfig:\n  b: 1\ns'])
      assert.ok(await offersSpouts(text), text);
    for (const text of ['name: ci\non: push\n', '- hosts: all\n', 'plain words\n', '  a: 1\n'])
      assert.ok(!(await offersSpouts(text)), text);
  });
});
