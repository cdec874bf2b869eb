// Whole topologies typed key by key, in a window where nothing has started the server yet.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../support/folder';
import { startCodeServer } from './code-server';
import { typist } from './typist';
import { workbench } from './workbench';

const TOPOLOGY = `name: words
config:
  topology.debug: true
spouts:
  - id: source
    className: org.apache.storm.testing.TestWordSpout
bolts:
  - id: store
    className: a.Test
  - { id: stores, className: a.B }
streams:
  - from: source
    to: store
    grouping:
      type: ALL
  - from: "store"
    to: stores
`;

(process.env.CODE_SERVER_PREFIX ? describe : describe.skip)('typing', function () {
  this.timeout(240_000);
  let folder, editor, page, user, hands;
  const screenshot = (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  const focused = (name) => page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  async function open(name) {
    await page.locator('.explorer-item', { hasText: name }).dblclick();
    await focused(name);
  }
  before(async () => {
    folder = folderWith({
      'begun.yaml': '',
      'typed.yaml': '',
      'typed.flux': '',
      'finished.yaml': 'config:\n  topology.debug: true\nspouts:\n  ',
      'other.yaml': 'services: {}\n',
      'spout-config.json': '{}',
    });
    editor = await startCodeServer();
    ({ page } = editor);
    [user, hands] = [workbench(page), typist(page)];
    await editor.open(folder, {});
  });
  afterEach(function () {
    return this.currentTest.state === 'failed' && screenshot(`failed ${this.currentTest.title}`);
  });
  after(() => editor?.stop());

  it('Ctrl+Space starts a topology in an empty .yaml', async () => {
    await open('begun.yaml');
    await page.keyboard.press('Control+Space');
    await hands.suggestions.filter({ hasText: 'New topology: word count' }).waitFor();
    await screenshot('typing-way-in');
    await hands.type('word');
    await hands.offered('word count');
    await page.keyboard.press('Enter');
    await user.line(/TestWordCounter/).waitFor();
  });

  for (const name of ['typed.yaml', 'typed.flux']) {
    it(`${name} holds what was typed`, async () => {
      await open(name);
      await hands.lines(TOPOLOGY);
      assert.equal((await hands.save(join(folder, name))).trimEnd(), TOPOLOGY.trimEnd());
    });
  }

  it('one Enter ends a value that was typed in full after Ctrl+Space', async () => {
    await page.keyboard.press('Shift+Home');
    await hands.type('  - to: ');
    await hands.pauseAndPress('Escape');
    await page.keyboard.press('Control+Space');
    await hands.offered('store');
    await hands.type('store');
    await page.locator('.suggest-widget.visible').waitFor({ state: 'hidden' });
    await page.keyboard.press('Enter');
    assert.match(await hands.save(join(folder, 'typed.flux')), /- to: store\n *$/);
  });

  it('Enter and Tab finish a word that is only begun, and a snippet brings its components', async () => {
    await open('finished.yaml');
    await page.keyboard.press('Control+End');
    await hands.type('- Kafka');
    await hands.offered('Kafka spout');
    await page.keyboard.press('Enter');
    await user.line(/id:\s"spoutConfig"/).waitFor();
    for (const key of ['Escape', 'Control+Home', 'ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
    await hands.type('topology.wor');
    await hands.offered('topology.workers');
    await screenshot('typing-ranking');
    await page.keyboard.press('Tab');
    await hands.type('2');
    assert.match(await hands.save(join(folder, 'finished.yaml')), /^ +topology.workers: 2\n[^]*^components:[^]*KafkaSpout"/m);
  });

  it('New Topology is saved under its name, with what was typed in its fields', async () => {
    await user.command('Storm: New Topology');
    await user.choose('Kafka spout');
    await user.answer('The name of the topology', 'payments');
    await focused('payments.flux');
    await user.line(/localhost:9092/).waitFor();
    for (const field of ['broker:9092', 'paid', 'reader', 'kafka', '2', 'store']) {
      await hands.type(field);
      await hands.pauseAndPress('Tab');
    }
    await screenshot('typing-template');
    await page.keyboard.press('Escape');
    const text = await hands.save(join(folder, 'payments.flux'));
    assert.match(text, /^name: "payments"\n[^]*\["paid"\][^]*- id: "kafka"\n[^]*- from: "kafka"\n +to: "store"\n/);
  });

  it('a JSON key that is finished inside its quotes is ready for its value', async () => {
    await open('spout-config.json');
    await page.keyboard.press('ArrowRight');
    await hands.type('"spout.max');
    await hands.offered('spout.maxUncommittedOffsets');
    await page.keyboard.press('Enter');
    await hands.type('5');
    assert.equal(await hands.save(join(folder, 'spout-config.json')), '{"spout.maxUncommittedOffsets": 5}');
  });

  it("leaves the words of other people's YAML alone", async () => {
    await open('other.yaml');
    await page.keyboard.press('Control+End');
    await hands.type('serv');
    await hands.offered('services');
    assert.equal(await hands.suggestions.filter({ hasText: 'topology' }).count(), 0);
    await page.keyboard.press('Escape');
  });
});
