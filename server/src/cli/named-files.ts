import { resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { failureAt, statOf } from '../host/stat';
import { walk } from '../host/walk';
import { PROPERTIES_NAME } from '../sources/detect';
import { pathFrom } from '../model/paths';
import { shownPath } from './terminal';

/** What one argument of `check` stands for. */
export interface Named {
  readonly files: readonly string[];
  /** The folder that was searched. Without one, the user named the file itself. */
  readonly folder?: string;
  readonly failures: readonly string[];
}

export function filesAt(argument: string): Named {
  const path = resolve(argument);
  if (statOf(path)?.isDirectory()) return filesUnder(path);
  if (statOf(path) ?? failureAt(path)) return { files: [path], failures: [] };

  const { base, glob } = picomatch.scan(argument.replaceAll(sep, '/'));
  if (!glob) throw new Error(`There is no file or folder ${argument}.`);
  const isMatch = picomatch([glob, `${glob}/**`], { dot: true });
  const found = filesUnder(resolve(base));
  const files = found.files.filter((file) => isMatch(pathFrom(resolve(base), file)));
  if (files.length === 0) throw new Error(`No file matches ${argument}.`);
  return { ...found, files };
}

function filesUnder(folder: string): Named {
  const { paths, unreadable = [] } = walk(folder);
  const failures = unreadable.map((path) => `The folder ${shownPath(path) || '.'} was not checked, as it cannot be read.`);
  return { files: paths.filter((file) => !PROPERTIES_NAME.test(file)), folder, failures };
}
