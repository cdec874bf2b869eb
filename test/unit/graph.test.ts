import { parseXml } from '@rgrove/parse-xml';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { draw } from '../../server/src/features/graph';
import { Disk } from '../../server/src/host/disk';
import { Workspace } from '../../server/src/host/workspace';
import { topologyAt } from '../../server/src/project/analyses';
import { textOf } from '../../server/src/syntax/source';
import { filesOf, topologyText } from '../support/examples';
import { folderWith, liveExample, REPOSITORY, stormFlux } from '../support/folder';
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

  it('marks figures that were measured at another size', () => {
    const graphAfter = (from, to) => {
      const files = { 'orders.yaml': liveExample('orders.yaml').replace(from, to) };
      for (const name of ['.storm-flux.yaml', 'orders.snapshot.json']) files[name] = liveExample(name);
      const workspace = new Workspace({ disk: new Disk(), folders: [] });
      return draw(topologyAt(join(folderWith(files), 'orders.yaml'), workspace), 'flow').svg;
    };
    assert.doesNotMatch(graphAfter('', ''), /measured with|outdated/);
    assert.match(
      graphAfter('2\n    numTasks', '4\n    numTasks'),
      /tint critical outdated.*capacity 0\.99.*measured with 2 executors/,
    );
    assert.match(graphAfter('numTasks: 8', 'numTasks: 6'), /measured with 8 tasks/);
  });

  it('sets what no stream joins in rows that fit beside an editor', () => {
    const bolts = Array.from({ length: 20 }, (_, index) => `  - { id: bolt-${index}, className: a.B }\n`).join('');
    for (const text of [`name: a\nbolts:\n${bolts}`, topologyText({ bolts: bolts.replace(/^ +/gm, '') })]) {
      const { svg } = draw(project({ 'topology.yaml': text }).analyses[0], 'flow');
      const [width, height] = /viewBox="0 0 (\d+) (\d+)/.exec(svg).slice(1).map(Number);
      const boxes = [...svg.matchAll(/"box" x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"/g)].map((box) =>
        box.slice(1).map(Number),
      );
      assert.ok(width <= 500 && boxes.length >= 20, `${boxes.length} boxes in ${width}`);
      for (const [x, y, w, h] of boxes) {
        assert.ok(x + w <= width && y + h <= height);
        assert.equal(boxes.filter(([x2, y2, w2, h2]) => x < x2 + w2 && x2 < x + w && y < y2 + h2 && y2 < y + h).length, 1);
      }
    }
  });

  it('names each count that keeps it from placing executors', () => {
    const unknown = (parts) =>
      [...drawn(parts, 'placement').svg.matchAll(/"button" aria-label="(.*?)"/g)].map(([, label]) => label);
    const cases = [
      [{ config: 'topology.workers: ${w}' }, /^topology.workers: \$\{w\} at topology.yaml:\d+ is not filled in.$/],
      [{ config: 'topology.workers: many' }, /^topology.workers: .* is not a valid count.$/],
      [{ config: 'topology.acker.executors: ${a}' }, /^topology.acker.executors: [^|]*$/],
      [{ config: 'topology.tasks: ${t}' }, /^topology.tasks: [^|]*$/],
      [{ config: 'topology.max.task.parallelism: ${m}' }, /^topology.max.task.parallelism: [^|]*$/],
      [{ config: 'topology.metrics.consumer.register: [{ class: a.B, parallelism.hint: x }]' }, /^topology.metrics[^|]*$/],
      [{ bolt: 'parallelism: ${p}\nnumTasks: ${t}' }, /^parallelism of enrich: \$\{p\}.*\|numTasks of enrich: \$\{t\}/],
      [{ top: 'includes: [file: gone.yaml]' }, /^The spouts and bolts: /],
    ];
    for (const [parts, expected] of cases) assert.match(unknown(parts).join('|'), expected);
    assert.deepEqual(drawn({ bolt: 'parallelism: ${p}' }, 'placement').targets.map(textOf), ['${p}']);
  });

  it('keeps ids as text in every format', () => {
    const folder = folderWith({ 'a.yaml': topologyText().replaceAll('"enrich"', `'<script>"]&\\'`) });
    const output = (format) => stormFlux(folder, 'graph', 'a.yaml', '--format', format).stdout;
    assert.ok(parseXml(output('svg')).root.text.includes('<script>"]&\\'));
    assert.match(output('mermaid'), /n1\["#60;script#62;#34;#93;#38;#92;<br\/>/);
    assert.match(output('dot'), /"source" -> "<script>\\"\]&\\\\"/);
  });
});
