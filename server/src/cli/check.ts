import { resolve } from 'node:path';
import { save, statOf } from '../host/disk';
import { walk } from '../host/walk';
import { Workspace } from '../host/workspace';
import { fixAll } from '../lint/fix';
import { distinct, findingsFor } from '../lint/run';
import { analysesOf } from '../model/analysis';
import type { Project } from '../model/project';
import { oneOf, readCommandLine, requireValidSettings } from './options';
import { jsonReport, textReport } from './report';
import { plain, shownPath } from './terminal';

const FLAGS = { format: { type: 'string' }, fix: { type: 'boolean' }, 'unsafe-fixes': { type: 'boolean' } } as const;

export async function run(args: string[]): Promise<number> {
  const { values, paths, workspace } = readCommandLine(args, FLAGS);
  const format = oneOf('format', values.format, ['text', 'json']) ?? 'text';
  if (paths.length === 0) throw new Error('check needs a file or folder, such as: storm-flux check .');
  const files = [...new Set(paths.flatMap((path) => filesAt(path, workspace)))];
  const onePerProject = new Map(files.map((path) => [workspace.settingsOf(path).folder, path]));
  for (const path of onePerProject.values()) requireValidSettings(path, workspace, values.profile);
  await workspace.indexClasses(files);

  const unsafe = values['unsafe-fixes'] === true;
  const project = values.fix || unsafe ? await fixFiles(files, workspace, unsafe) : workspace;
  const checked = files
    .map((path) => ({ path, analyses: analysesOf(path, project) }))
    .filter(({ analyses }) => analyses.length > 0);
  const findings = distinct(checked.flatMap(({ path, analyses }) => findingsFor(path, analyses)));
  process.stdout.write(format === 'json' ? jsonReport(findings) : textReport(findings, checked.length));
  return findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}

function filesAt(argument: string, workspace: Workspace): string[] {
  const path = resolve(argument);
  const stats = statOf(path);
  if (!stats) throw new Error(`There is no file or folder ${argument}.`);
  if (stats.isDirectory()) return walk(path).filter((file) => !file.endsWith('.properties'));
  if (!workspace.read(path)) throw new Error(`${argument} cannot be read.`);
  return [path];
}

async function fixFiles(paths: readonly string[], start: Project, unsafe: boolean): Promise<Project> {
  let project = start;
  for (const path of paths) {
    const fixed = fixAll(path, project, { unsafe });
    for (const file of fixed.files) {
      await save(file).catch((error: Error) => {
        throw new Error(`${shownPath(file.path)} was left as it is: ${error.message}.`);
      });
    }
    for (const { title } of fixed.applied) console.error(plain(`Fixed ${shownPath(path)}: ${title}`));
    project = fixed.project;
  }
  return project;
}
