import type { Listing } from '../model/listing';
import { foldersAbove, isWithin } from '../model/paths';
import type { Project } from '../model/project';
import { PROPERTIES_NAME, PROPERTIES_TEMPLATE_ENDINGS } from '../sources/detect';
import { memoized } from '../syntax/memo';
import { parseProperties } from '../syntax/properties';
import type { SourceFile } from '../syntax/source';

/**
 * The properties files that a topology is probably submitted with, though the settings pair them with nothing:
 * the nearest that define at least half of its placeholders.
 */
export function likelyFilters(main: string, names: ReadonlySet<string>, project: Project): SourceFile[] {
  const paired = project.profilesOf(main).flatMap((profile) => profile.contextOf(main).filter ?? []);
  const keysOf = (file: SourceFile): string[] => [...parseProperties(file).byName.keys()];
  const taken = new Set(paired.map(({ path }) => project.realPath(path)));
  const unpaired = nearestFitting(main, names.size > 0 ? names : new Set(paired.flatMap(keysOf)), project).filter(
    ({ path }) => !project.isDeclaredFilter(path) && !taken.has(project.realPath(path)),
  );
  // Once the settings name some, another counts only if it is a copy for one more environment.
  const isCopy = (file: SourceFile): boolean =>
    [...names].every((name) => parseProperties(file).byName.has(name)) &&
    paired.some((other) => shareDefined(keysOf(other), file) > 0.5);
  const near = paired.length === 0 ? unpaired : unpaired.filter(isCopy);
  const templates = [...paired, ...near].flatMap((file) =>
    templatesOf(file, project).filter((template) => shareDefined(keysOf(file), template) > 0.5),
  );
  return [...new Set([...near, ...templates])];
}

/** One may lie in a far module. Of several with one name, we cannot tell which is this file's. */
function templatesOf({ path, name }: SourceFile, project: Project): SourceFile[] {
  const [listing] = project.listingsAround(path);
  return PROPERTIES_TEMPLATE_ENDINGS.flatMap((ending) => {
    const [only, another] = listing?.named(`${name}.${ending}`) ?? [];
    return (only !== undefined && another === undefined && project.read(only)) || [];
  });
}

function shareDefined(names: readonly string[], file: SourceFile): number {
  return names.filter((name) => parseProperties(file).byName.has(name)).length / names.length;
}

function nearestFitting(main: string, names: ReadonlySet<string>, project: Project): SourceFile[] {
  const [listing] = names.size > 0 ? project.listingsAround(main) : [];
  if (!listing) return [];
  const open = [...project.buffers.keys()].filter(isProperties);
  for (const folder of foldersAbove(main, listing.root)) {
    const paths = new Set([...(propertiesByFolder(listing).get(folder) ?? []), ...open.filter((path) => isWithin(path, folder))]);
    const fitting = [...paths]
      .flatMap((path) => project.read(path) ?? [])
      .filter((file) => shareDefined([...names], file) >= 0.5);
    if (fitting.length > 0) return fitting;
  }
  return [];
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
