import { dirname, isAbsolute, relative, sep } from 'node:path';

/** The folders above a path, innermost first. */
export function ancestorsOf(path: string): string[] {
  const folders: string[] = [];
  for (let folder = dirname(path); folder !== folders.at(-1) && isAbsolute(folder); folder = dirname(folder))
    folders.push(folder);
  return folders;
}

/** Those up to a root, which is among them. */
export function foldersAbove(path: string, root: string): string[] {
  return ancestorsOf(path).filter((folder) => isWithin(folder, root));
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** With forward slashes on every system, as the settings and messages write it. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}
