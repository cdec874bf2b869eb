import { dirname, join, resolve } from 'node:path';
import { keyOf, type Coordinates, type Dependency } from './pom';
import { managementOf, pomAt, Repository, type Watch } from './repository';

export interface Artifact extends Coordinates {
  /** Where the local repository would have it. */
  readonly jar: string;
  /** Its folder, if it is a module of the same project. */
  readonly module: string | undefined;
}

const MAX_ARTIFACTS = 2000;

const PLAIN = { scope: '', type: '', classifier: '', optional: false, exclusions: [] };

/** What the module in the first folder depends on, nearest first. The other folders are those above it. */
export async function mavenDependencies(folders: readonly string[], withTests: boolean, watch: Watch): Promise<Artifact[]> {
  const repository = await Repository.open(watch);
  const [folder = ''] = folders;
  const pom = await repository.effective(join(folder, 'pom.xml'));
  if (!pom) return [];
  const modules = await modulesUnder(folders, repository);
  // A topology beside an aggregator's POM may use any of its modules.
  const parts = pom.packaging === 'pom' ? [...(await modulesUnder([folder], repository)).values()] : [];
  const direct = [
    ...parts.map(({ coordinates }) => ({ ...PLAIN, ...coordinates })),
    ...pom.dependencies.filter(({ scope }) => withTests || scope !== 'test'),
  ];
  return resolveAll(direct, pom.managed, modules, repository);
}

/** Gradle's builds are programs, so only the coordinates that they spell out are known. */
export async function gradleDependencies(declared: readonly Coordinates[], watch: Watch): Promise<Artifact[]> {
  const direct = declared.map((coordinates) => ({ ...PLAIN, ...coordinates }));
  return resolveAll(direct, [], new Map(), await Repository.open(watch));
}

type Modules = ReadonlyMap<string, { readonly path: string; readonly coordinates: Coordinates }>;

async function modulesUnder(folders: readonly string[], repository: Repository): Promise<Modules> {
  const modules = new Map<string, { path: string; coordinates: Coordinates }>();
  const paths = new Set(folders.map(pomAt));
  for (const path of paths) {
    const pom = await repository.effective(path);
    if (!pom) continue;
    const { group, artifact, version } = pom;
    modules.set(keyOf(pom), { path, coordinates: { group, artifact, version } });
    for (const name of pom.modules) paths.add(pomAt(resolve(dirname(path), name)));
  }
  return modules;
}

/** Breadth first, because Maven takes the version that is nearest to the project. */
async function resolveAll(
  direct: readonly Dependency[],
  managed: readonly Dependency[],
  modules: Modules,
  repository: Repository,
): Promise<Artifact[]> {
  const found = new Map<string, Artifact>();
  const queue = [...direct];
  for (const dependency of queue) {
    const { group, artifact, version, type, exclusions } = dependency;
    const classifier = dependency.classifier || (type === 'test-jar' ? 'tests' : '');
    const key = `${keyOf(dependency)}:${classifier}`;
    if (found.has(key) || found.size >= MAX_ARTIFACTS) continue;
    const sibling = modules.get(keyOf(dependency));
    const own = sibling?.coordinates.version === version && !classifier ? sibling.path : undefined;
    const jar = repository.pathOf(dependency, classifier ? `-${classifier}.jar` : '.jar');
    found.set(key, { group, artifact, version, jar, module: own && dirname(own) });
    const pom = await repository.effective(own ?? repository.pathOf(dependency, '.pom'));
    for (const next of pom?.dependencies ?? []) {
      const isExcluded = [keyOf(next), `${next.group}:*`, `*:${next.artifact}`, '*:*'].some((name) => exclusions.includes(name));
      if (isExcluded || next.optional || !['', 'compile', 'runtime'].includes(next.scope)) continue;
      const pinned = managementOf(next, managed)?.version;
      queue.push({ ...next, version: pinned || next.version, exclusions: [...exclusions, ...next.exclusions] });
    }
  }
  return [...found.values()];
}
