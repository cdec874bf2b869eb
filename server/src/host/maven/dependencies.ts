import { dirname } from 'node:path';
import { memoized } from '../../syntax/memo';
import type { Model } from './model';
import { keyOf, type Coordinates, type Dependency, type Read } from './pom';
import { buildFolders, Repository } from './repository';

interface Artifact extends Coordinates {
  /** Where the local repository would have it. */
  readonly jar: string;
  /** Its folder, if it is a module of the same project. */
  readonly module: string | undefined;
}

const MAX_ARTIFACTS = 2000;

const NO_DETAILS = { scope: '', type: '', classifier: '', optional: false, exclusions: [] };
const plain = (coordinates: Coordinates): Dependency => ({ ...NO_DETAILS, ...coordinates });

/** Works out what modules depend on, nearest first. What they have in common is read once. */
export class Resolver {
  private readonly repositories = new Map<string | undefined, Repository>();

  constructor(private readonly read: Read) {}

  /** For the module in the first folder. The other folders are those above it. */
  ofMaven(folders: readonly string[], withTests: boolean): Artifact[] {
    const repository = this.repositoryFor(buildFolders(folders, this.read));
    const model = repository.moduleIn(folders[0] ?? '');
    if (!model) return [];
    // A topology beside an aggregator's POM may use any of its modules.
    const parts = model.pom.packaging === 'pom' ? repository.partsOf(model) : [];
    const direct = [...parts.map(plain), ...model.dependencies().filter(({ scope }) => withTests || scope !== 'test')];
    return [...resolveAll(direct, model, repository)];
  }

  /** Gradle's builds are programs, so only the coordinates that they spell out are known. */
  ofGradle(declared: readonly Coordinates[]): Artifact[] {
    return [...resolveAll(declared.map(plain), undefined, this.repositoryFor([]))];
  }

  private repositoryFor(folders: readonly string[]): Repository {
    const repository = this.repositories.get(folders[0]) ?? new Repository(folders, this.read);
    this.repositories.set(folders[0], repository);
    return repository;
  }
}

/** Breadth first, because Maven takes the version that is nearest to the project. */
export function* resolveAll(
  direct: readonly Dependency[],
  project: Model | undefined,
  repository: Repository,
): Generator<Artifact> {
  const nodes = nodesOf(repository);
  const queue = new Map<string, Dependency>();
  for (const dependency of direct) if (!queue.has(nameOf(dependency))) queue.set(nameOf(dependency), dependency);
  for (const [name, dependency] of queue) {
    const key = `${name}:${dependency.version}`;
    const node = nodes.get(key) ?? nodeOf(dependency, repository);
    nodes.set(key, node);
    yield node.artifact;
    const { exclusions } = dependency;
    for (const [nextName, next] of node.needs) {
      if (queue.has(nextName) || queue.size >= MAX_ARTIFACTS) continue;
      if ([keyOf(next), `${next.group}:*`, `*:${next.artifact}`, '*:*'].some((pattern) => exclusions.includes(pattern))) continue;
      const version = project?.managementOf(next)?.version || next.version;
      queue.set(nextName, { ...next, version, exclusions: [...exclusions, ...next.exclusions] });
    }
  }
}

/** An artifact, and by name those that come with it. */
interface Node {
  readonly artifact: Artifact;
  readonly needs: readonly (readonly [string, Dependency])[];
}

const nodesOf = memoized<Repository, Map<string, Node>>(() => new Map());

function nodeOf(dependency: Dependency, repository: Repository): Node {
  const { group, artifact, version } = dependency;
  const classifier = classifierOf(dependency);
  const own = repository.module(dependency);
  const jar = repository.pathOf(dependency, classifier ? `-${classifier}.jar` : '.jar');
  return {
    artifact: { group, artifact, version, jar, module: own && !classifier ? dirname(own.pom.path) : undefined },
    needs: ((own ?? repository.published(dependency, 'dependency'))?.dependencies() ?? [])
      .filter(({ optional, scope }) => !optional && ['', 'compile', 'runtime'].includes(scope))
      .map((next) => [nameOf(next), next]),
  };
}

/** A classpath holds one version for each name. */
function nameOf(dependency: Dependency): string {
  return `${keyOf(dependency)}:${classifierOf(dependency)}`;
}

function classifierOf({ classifier, type }: Dependency): string {
  return classifier || (type === 'test-jar' ? 'tests' : '');
}
