import { basename } from 'node:path';
import { filesNear, type Project } from '../model/project';
import { analyseMain, isSole, type Analysis } from '../sources/analysis';
import { MAIN_NAME, SETTINGS_FILE, YAML_NAME } from '../sources/detect';
import { parseProperties } from '../syntax/properties';
import { placeholderNamesIn } from '../syntax/substitution';
import { isOnlyIncluded } from './analyses';
import { Readers } from './readers';

/** The topologies that a file speaks for. Each question is answered without analysing more of them than it needs. */
export interface Audience {
  has(main: string): boolean;
  mains(): Iterable<string>;
}

/** For the settings, or a properties file that some topology reads. These have no analysis of a topology. */
export function audienceOfSupport(path: string, project: Project): Audience | undefined {
  if (basename(path) === SETTINGS_FILE) {
    const has = (main: string): boolean => standalone(main, project)?.context.settings.file.path === path;
    return { has, mains: () => filesNear(path, MAIN_NAME, project).values().filter(has) };
  }
  const isDeclared = project.isDeclaredFilter(path);
  const file = isDeclared || /\.properties$/i.test(path) ? project.read(path) : undefined;
  if (!file) return undefined;
  const names = [...parseProperties(file).byName.keys()];
  const readers = new Readers(project);
  const isFilledFromFile = (analysis: Analysis): boolean => {
    const used = placeholderNamesIn(analysis.documents);
    return analysis.context.filter?.path === path && names.some((name) => used.has(name));
  };
  const isPaired = (main: string): boolean =>
    project.profilesOf(main).some((profile) => profile.contextOf(main).filterPath === path) && isTopology(main, project);
  return {
    has: (main) => readers.ofMain(main).some(({ analysis }) => isFilledFromFile(analysis)),
    mains() {
      const all = readers.ofProperties(path, names);
      const certain = all.filter(({ isGuess }) => !isGuess);
      const users = new Set((certain.length > 0 ? certain : all).map(({ analysis }) => analysis.file.path));
      // A file that has only just been paired holds nothing that they use.
      return users.size > 0 || !isDeclared ? users : filesNear(path, YAML_NAME, project).filter(isPaired);
    },
  };
}

/** Whether a file describes one topology, and is not just a part of others. */
export function isTopology(path: string, project: Project): boolean {
  return standalone(path, project) !== undefined;
}

function standalone(path: string, project: Project): Analysis | undefined {
  const analysis = analyseMain(path, project);
  return isSole(analysis) && !isOnlyIncluded(analysis) ? analysis : undefined;
}
