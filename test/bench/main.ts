// Times the server beside yaml-language-server, then the other features. Linux only, as memory is read from /proc.
// Usage: npm run bench -- [--lines 300,3000] [--shapes graph,flow] [--only race|features|editor]
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CORPUS, corpusTopologies } from '../support/corpus';
import { folderWith } from '../support/folder';
import { memoryOverEdits, timeEditor, timeFeatures, timeGraph, timeLargeProjects, timeThousandFiles } from './features';
import { MEASURES, race } from './race';
import { openSession, OURS, PEER } from './session';
import { projectOfShape, shapes } from './shapes';

const { values } = parseArgs({ options: { lines: { type: 'string' }, shapes: { type: 'string' }, only: { type: 'string' } } });
const lengths = (values.lines ?? '300,3000,30000').split(',').map(Number);
// The editor's part needs what `npm run test:editor` does, so it runs only when asked for.
const parts = values.only ? [values.only] : ['race', 'features'];

const shown = (value) => (value >= 10 ? Math.round(value).toLocaleString('en') : value.toFixed(1));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const header = (...cells) => [console.log(), row(...cells), row(...cells.map(() => '---'))];

async function raceOn(label, files, lines) {
  const folder = folderWith(files);
  const runs = lines > 10_000 ? { starts: 1, edits: 3 } : { starts: 5, edits: 7 };
  const [ours, peer] = [await race(OURS, folder, runs), await race(PEER, folder, runs)];
  row(
    label,
    shown(lines),
    ...MEASURES.map(
      (measure) => `${shown(ours[measure])} / ${shown(peer[measure])} = **${(peer[measure] / ours[measure]).toFixed(1)}**`,
    ),
  );
}

/** The longest topology of each of the corpus's three largest projects. */
function corpusSamples() {
  const all = corpusTopologies().map(({ name }) => ({ name, text: readFileSync(join(CORPUS, name), 'utf8') }));
  return ['apache+metron', 'commoncrawl', 'apache+storm/'].map(
    (project) => all.filter(({ name }) => name.startsWith(project)).sort((a, b) => b.text.length - a.text.length)[0],
  );
}

async function tableOf(timesAt) {
  const columns = [];
  for (const lines of lengths) columns.push(await timesAt(lines));
  header('Milliseconds', ...lengths.map((lines) => `${shown(lines)} lines`));
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((times) => shown(times[name])));
}

async function main() {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  // Our first start after a build has no code cache yet, and writes one.
  const first = await openSession(OURS, folderWith(projectOfShape('components', 300)));
  await first.close();
  console.log(`First start after a build, on 300 lines: ${shown(first.startMs)} ms`);
  if (parts.includes('race')) {
    header('Shape', 'Lines', 'Start (ms)', 'Edit (ms)', 'Completion (ms)', 'Hover (ms)', 'Memory (MB)');
    for (const lines of lengths)
      for (const shape of values.shapes?.split(',') ?? shapes) await raceOn(shape, projectOfShape(shape, lines), lines);
    for (const { name, text } of existsSync(CORPUS) && !values.shapes ? corpusSamples() : [])
      await raceOn(name.split('/')[0].split('+')[1], { 'topology.yaml': text }, text.split('\n').length);
  }
  if (parts.includes('features')) {
    await tableOf(timeFeatures);
    console.log(`\nThe graph of 50 and of 299 bolts: ${shown(await timeGraph(50))} and ${shown(await timeGraph(299))} ms`);
    console.log(`\`check\` on 1,000 files: ${shown(await timeThousandFiles())} ms`);
    for (const modules of [1000, 2000]) {
      const [unrelated, including] = (await timeLargeProjects(modules * 20, modules)).map(shown);
      console.log(
        `\`check\` on ${shown(modules * 20)} unrelated files: ${unrelated} ms; on ${shown(modules)} modules: ${including} ms`,
      );
    }
    console.log(`Resident MB after each 2,000 of 10,000 edits: ${(await memoryOverEdits()).map(shown).join(', ')}`);
  }
  if (parts.includes('editor')) await tableOf(timeEditor);
}

main();
