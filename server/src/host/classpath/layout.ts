import { join } from 'node:path';
import { cached, memoized } from '../../syntax/memo';
import type { Entry } from './containers';
import type { Stamps } from './stamps';

const LANGUAGES = { java: 'java', kotlin: 'kt', scala: 'scala' };

export interface SourceRoot {
  readonly folder: string;
  readonly extension: string;
}

/** The folders of a module that exist, of those that Maven and Gradle use by default. */
interface Layout {
  readonly classes: readonly Entry[];
  readonly testClasses: readonly Entry[];
  readonly sourceRoots: readonly SourceRoot[];
}

export const layoutsIn = memoized((stamps: Stamps) => cached((module: string) => layoutOf(module, stamps)));

function layoutOf(module: string, stamps: Stamps): Layout {
  // Most of the folders are ruled out by the first part of their path.
  const existing = (first: string, ...rest: string[]): string[] => {
    const path = stamps.stat(join(module, first)) && join(module, first, ...rest);
    return path && stamps.stat(path) ? [path] : [];
  };
  const classesOf = (set: string, ofMaven: string): Entry[] =>
    [
      ...existing('target', ofMaven),
      ...Object.keys(LANGUAGES).flatMap((language) => existing('build', 'classes', language, set)),
    ].map((path) => ({ path, module }));
  const sourceRoots = ['main', 'test'].flatMap((set) =>
    Object.entries(LANGUAGES).flatMap(([language, extension]) =>
      existing('src', set, language).map((folder) => ({ folder, extension })),
    ),
  );
  return { classes: classesOf('main', 'classes'), testClasses: classesOf('test', 'test-classes'), sourceRoots };
}
