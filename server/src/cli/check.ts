import { relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { save, statOf } from '../host/disk';
import { walk } from '../host/walk';
import { Workspace } from '../host/workspace';
import { fixAll } from '../lint/fix';
import { distinct, findingsFor, identityOf, type Finding } from '../lint/run';
import { analysesOf } from '../project/analyses';
import { count, quote } from '../syntax/words';
import { githubReport, sarifReport } from './ci-reports';
import { oneOf, readCommandLine, requireValidSettings } from './options';
import { jsonReport, textReport, type Reported } from './report';
import { plain, shownPath } from './terminal';

const FLAGS = {
  format: { type: 'string' },
  fix: { type: 'boolean' },
  'unsafe-fixes': { type: 'boolean' },
  'max-warnings': { type: 'string' },
} as const;

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

export async function run(args: string[]): Promise<number> {
  const { values, paths, workspace } = readCommandLine(args, FLAGS);
  const report = REPORTS[oneOf('format', values.format, ['text', 'json', 'sarif', 'github']) ?? 'text'];
  const maxWarnings = values['max-warnings'];
  if (maxWarnings !== undefined && !/^\d+$/.test(maxWarnings))
    throw new Error(`--max-warnings must be a whole number, not ${quote(maxWarnings)}.`);
  if (paths.length === 0) throw new Error('check needs a file or folder, such as: storm-flux check .');
  const files = [...new Set(paths.flatMap((path) => filesAt(path, workspace)))];
  const onePerProject = new Map(files.map((path) => [workspace.settingsOf(path).folder, path]));
  for (const path of onePerProject.values()) requireValidSettings(path, workspace, values.profile);
  const profilesOf = (path: string): string[] => (values.profile === undefined ? workspace.settingsOf(path).profiles : []);
  await workspace.indexClasses(files);
  for (const profile of new Set([...onePerProject.values()].flatMap(profilesOf)))
    await workspace.with({ profile }).indexClasses(files);

  const unsafe = values['unsafe-fixes'] === true;
  const fixed = values.fix || unsafe ? await fixFiles(files, workspace, unsafe) : workspace;
  const results = files.map((path) => checkFile(path, fixed, profilesOf(path))).filter((result) => result !== undefined);
  const findings = distinct(results.flat());
  process.stdout.write(report(findings, results.length));

  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const isOverBudget = warnings > Number(maxWarnings ?? Infinity);
  if (isOverBudget) console.error(`${count(warnings, 'warning')}, and --max-warnings is ${maxWarnings}.`);
  return isOverBudget || findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}

/** The findings under every one of the profiles; nothing for a file that is not ours. */
function checkFile(path: string, workspace: Workspace, profiles: readonly string[]): Reported[] | undefined {
  const readings =
    profiles.length < 2
      ? [analysesOf(path, workspace)]
      : profiles.map((profile) => analysesOf(path, workspace.with({ profile })));
  if (readings.every((analyses) => analyses.length === 0)) return undefined;
  const found = new Map<string, Finding & { profiles: string[] }>();
  readings.forEach((analyses, index) => {
    for (const finding of distinct(findingsFor(path, analyses))) {
      const key = `${finding.severity} ${identityOf(finding)}`;
      found.set(key, { ...finding, profiles: [...(found.get(key)?.profiles ?? []), profiles[index] ?? ''] });
    }
  });
  return [...found.values()].map((finding) =>
    finding.profiles.length < readings.length ? finding : { ...finding, profiles: undefined },
  );
}

function filesAt(argument: string, workspace: Workspace): string[] {
  const path = resolve(argument);
  const stats = statOf(path);
  const under = (folder: string): string[] => walk(folder).filter((file) => !file.endsWith('.properties'));
  if (stats?.isDirectory()) return under(path);
  if (stats && !workspace.read(path)) throw new Error(`${argument} cannot be read.`);
  if (stats) return [path];

  const { base, glob } = picomatch.scan(argument.replaceAll(sep, '/'));
  if (!glob) throw new Error(`There is no file or folder ${argument}.`);
  const isMatch = picomatch([glob, `${glob}/**`], { dot: true });
  const matches = under(resolve(base)).filter((file) => isMatch(relative(resolve(base), file).replaceAll(sep, '/')));
  if (matches.length === 0) throw new Error(`No file matches ${argument}.`);
  return matches;
}

async function fixFiles(paths: readonly string[], start: Workspace, unsafe: boolean): Promise<Workspace> {
  let project = start;
  for (const path of paths) {
    const fixed = fixAll(path, project, { unsafe });
    for (const file of fixed.files) {
      await save(file).catch((error: Error) => {
        throw new Error(`${shownPath(file.path)} was left as it is: ${error.message}.`);
      });
    }
    for (const { title } of fixed.applied) console.error(plain(`Fixed ${shownPath(path)}: ${title}`));
    project = project.withFiles(fixed.files);
  }
  return project;
}
