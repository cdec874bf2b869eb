import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { effectiveLines } from '../../server/src/features/resolved/view';
import { resolvedText } from '../../server/src/features/resolved/values';
import { placeOf, textOf } from '../../server/src/syntax/source';
import { filesOf } from '../support/examples';
import { project } from '../support/project';

describe('the effective view', () => {
  const [analysis] = project(
    filesOf({
      top: 'includes: [file: conf.yaml]',
      config: 'topology.workers: ${n}',
      bolt: 'parallelism: ${n}\nnumTasks: 4',
      settings: 'filter: p.properties',
      files: { 'conf.yaml': 'config:\n  topology.workers: 1\n  topology.debug: true', 'p.properties': 'n=2' },
    }),
  ).analyses;
  const lines = effectiveLines(analysis);
  const text = lines.map((line) => line.text).join('\n');

  it('holds what the command prints, with origins above the values', () => {
    assert.deepEqual(parse(text), parse(resolvedText(analysis)));
    assert.match(text, /# p.properties:1\n +# \$\{n\} at topology.yaml:4\n +# overrides conf.yaml:2\n +topology.workers: 2\n/);
    assert.match(text, /parallelism: 2\n +# topology.yaml:\d+\n +numTasks: 4/);
  });

  it('links every place that it names, and knows where each value is set', () => {
    for (const { text, links = [] } of lines) {
      const named = text.match(/[\w.]+:\d+/g) ?? [];
      assert.deepEqual(
        links.map(({ start, end }) => text.slice(start, end)),
        named,
      );
      assert.deepEqual(
        links.map(({ to }) => placeOf(to)),
        named,
      );
    }
    const { origin } = lines.find((line) => line.text.includes('topology.debug'));
    assert.deepEqual([placeOf(origin), textOf(origin)], ['conf.yaml:3', 'true']);
  });
});
