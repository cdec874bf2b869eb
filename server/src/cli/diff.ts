import { dirname, resolve } from 'node:path';
import { diffTopologies } from '../features/resolved/diff';
import { statOf } from '../host/stat';
import { walk } from '../host/walk';
import { analysesOf } from '../project/analyses';
import { MAIN_NAME } from '../sources/detect';
import { quote } from '../words/phrases';
import { dataOfDiff, differs, NO_DIFFERENCE, textOfDiff } from './diff-report';
import { sidesOf, type Side } from './diff-sides';
import { tellGuess } from './guesses';
import { soleAnalysis } from './observe';
import { oneOf, readCommandLine, requireValidSettings } from './options';
import { paint, plain, shownPath } from './terminal';
import { isSole, type SoleAnalysis } from '../sources/analysis';

interface Report {
  readonly data: unknown;
  readonly text: string;
}

export async function run(args: string[]): Promise<number> {
  const { values, paths, workspace } = readCommandLine(args, { format: { type: 'string' } });
  const isJson = oneOf('format', values.format, ['text', 'json']) === 'json';
  const [name, ...revisions] = paths;
  if (name === undefined || revisions.length > 2)
    throw new Error(
      'diff takes a file or folder and up to two profiles or git revisions, such as: storm-flux diff orders.flux dev prod',
    );
  const path = resolve(name);
  const isFolder = statOf(path)?.isDirectory() === true;
  const files = isFolder ? walk(path).paths : [path];
  const profiles = [...new Set(files.flatMap((file) => workspace.settingsOf(file).profiles))];
  const sides = sidesOf(revisions, { folder: isFolder ? path : dirname(path), profiles, workspace, profile: values.profile });
  const { data, text } = await (isFolder ? compareFolder(path, files, sides) : compareFile(name, sides));
  console.log(isJson ? JSON.stringify(data, undefined, 2) : text);
  return 0;
}

async function compareFile(name: string, sides: readonly [Side, Side]): Promise<Report> {
  const analysisAt = async ({ name: side, workspace, profile, disk }: Side): Promise<SoleAnalysis> => {
    if (disk && !workspace.read(resolve(name))) throw new Error(`There is no file ${name} in ${side}.`);
    await workspace.indexClasses([name]);
    return soleAnalysis({ paths: [name], workspace, values: { profile } });
  };
  const diff = diffTopologies(await analysisAt(sides[0]), await analysisAt(sides[1]));
  return { data: dataOfDiff(diff), text: `${heading(name, sides)}\n${textOfDiff(diff)}` };
}

/** Only the topologies that differ, or may. */
async function compareFolder(folder: string, present: readonly string[], sides: readonly [Side, Side]): Promise<Report> {
  const paths = [...new Set(sides.flatMap(({ disk }) => disk?.listing(folder).paths ?? present))].filter((path) =>
    MAIN_NAME.test(path),
  );
  for (const { name, workspace, profile } of sides) {
    if (profile !== undefined && !paths.some((path) => workspace.settingsOf(path).profiles.includes(profile)))
      throw new Error(`No project in ${name} has the profile ${quote(profile)}.`);
    await workspace.indexClasses(paths);
  }
  const reports = paths.sort().flatMap((path): Report | [] => {
    const file = shownPath(path);
    const [before, after] = sides.map((side) => topologyAt(path, side));
    if (before && after) {
      const diff = diffTopologies(before, after);
      if (!differs(diff) && diff.notCompared.length === 0) return [];
      [before, after].forEach(tellGuess);
      const data = { file, status: differs(diff) ? 'changed' : 'unknown', ...dataOfDiff(diff) };
      return { data, text: `${heading(file, sides)}\n${textOfDiff(diff)}` };
    }
    const status = after ? 'added' : 'removed';
    return (before ?? after) ? { data: { file, status }, text: paint('bold', plain(`${file}: ${status}`)) } : [];
  });
  return { data: reports.map(({ data }) => data), text: reports.map(({ text }) => text).join('\n\n') || NO_DIFFERENCE };
}

/** Nothing for an include, or for a file that is not ours. A project that lacks the profile keeps its default one. */
function topologyAt(path: string, { workspace }: Side): SoleAnalysis | undefined {
  const analysis = analysesOf(path, workspace)
    .filter(isSole)
    .find(({ file }) => file.path === path);
  if (analysis) requireValidSettings(path, workspace, undefined);
  return analysis;
}

function heading(file: string, [from, to]: readonly [Side, Side]): string {
  return paint('bold', plain(`${file}: ${from.name} → ${to.name}`));
}
