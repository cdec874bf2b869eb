import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { fitLine, LINE_BUDGET } from '../../server/src/features/hints/fit';
import { startEditor } from '../support/editor';
import { liveExample } from '../support/folder';

describe('the hints of a line', () => {
  it("never pass the editor's limit, and are untouched when they fit", () => {
    const wording = fc.string({ unit: fc.constantFrom('a', ' ', '😀'), minLength: 1, maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(fc.array(fc.array(wording, { minLength: 1, maxLength: 3 })), (hints) => {
        const [labels, whole] = [fitLine(hints), hints.map(([first]) => first)];
        assert.ok(labels.join('').length <= LINE_BUDGET && labels.every((label) => label.isWellFormed()));
        assert.equal(labels.length > 0, hints.length > 0);
        if (whole.join('').length <= LINE_BUDGET) assert.deepEqual(labels, whole);
      }),
    );
  });

  it('lose detail before they lose a figure, and keep the rest for the hover', async () => {
    const editor = await startEditor({
      'orders.yaml': liveExample('orders.yaml')
        .replace('parallelism: 2\n    numTasks', 'parallelism: ${executors}\n    numTasks')
        .replace('config:', 'config:\n  acme.codec: ${codec}'),
      'orders.snapshot.json': liveExample('orders.snapshot.json'),
      'a.properties': 'executors=4\ncodec=org.apache.kafka.common.serialization.StringDeserializer',
      '.storm-flux.yaml': 'filter: a.properties\ncluster:\n  snapshot: orders.snapshot.json\n',
    });
    try {
      await editor.open('orders.yaml');
      const hintsAt = (needle) => editor.request('textDocument/inlayHint', editor.at('orders.yaml', needle));
      const labelsAt = async (needle) => (await hintsAt(needle)).map(({ label }) => label);
      assert.deepEqual(await labelsAt('${executors}'), ['= 4', 'capacity 0.99 · 395/s', '≠ runs 2 executors']);
      const [codec] = await hintsAt('${codec}');
      assert.equal(codec.label, '= org.apache.kafka.co…on.StringDeserializer');
      assert.match(codec.tooltip.value, /common\\.serialization/);
    } finally {
      await editor.stop();
    }
  });

  it('neither part a key from its colon nor run on from a number', async () => {
    const snapshot = JSON.parse(liveExample('orders.snapshot.json'));
    delete snapshot.components.find(({ kind }) => kind === 'spout').completeLatencyMs;
    const editor = await startEditor({
      'orders.yaml': liveExample('orders.yaml').replace(/^ +topology\.(workers|acker).*\n/gm, ''),
      'orders.snapshot.json': JSON.stringify(snapshot),
      '.storm-flux.yaml': 'cluster:\n  snapshot: orders.snapshot.json\n',
    });
    try {
      await editor.open('orders.yaml');
      const firstAt = async (needle) => (await editor.request('textDocument/inlayHint', editor.at('orders.yaml', needle)))[0];
      const ackers = await firstAt('config:');
      assert.deepEqual([ackers.label.split(' ')[0], ackers.position.character], ['ackers:', 'config:'.length]);
      assert.match((await firstAt('parallelism: 2')).label, /^· \d+\/s/);
    } finally {
      await editor.stop();
    }
  });
});
