import assert from 'node:assert/strict';
import { completionsAt } from '../../../server/src/features/completion/index';
import { hoverAt } from '../../../server/src/features/hover/hover';
import { parameterHints } from '../../../server/src/features/java/hints';
import { textOf } from '../../../server/src/syntax/source';
import { reading, withClasses } from './support';

function labels(parts) {
  const { path, offset, workspace } = withClasses(parts);
  return completionsAt(path, offset, workspace).items.map(({ label }) => label);
}

function hover(parts) {
  const { path, offset, analyses } = withClasses(parts);
  return hoverAt(path, offset, analyses).markdown;
}

describe('writing against classes', () => {
  it("offers bolts under bolts, the project's first, and spouts under spouts", () => {
    const [bolts, spouts] = [labels({ bolt: 'className: $0' }), labels({ spout: 'className: "$0"' })];
    assert.equal(bolts[0], 'shop.PriceBolt');
    assert.ok(bolts.includes('org.apache.storm.hdfs.bolt.HdfsBolt') && !bolts.includes('shop.BaseBolt'));
    assert.ok(spouts.includes('org.apache.storm.kafka.spout.KafkaSpout'));
    assert.deepEqual(
      spouts.filter((name) => bolts.includes(name)),
      [],
    );
  });

  const lists: [object, string[]][] = [
    [{ bolt: 'properties:\n  - { name: label, value: a }\n  - name: $0' }, ['rounding', 'limit']],
    [{ bolt: 'configMethods:\n  - name: $0' }, ['setRounding', 'withTags', 'withRate', 'setLabel']],
    [{ bolt: 'factory: $0' }, ['standard']],
    [{ bolt: 'properties:\n  - name: rounding\n    value: $0' }, ['UP', 'DOWN']],
    [{ bolt: 'configMethods:\n  - name: setRounding\n    args: [$0]' }, ['UP', 'DOWN']],
    [{ bolt: 'configMethods:\n  - name: setRounding\n    args:\n      - D$0' }, ['UP', 'DOWN']],
    [reading('type: SHUFFLE, streamId: $0'), ['default', 'refunds']],
    [reading('type: FIELDS, streamId: refunds, args: [id, $0]'), ['reason']],
  ];
  for (const [parts, expected] of lists) {
    it(`completes ${JSON.stringify(parts)}`, () => assert.deepEqual(labels(parts), expected));
  }

  it('shows the chosen signature and the streams on hover', () => {
    const ofClass = hover({ bolt: 'className: shop.Price$0Bolt\nconstructorArgs: [5, EUR]' });
    assert.match(ofClass, /Calls `PriceBolt\(long timeoutMs, String currency\)`[^]*`refunds`: `id`, `reason`/);
    assert.match(
      hover({ bolt: 'properties: [{ name: la$0bel, value: a }]' }),
      /`setLabel\(String label\)`, inherited from `BaseBolt`/,
    );
    assert.match(hover({ bolt: 'className: shop.Tax$0Bolt' }), /Not checked/);
  });

  it('names the parameters', () => {
    const { analyses } = withClasses({ bolt: 'constructorArgs: [5, EUR]\nconfigMethods: [{ name: withRate, args: [2] }]' });
    assert.deepEqual(
      parameterHints(analyses[0]).map(({ name, before }) => `${name}: ${textOf(before)}`),
      ['timeoutMs: 5', 'currency: EUR'],
    );
  });
});
