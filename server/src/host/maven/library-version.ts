import { dirname } from 'node:path';
import type { Library } from '../../model/version';
import { memoized } from '../../syntax/memo';
import type { SourceFile } from '../../syntax/source';
import { resolveAll } from './dependencies';
import type { Coordinates, Profile, Read } from './pom';
import type { Assume } from './profiles';
import { buildFolders, Repository } from './repository';

interface Answer {
  readonly version: string;
  readonly files: ReadonlyMap<string, SourceFile | undefined>;
}

const lastAnswerFor = memoized<Library, (pom: SourceFile) => { answer?: Answer }>(() => memoized(() => ({})));

/**
 * The version that Maven gives a library in a module; empty if it is not known.
 * It is worked out again only when a file that it rests on has changed.
 */
export function versionOfPom(pom: SourceFile, folders: readonly string[], library: Library, read: Read): string {
  const last = lastAnswerFor(library)(pom);
  if (last.answer && [...last.answer.files].every(([path, file]) => read(path) === file)) return last.answer.version;
  const files = new Map<string, SourceFile | undefined>();
  const recorded: Read = (path) => files.set(path, read(path)).get(path);
  const versionIf = (assume: Assume): string =>
    versionIn(dirname(pom.path), new Repository(buildFolders(folders, recorded), recorded, read, assume), library);
  // A version that changes with the JDK or the operating system of the build is not known.
  const undecided = new Set<Profile>();
  const usual = versionIf((profile) => (undecided.add(profile), false));
  const isCertain = [...undecided].every((active) => versionIf((profile) => profile === active) === usual);
  last.answer = { version: isCertain && !usual.includes('${') ? usual : '', files };
  return last.answer.version;
}

/** From the module's own dependencies, or else from what it manages, which Maven puts before its dependencies' choice. */
function versionIn(folder: string, repository: Repository, { groups, artifacts }: Library): string {
  const project = repository.moduleIn(folder);
  if (!project) return '';
  const isOurs = ({ group, artifact }: Coordinates): boolean => groups.includes(group) && artifacts.includes(artifact);
  const direct = project.dependencies().filter(isOurs);
  if (direct.length > 0) return firstKnown(artifacts.flatMap((name) => direct.filter(({ artifact }) => artifact === name)));
  const managed = artifacts.flatMap((artifact) =>
    groups.flatMap((group) => project.managementOf({ group, artifact, type: '', classifier: '' }) ?? []),
  );
  if (managed.length > 0) return firstKnown(managed);
  for (const artifact of resolveAll(project.dependencies(), project, repository)) if (isOurs(artifact)) return artifact.version;
  return '';
}

function firstKnown(candidates: readonly Coordinates[]): string {
  return candidates.find(({ version }) => /^\d[^$]*$/.test(version))?.version ?? '';
}
