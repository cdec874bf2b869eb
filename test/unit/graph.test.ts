import { parseXml } from '@rgrove/parse-xml';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { draw } from '../../server/src/features/graph';
import { textOf } from '../../server/src/syntax/source';
import { filesOf, topologyText } from '../support/examples';
import { folderWith, REPOSITORY, stormFlux } from '../support/folder';
import { project } from '../support/project';

const drawn = (parts, view = 'flow') => draw(project(filesOf(parts)).analyses[0], view);

describe('the graph', () => {
  it('shows sizes, groupings, findings and bolts that are never deployed', () => {
    const { svg, targets } = drawn({
      bolt: 'parallelism: 2\nnumTasks: 4',
      grouping: 'type: FIELDS\nargs: [id]\nstreamId: odd',
      bolts: '- { id: audit, className: a.B }',
    });
    for (const text of ['2 executors · 4 tasks', '>fields(id)<', '>odd<', 'bolt undeployed', 'badge warning'])
      assert.ok(svg.includes(text), text);
    assert.deepEqual(targets.map(textOf), ['"source"', '"enrich"', 'audit', 'from: "source"']);
  });

  it('draws loops, repeated streams and ends that are not defined', () => {
    const streams = ['enrich', 'enrich', '__system', 'constructor']
      .map((from) => `- { from: ${from}, to: enrich, grouping: { type: ALL } }`)
      .join('\n');
    assert.doesNotMatch(drawn({ streams }).svg, /NaN|undefined/);
  });

  it('places executors on workers and machines', () => {
    const { svg } = drawn({ config: 'topology.workers: 2', bolt: 'parallelism: 3', settings: 'machines: 2' }, 'placement');
    const rows = [...svg.matchAll(/Machine \d|<title>([^<]*)/g)].map(([whole, title]) => title?.replace(/,.*/, '') ?? whole);
    assert.deepEqual(rows, [
      'Machine 1',
      '__acker: 1 executor',
      'enrich: 2 executors',
      'Machine 2',
      '__acker: 1 executor',
      'enrich: 1 executor',
      'source: 1 executor',
    ]);
  });

  it("gives a snapshot's capacity as a colour and a number", () => {
    assert.match(stormFlux(REPOSITORY, 'graph', join('examples', 'live', 'orders.yaml')).stdout, /tint critical.*capacity 0\.99/);
  });

  it('keeps ids as text in every format', () => {
    const folder = folderWith({ 'a.yaml': topologyText().replaceAll('"enrich"', `'<script>"]&\\'`) });
    const output = (format) => stormFlux(folder, 'graph', 'a.yaml', '--format', format).stdout;
    assert.ok(parseXml(output('svg')).root.text.includes('<script>"]&\\'));
    assert.match(output('mermaid'), /n1\["#60;script#62;#34;#93;#38;#92;<br\/>/);
    assert.match(output('dot'), /"source" -> "<script>\\"\]&\\\\"/);
  });
});
