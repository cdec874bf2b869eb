// What the peer has no counterpart for.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { runInEditor } from '../editor/extension-host';
import { folderWith, stormFlux } from '../support/folder';
import { openSession, OURS } from './session';
import { projectOfShape, shapes } from './shapes';
import { medianOf, timed } from './timing';

function command(folder, ...args) {
  return timed(() => assert.equal(stormFlux(folder, ...args).status, 0, args.join(' ')));
}

function afterEdit(session, request) {
  return medianOf(5, async () => {
    await Promise.all([session.diagnostics(), session.edit()]);
    const published = session.diagnostics();
    const time = await timed(async () => assert.ok(await session.edit().then(request)));
    await published;
    return time;
  });
}

/** Milliseconds for each request right after an edit, and for each command from start to exit. */
export async function timeFeatures(lines) {
  const files = projectOfShape('placeholders', lines);
  const folder = folderWith({ ...files, 'topology.yaml': files['topology.yaml'].replace('workers: 2', 'workers: 3') });
  const session = await openSession(OURS, folder);
  const at = (needle) => {
    const line = session.lines.findIndex((text) => text.includes(needle));
    return { line, character: session.lines[line].indexOf(needle) + 1 };
  };
  const workers = at('topology.workers');
  const requests = {
    rename: () => session.request('textDocument/rename', { position: at('step-1'), newName: 'renamed' }),
    'code actions': () =>
      session.request('textDocument/codeAction', { range: { start: workers, end: workers }, context: { diagnostics: [] } }),
    'inlay hints': () =>
      session.request('textDocument/inlayHint', { range: { start: workers, end: { line: 80, character: 0 } } }),
    'semantic tokens': () => session.request('textDocument/semanticTokens/full'),
    outline: () => session.request('textDocument/documentSymbol'),
  };
  const times = {};
  for (const [name, request] of Object.entries(requests)) times[name] = await afterEdit(session, request);
  await session.close();
  const bolts = files['bench.properties'].split('\n').length - 1;
  const latencies = Array.from({ length: bolts }, (_, index) => `  step-${index}: ${1 + (index % 5)}\n`).join('');
  const planned = folderWith({ ...files, '.storm-flux.yaml': `${files['.storm-flux.yaml']}latencies:\n${latencies}` });
  times['`check`'] = await medianOf(5, () => command(folder, 'check', 'topology.yaml'));
  times['`plan`'] = await medianOf(3, () => command(planned, 'plan', 'topology.yaml', '--target', '2000'));
  return times;
}

export async function timeGraph(bolts) {
  const session = await openSession(OURS, folderWith(projectOfShape('graph', 10 + 8 * bolts)));
  const draw = () => session.connection.sendRequest('stormFlux/draw', { uri: session.uri, view: 'flow' });
  const time = await afterEdit(session, async () => (await draw()).result.targets.length > bolts);
  await session.close();
  return time;
}

/** Milliseconds as the extension API of a real VS Code sees them. */
export async function timeEditor(lines) {
  return JSON.parse(await runInEditor(join(__dirname, 'in-editor.ts'), folderWith(projectOfShape('placeholders', lines))));
}

export function timeThousandFiles() {
  const files = Array.from({ length: 1000 }, (_, index) => [
    `team${index % 20}/t${index}.yaml`,
    projectOfShape(shapes[index % shapes.length], 60 + (index % 240))['topology.yaml'].replaceAll('step-', `step${index}-`),
  ]);
  return medianOf(3, () => command(folderWith(Object.fromEntries(files)), 'check', '.'));
}

/** Milliseconds for `check` on a folder of unrelated YAML files, and on one of modules that each include their own conf.yaml. */
export async function timeLargeProjects(unrelated, modules) {
  const topology = `includes:\n  - file: conf.yaml\n${projectOfShape('graph', 30)['topology.yaml']}`;
  const others = Array.from({ length: unrelated }, (_, index) => [`d${index % 200}/f${index}.yaml`, `kind: x\nid: ${index}\n`]);
  const own = Array.from({ length: modules }, (_, index) => [
    [`m${index}/topology.yaml`, topology],
    [`m${index}/conf.yaml`, 'config:\n  topology.debug: false\n'],
  ]);
  const times = [];
  for (const folder of [others, own.flat()].map((files) => folderWith(Object.fromEntries(files))))
    times.push(await medianOf(3, () => command(folder, 'check', '.')));
  return times;
}

/** Resident megabytes after each fifth of 10,000 edits. */
export async function memoryOverEdits() {
  const session = await openSession(OURS, folderWith(projectOfShape('components', 300)));
  const readings = [];
  for (let edits = 1; edits <= 10_000; edits++) {
    await Promise.all([session.diagnostics(), session.edit()]);
    if (edits % 2000 === 0) readings.push(session.megabytes());
  }
  await session.close();
  return readings;
}
