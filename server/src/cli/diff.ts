import { dirname, resolve } from 'node:path';
import { diffTopologies, type Change, type TopologyDiff } from '../features/diff';
import { GitDisk } from '../host/git-disk';
import { Workspace } from '../host/workspace';
import type { Analysis } from '../model/analysis';
import { closest, didYouMean, quote } from '../syntax/words';
import { soleAnalysis } from './observe';
import { oneOf, readCommandLine, requireValidSettings } from './options';
import { findingData } from './report';
import { paint, plain } from './terminal';

export async function run(args: string[]): Promise<number> {
  const commandLine = readCommandLine(args, { format: { type: 'string' } });
  const isJson = oneOf('format', commandLine.values.format, ['text', 'json']) === 'json';
  const [file, from = 'HEAD', to, extra] = commandLine.paths;
  if (file === undefined || extra !== undefined)
    throw new Error('diff takes a file and up to two profiles or git revisions, such as: storm-flux diff orders.flux dev prod');
  const analysisAt = async (side: string | undefined): Promise<Analysis> => {
    const workspace = workspaceAt(side, resolve(file), commandLine.workspace);
    if (side !== undefined && !workspace.read(resolve(file))) throw new Error(`There is no file ${file} in ${side}.`);
    await workspace.indexClasses([file]);
    return soleAnalysis({ ...commandLine, paths: [file], workspace });
  };
  const diff = diffTopologies(await analysisAt(from), await analysisAt(to));
  const { effects, values, newFindings, goneFindings } = diff;
  const data = { effects, values, newFindings: newFindings.map(findingData), goneFindings: goneFindings.map(findingData) };
  console.log(
    isJson
      ? JSON.stringify(data, undefined, 2)
      : `${paint('bold', plain(`${file}: ${from} → ${to ?? 'working files'}`))}\n${textOfDiff(diff)}`,
  );
  return 0;
}

/** A side is a profile, a git revision, or `REVISION:PROFILE`. */
function workspaceAt(side: string | undefined, path: string, workspace: Workspace): Workspace {
  if (side === undefined) return workspace;
  const { profiles } = workspace.settingsOf(path);
  if (profiles.includes(side)) return workspace.with({ profile: side });
  const [revision = '', profile] = side.split(':');
  const disk = GitDisk.at(dirname(path), revision);
  if (!disk)
    throw new Error(`${quote(revision)} is neither a profile nor a git revision.${didYouMean(closest(revision, profiles))}`);
  const past = workspace.with(profile === undefined ? { disk } : { disk, profile });
  requireValidSettings(path, past, profile);
  return past;
}

function textOfDiff({ effects, values, newFindings, goneFindings }: TopologyDiff): string {
  const change = ({ subject, before, after }: Change): string =>
    plain(
      before === undefined
        ? `+ ${subject}: ${after}`
        : after === undefined
          ? `- ${subject}: ${before}`
          : `  ${subject} ${before} → ${after}`,
    );
  const sections = [
    ['What runs', effects.map(change)],
    ['Values', values.map(change)],
    [
      'Findings',
      [
        ...newFindings.map(({ severity, message }) => plain(`+ ${severity}: ${message}`)),
        ...goneFindings.map(({ severity, message }) => plain(`- ${severity}: ${message}`)),
      ],
    ],
  ] as const;
  return (
    sections.flatMap(([title, lines]) => (lines.length > 0 ? `\n${title}\n${lines.join('\n')}` : [])).join('\n') ||
    'Nothing that runs is different.'
  );
}
