import { failureAt, statOf } from '../host/stat';
import type { Workspace } from '../host/workspace';
import { distinct, factsOnce, type Distinct } from '../lint/distinct';
import { findingsFor, isError } from '../lint/run';
import { analysesOf } from '../project/analyses';
import { count } from '../words/figures';
import { quote } from '../words/phrases';
import { githubReport, sarifReport } from './ci-reports';
import { fixFiles } from './fix';
import { tellGuess } from './guesses';
import { filesAt } from './named-files';
import { oneOf, readCommandLine, requireValidSettings } from './options';
import { jsonReport, textReport } from './report';
import { plain, shownPath } from './terminal';

const FLAGS = {
  format: { type: 'string' },
  fix: { type: 'boolean' },
  'unsafe-fixes': { type: 'boolean' },
  'max-warnings': { type: 'string' },
} as const;

const NOT_OURS = "it is not a Flux topology, a file that one includes, a spout config or another of Metron's configs";

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport };

export async function run(args: string[]): Promise<number> {
  const { values, paths, workspace: whole } = readCommandLine(args, FLAGS);
  const report = REPORTS[oneOf('format', values.format, ['text', 'json', 'sarif', 'github']) ?? 'text'];
  const maxWarnings = values['max-warnings'];
  if (maxWarnings !== undefined && !/^\d+$/.test(maxWarnings))
    throw new Error(`--max-warnings must be a whole number, not ${quote(maxWarnings)}.`);
  if (paths.length === 0) throw new Error('check needs a file or folder, such as: storm-flux check .');
  const named = paths.map(filesAt);
  const files = [...new Set(named.flatMap(({ files }) => files))];
  const byName = new Set(named.flatMap(({ files, folder }) => (folder ? [] : files)));
  const workspace = whole.with({ scope: named.flatMap(({ folder }) => folder ?? []) });
  const onePerProject = new Map(files.map((path) => [workspace.settingsOf(path).folder, path]));
  for (const path of onePerProject.values()) requireValidSettings(path, workspace, values.profile);
  const profilesOf = (path: string): string[] => (values.profile === undefined ? workspace.settingsOf(path).profiles : []);
  await workspace.indexClasses(files);
  for (const profile of new Set([...onePerProject.values()].flatMap(profilesOf)))
    await workspace.with({ profile }).indexClasses(files);

  const unsafe = values['unsafe-fixes'] === true;
  const failures = named.flatMap(({ failures }) => failures);
  if (values.fix || unsafe) failures.push(...(await fixFiles(files, workspace, unsafe)));
  const results = files.flatMap((path) => {
    try {
      const findings = checkFile(path, workspace, profilesOf(path));
      if (!findings && byName.has(path)) throw new Error(NOT_OURS);
      return findings ? [findings] : [];
    } catch (error) {
      failures.push(`${shownPath(path)} was not checked: ${(error as Error).message}.`);
      return [];
    }
  });
  const findings = factsOnce(distinct(results.flat()));
  process.stdout.write(report(findings, results.length));

  const unchecked = new Set(findings.flatMap(({ unchecked, analysis }) => (unchecked ? shownPath(analysis.file.path) : [])));
  for (const path of unchecked) failures.push(`${path} was not checked in full; its findings say why.`);
  for (const failure of failures) console.error(plain(`storm-flux: ${failure}`));
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const isOverBudget = warnings > Number(maxWarnings ?? Infinity);
  if (isOverBudget) console.error(`${count(warnings, 'warning')}, and --max-warnings is ${maxWarnings}.`);
  if (failures.length > 0) return 2;
  return isOverBudget || findings.some(isError) ? 1 : 0;
}

/** The findings under every one of the profiles; nothing for a file that is not ours. */
function checkFile(path: string, workspace: Workspace, profiles: readonly string[]): Distinct[] | undefined {
  if (!workspace.read(path) && !statOf(path)?.isDirectory())
    throw new Error(`it cannot be read, as ${failureAt(path) ?? 'it is gone'}`);
  const variants = profiles.length < 2 ? [workspace] : profiles.map((profile) => workspace.with({ profile }));
  const readings = variants.map((variant) => analysesOf(path, variant));
  if (readings.every((analyses) => analyses.length === 0)) return undefined;
  readings.flat().forEach(tellGuess);
  const found = new Map<string, Distinct & { profiles: string[] }>();
  readings.forEach((analyses, index) => {
    for (const finding of findingsFor(path, analyses)) {
      const { analysis, at, severity, message } = finding;
      const key = [analysis.file.path, at.file.path, at.start, severity, message].join('\n');
      found.set(key, { ...finding, profiles: [...new Set([...(found.get(key)?.profiles ?? []), profiles[index] ?? ''])] });
    }
  });
  return [...found.values()].map((finding) =>
    finding.profiles.length < readings.length ? finding : { ...finding, profiles: undefined },
  );
}
