import { basename, join, resolve, sep } from 'node:path';
import { foldersAbove } from '../model/paths';
import { configResourcesOf, type Project } from '../model/project';
import type { SourceFile } from '../syntax/source';
import { lastOf, type Settings, type SettingsLayer } from './settings';
import type { Classpath } from '../model/classes';

type Searched = Project & {
  settingsOf(path: string): Settings;
  layersOf(path: string): SettingsLayer[];
  classpathOf(path: string): Classpath;
};

const RESOURCE_FOLDERS = [join('src', 'main', 'resources'), join('src', 'test', 'resources')];

/** Flux opens it from the working directory, which we must guess unless the settings give it. */
export function findFile(includer: string, file: string, project: Searched): SourceFile | undefined {
  const workingDirectory = lastOf(project.layersOf(includer), 'workingDirectory');
  const near = foldersNear(includer, project);
  return firstIn(workingDirectory === undefined ? [...near, ...resourceFolders(near)] : [workingDirectory], (folder) =>
    project.read(resolve(folder, file)),
  );
}

export function findResource(includer: string, file: string, project: Searched): SourceFile | undefined {
  const near = foldersNear(includer, project);
  const read = (folder: string): SourceFile | undefined => project.read(join(folder, file));
  return (
    firstIn([...resourceFolders(near), ...near.filter((folder) => folder.endsWith('resources'))], read) ??
    resourceOfOtherModule(includer, file, project) ??
    project.classpathOf(includer).resource(file) ??
    // A copy of a framework's defaults beside the topology is not what Flux reads: the framework's jar has its own.
    (configResourcesOf(project.contextOf(includer)).includes(file) ? undefined : firstIn(near.slice(0, 1), read))
  );
}

function foldersNear(includer: string, project: Searched): string[] {
  return foldersAbove(includer, project.settingsOf(includer).folder);
}

function resourceFolders(near: readonly string[]): string[] {
  return near.flatMap((folder) => RESOURCE_FOLDERS.map((name) => join(folder, name)));
}

function firstIn(folders: readonly string[], read: (folder: string) => SourceFile | undefined): SourceFile | undefined {
  return folders.values().map(read).find(Boolean);
}

/** With several candidates we cannot tell which is on the classpath, and the wrong one would mislead. */
function resourceOfOtherModule(includer: string, file: string, project: Project): SourceFile | undefined {
  const ending = join(sep, 'src', 'main', 'resources', file);
  const named = new Set([...project.listingNear(includer).named(basename(file)), ...project.buffers.keys()]);
  const [only, another] = [...named].filter((path) => path.endsWith(ending));
  return only !== undefined && another === undefined ? project.read(only) : undefined;
}
