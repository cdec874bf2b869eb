import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readClassFile } from '../../../server/src/java/class-file';
import { fixed } from '../../support/project';
import { FIXTURES, reading, reported, withClasses } from './support';

const method = (name, args) => ({ bolt: `configMethods:\n  - name: ${name}\n    args: ${args}` });
const property = (name, value) => ({ bolt: `properties: [{ name: ${name}, value: ${value} }]` });
const builder = (name) => ({ kafka: `configMethods: [{ name: ${name}, args: [orders] }]` });

describe('binding to classes', () => {
  const mistakes: [object, RegExp, RegExp?][] = [
    [
      { bolt: 'constructorArgs: [5]' },
      /no constructor that takes \(int\)\. It has PriceBolt\(\) and PriceBolt\(long timeoutMs, String currency\)/,
    ],
    [{ bolt: 'constructorArgs: ["5", EUR]' }, /needs long here, not String/, /Remove the quotes/],
    [{ bolt: 'constructorArgs: [5, 978]' }, /needs String here, not int/, /Quote it/],
    [{ bolt: 'className: shop.BaseBolt' }, /abstract/],
    [{ bolt: 'className: shop.Unreadable.Named' }, /"\$" before a nested class/, /Change to/],
    [{ bolt: 'className: shop.Unreadable' }, /does not implement IRichBolt/],
    [{ bolt: 'className: backtype.storm.testing.TestWordCounter' }, /moved to org.apache.storm/, /Change to/],
    [{ bolt: 'factory: standart' }, /no public static method "standart"/, /"standard"/],
    [{ bolt: `factory: standard\n${method('withRates', '[1]').bolt}` }, /PriceBolt has no public method/, /"withRate"/],
    [method('withTags', '[a]'), /needs String\[\] here/, /Put it in a list/],
    [method('withTags', '\n      - a\n      - b, c'), /Varargs are given as one list/, /in one list/],
    [
      { bolt: 'className: org.apache.storm.flux.wrappers.bolts.FluxShellBolt\nconstructorArgs: [python, run.py]' },
      /needs String\[\] here/,
      /in one list/,
    ],
    [method('withTags', '[[a, 1]]'), /does not convert the items/, /Quote it/],
    [method('withTags', '[[]]'), /empty list/],
    [method('withLabel', '[a]'), /no public method "withLabel"/, /"setLabel"/],
    [property('limit', '~'), /has no value/],
    [property('rounding', 'up'), /must be one of UP or DOWN/, /"UP"/],
    [property('rate', 1), /withRate\(double rate\), which goes under configMethods/],
    [property('limit', 1.5), /The field long limit needs long here, not double/],
    [{ bolt: 'constructorArgs: [ref: nothing, EUR]' }, /There is no component "nothing"/],
    [{ bolt: 'constructorArgs: [~, EUR]' }, /cannot pass null/],
    [{ kafka: 'properties: [{ name: firstPollOffsetStrategy, value: earliest }]' }, /firstPollOffsetStrategy must be one of/],
    [reading('type: SHUFFLE, streamId: refund'), /It declares "default" and "refunds"/, /Read the stream/],
    [reading('type: FIELDS, args: [größe]'), /It has "id" and "größe📦"/],
    [reading('type: FIELDS, streamId: refunds, args: [reasons]'), /no field "reasons"/, /"reason"/],
  ];
  for (const [parts, message, fix] of mistakes) {
    it(`gives one error for ${JSON.stringify(parts)}`, () => {
      const checked = withClasses(parts);
      const [only, ...others] = reported(checked);
      assert.match(only, /^error/);
      assert.match(only, message);
      assert.deepEqual(others, []);
      if (fix) assert.deepEqual(reported(fixed(checked, fix)), []);
    });
  }

  const unknowns = [
    { bolt: 'constructorArgs:\n  - ${timeout}\n  - "${currency}"' },
    { bolt: 'constructorArgs: ${arguments}' },
    { bolt: 'className: shop.Unreadable$Named\nproperties: [{ name: stream, value: ~ }]' },
    { bolt: 'className: shop.TaxBolt\nconstructorArgs: [1]' },
    { bolt: 'constructorArgs: [ref: other, EUR]', top: 'components: [{ id: other, className: com.acme.Amount }]' },
    ...['Branching', 'Named', 'Lambda', 'Overwritten', 'Windowed'].map((name) => ({
      bolt: `className: shop.Unreadable$${name}`,
      ...reading('type: FIELDS, streamId: audit, args: [id]'),
    })),
  ];
  for (const parts of unknowns) {
    it(`says nothing of ${JSON.stringify(parts.bolt)}`, () => {
      const { findings } = withClasses(parts, '2.1.0');
      assert.deepEqual(reported({ findings: findings.filter(({ rule }) => rule !== 'no-properties-file') }), []);
    });
  }

  it('only warns of a name that resembles a class', () => {
    assert.match(reported(withClasses({ bolt: 'className: shop.PriceBolts' })).join(), /^warning.*Did you mean "shop.PriceBolt"/);
  });

  it('converts a property only from Storm 2.0', () => {
    const [old, current, unknown] = ['1.2.4', '2.0.0', null].map((version) =>
      reported(withClasses(property('rounding', 'UP'), version)),
    );
    assert.match(old.join(), /^error.*use configMethods\. This works on Storm 2\.0\.0 to /);
    assert.deepEqual([current, unknown], [[], []]);
  });

  it("holds a release to its own methods, but not a vendor's build", () => {
    const on = (version) => reported(withClasses(builder('setGroupId'), version)).join();
    assert.match(on('2.4.0'), /^error.*works on Storm 1\.0\.6 to 1\.2\.4 and 2\.6\.4 to/);
    assert.match(on('2.4.0.7.1-3'), /^warning/);
    assert.deepEqual([on('2.6.1'), on('1.2.2'), on(null)], ['', '', '']);
  });

  it('with no version, reports what fails on all of them', () => {
    assert.match(reported(withClasses(builder('setGroupName'), null)).join(), /^error/);
    assert.match(reported(withClasses(builder('setGroupName'), '3.1.0')).join(), /^warning/);
  });
});

describe('a class file', () => {
  it('that is cut short anywhere before its last method is refused', () => {
    const bytes = readFileSync(join(FIXTURES, 'classes', 'shop', 'PriceBolt.class'));
    assert.equal(readClassFile(bytes).name, 'shop.PriceBolt');
    for (let length = 0; length < bytes.length - 40; length += 7)
      assert.throws(() => readClassFile(bytes.subarray(0, length)), /cut short/);
  });
});
