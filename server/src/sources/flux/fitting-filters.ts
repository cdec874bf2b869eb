import { dirname, relative, sep } from 'node:path';
import type { Listing } from '../../model/listing';
import { foldersAbove, isWithin } from '../../model/paths';
import type { FileContext, Project } from '../../model/project';
import { memoized } from '../../syntax/memo';
import { parseProperties } from '../../syntax/properties';
import type { SourceFile } from '../../syntax/source';
import { placeholderNamesIn, propertyNameOf } from '../../syntax/substitution';
import { PROPERTIES_NAME } from '../detect';
import { propertyPlaceholdersIn, type Document } from '../document';

/** A file that defines this much of what the best one does may be meant as well, for another environment. */
const RIVAL_SHARE = 0.6;

/** The one properties file that clearly belongs to a topology which the settings pair with none. */
export function guessFilter(
  main: string,
  documents: readonly Document[],
  context: FileContext,
  project: Project,
): SourceFile | undefined {
  if (context.filterPath || !context.mayGuessFilter) return undefined;
  const inValues = propertyPlaceholdersIn(documents).filter(({ position }) => position !== 'comment');
  const names = [...new Set(inValues.map(propertyNameOf))];
  if (names.length === 0) return undefined;
  // The gate finds the readers of a properties file by this same search.
  const near = nearestFitting(main, placeholderNamesIn(documents), project);
  const shareOf = (file: SourceFile): number => shareDefined(names, file);
  const [best] = near.filter(({ name }) => name.endsWith('.properties')).sort((a, b) => shareOf(b) - shareOf(a));
  const [listing] = project.listingsAround(main);
  if (!best || !listing?.complete || project.isDeclaredFilter(best.path)) return undefined;
  if (project.profilesOf(main).some((profile) => profile.contextOf(main).filterPath)) return undefined;

  const share = shareOf(best);
  const isOther = ({ path, name }: SourceFile): boolean =>
    project.realPath(path) !== project.realPath(best.path) && !name.startsWith(`${best.name}.`);
  const hasRival =
    near.some((file) => isOther(file) && shareOf(file) >= share * RIVAL_SHARE) ||
    (share < 1 && propertiesUnder(listing.root, listing, project).some((file) => isOther(file) && shareOf(file) > share));
  return !hasRival && isClear(relative(dirname(main), dirname(best.path)), share, names) ? best : undefined;
}

/** The further a file is from the topology, the more of its names may be there by chance. */
function isClear(way: string, share: number, names: readonly string[]): boolean {
  if (way === '') return share >= 0.5;
  const folders = way.split(sep).filter((folder) => folder !== '..');
  const isInOtherModule = folders.indexOf('src') > 0;
  const isOnePlainWord = names.length === 1 && !names.join().includes('.');
  return (isInOtherModule ? share === 1 : share > 0.5) && !isOnePlainWord && !folders.includes('test');
}

export function shareDefined(names: readonly string[], file: SourceFile): number {
  return names.filter((name) => parseProperties(file).byName.has(name)).length / names.length;
}

/** The nearest properties files that define at least half of the names. */
export function nearestFitting(main: string, names: ReadonlySet<string>, project: Project): SourceFile[] {
  const [listing] = names.size > 0 ? project.listingsAround(main) : [];
  if (!listing) return [];
  for (const folder of foldersAbove(main, listing.root)) {
    const fitting = propertiesUnder(folder, listing, project).filter((file) => shareDefined([...names], file) >= 0.5);
    if (fitting.length > 0) return fitting;
  }
  return [];
}

function propertiesUnder(folder: string, listing: Listing, project: Project): SourceFile[] {
  const open = project.buffers.keys().filter((path) => isProperties(path) && isWithin(path, folder));
  return [...new Set([...(propertiesByFolder(listing).get(folder) ?? []), ...open])].flatMap((path) => project.read(path) ?? []);
}

function isProperties(path: string): boolean {
  return PROPERTIES_NAME.test(path);
}

/** Each file stands under every folder above it. */
const propertiesByFolder = memoized(({ root, paths }: Listing): ReadonlyMap<string, readonly string[]> => {
  const byFolder = new Map<string, string[]>();
  for (const path of paths.filter(isProperties))
    for (const folder of foldersAbove(path, root)) if (!byFolder.get(folder)?.push(path)) byFolder.set(folder, [path]);
  return byFolder;
});
