import type { Project } from '../model/project';
import { PROPERTIES_TEMPLATE_ENDINGS } from '../sources/detect';
import { nearestFitting, shareDefined } from '../sources/flux/fitting-filters';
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
