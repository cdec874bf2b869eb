import assert from 'node:assert/strict';
import descriptions from '../../server/src/catalogues/config-descriptions.json';
import catalogue from '../../server/src/catalogues/storm-config.json';

const lines = Object.keys(catalogue.lines);
const keys = Object.entries(catalogue.keys);
const indexOf = (line) => lines.indexOf(line);
const factsOf = (key, line) =>
  catalogue.keys[key].find(({ from, to }) => indexOf(from) <= indexOf(line) && indexOf(line) <= indexOf(to));

describe("Storm's config catalogue", () => {
  it('takes each line from a release of that line', () => {
    for (const [line, version] of Object.entries(catalogue.lines)) assert.ok(version.startsWith(`${line}.`), version);
  });

  it('gives every key ordered ranges that neither overlap nor repeat their neighbour', () => {
    for (const [key, ranges] of keys) {
      assert.ok(ranges.length > 0, key);
      ranges.forEach((range, index) => {
        const before = ranges[index - 1];
        assert.ok(indexOf(range.from) > indexOf(before?.to) && indexOf(range.to) >= indexOf(range.from), key);
        if (before && indexOf(before.to) + 1 === indexOf(range.from)) {
          assert.notDeepEqual({ ...before, from: range.from, to: range.to }, range, key);
        }
      });
    }
  });

  it('has defaults of the type that their own checks demand', () => {
    const types = { integer: 'number', long: 'number', number: 'number', boolean: 'boolean', string: 'string' };
    for (const [key, ranges] of keys) {
      for (const range of ranges.filter((range) => range.default != null)) {
        for (const { kind } of range.checks) if (kind in types) assert.equal(typeof range.default, types[kind], key);
      }
    }
  });

  it('follows the changes between 1.x and 2.x', () => {
    assert.deepEqual(factsOf('topology.executor.receive.buffer.size', '1.2').checks, [{ kind: 'powerOf2' }]);
    assert.equal(factsOf('topology.executor.receive.buffer.size', '2.0').default, 32768);
    assert.equal(factsOf('topology.executor.send.buffer.size', '2.0'), undefined);
    assert.equal(factsOf('topology.backpressure.enable', '2.8').deprecated, true);
    assert.equal(factsOf('ui.port', '1.2').daemon, undefined);
    assert.equal(factsOf('ui.port', '2.0').daemon, true);
  });

  it('describes exactly the topology keys', () => {
    const topologyKeys = keys.map(([key]) => key).filter((key) => key.startsWith('topology.'));
    assert.deepEqual(Object.keys(descriptions).sort(), topologyKeys.sort());
    for (const [key, text] of Object.entries(descriptions)) assert.match(text, /^[A-Z].{20,}\.$/, key);
  });
});
