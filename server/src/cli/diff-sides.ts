import { GitDisk } from '../host/git-disk';
import type { Workspace } from '../host/workspace';
import { quote } from '../words/phrases';
import { closest, didYouMean } from '../words/spelling';

/** One of the two states of a project that are compared. */
export interface Side {
  readonly name: string;
  readonly workspace: Workspace;
  readonly profile?: string;
  /** At a git revision, the files that it has. */
  readonly disk?: GitDisk;
}

export interface Scope {
  readonly folder: string;
  readonly profiles: readonly string[];
  readonly workspace: Workspace;
  /** For a side that names none. */
  readonly profile: string | undefined;
}

/** Each name is a profile, a git revision, or `REVISION:PROFILE`. One name may also be a range, as `git diff` takes it. */
export function sidesOf([from = 'HEAD', to]: readonly string[], scope: Scope): [Side, Side] {
  const range = to === undefined && !scope.profiles.includes(from) ? /^(.*?)(\.{2,3})(.*)$/.exec(from) : null;
  if (!range) return [sideOf(from, scope), to === undefined ? { ...scope, name: 'working files' } : sideOf(to, scope)];
  const [first, second] = [sideOf(range[1] || 'HEAD', scope), sideOf(range[3] || 'HEAD', scope)];
  if (range[2] === '..') return [first, second];
  const base = GitDisk.mergeBase(scope.folder, first.name, second.name);
  if (base === undefined) throw new Error(`${quote(first.name)} and ${quote(second.name)} have no commit in common.`);
  return [{ ...sideOf(base, scope), name: base.slice(0, 8) }, second];
}

function sideOf(name: string, { folder, profiles, workspace, profile: chosen }: Scope): Side {
  if (profiles.includes(name)) return { name, profile: name, workspace: workspace.with({ profile: name }) };
  const [revision = '', profile = chosen] = name.split(':');
  const disk = GitDisk.at(folder, revision);
  if (!disk)
    throw new Error(`${quote(revision)} is neither a profile nor a git revision.${didYouMean(closest(revision, profiles))}`);
  return { name, profile, disk, workspace: workspace.with({ disk, profile }) };
}
