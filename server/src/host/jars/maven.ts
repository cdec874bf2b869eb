import { dirname } from 'node:path';
import type { Model } from './model';
import { keyOf, type Coordinates, type Dependency, type Read } from './pom';
import { Repository } from './repository';

export interface Artifact extends Coordinates {
  /** Where the local repository would have it. */
  readonly jar: string;
  /** Its folder, if it is a module of the same project. */
  readonly module: string | undefined;
}

const MAX_ARTIFACTS = 2000;

const PLAIN = { scope: '', type: '', classifier: '', optional: false, exclusions: [] };

/** What the module in the first folder depends on, nearest first. The other folders are those above it. */
export function mavenDependencies(folders: readonly string[], withTests: boolean, read: Read, readOthers: Read): Artifact[] {
  const repository = new Repository(folders, read, readOthers);
  const model = repository.project();
  if (!model) return [];
  // A topology beside an aggregator's POM may use any of its modules.
  const parts = model.pom.packaging === 'pom' ? repository.partsOf(model) : [];
  const direct = [
    ...parts.map((coordinates) => ({ ...PLAIN, ...coordinates })),
    ...model.dependencies().filter(({ scope }) => withTests || scope !== 'test'),
  ];
  return [...resolveAll(direct, model, repository)];
}

/** Gradle's builds are programs, so only the coordinates that they spell out are known. */
export function gradleDependencies(declared: readonly Coordinates[], read: Read): Artifact[] {
  const direct = declared.map((coordinates) => ({ ...PLAIN, ...coordinates }));
  return [...resolveAll(direct, undefined, new Repository([], read, read))];
}

/** Breadth first, because Maven takes the version that is nearest to the project. */
export function* resolveAll(
  direct: readonly Dependency[],
  project: Model | undefined,
  repository: Repository,
): Generator<Artifact> {
  const found = new Set<string>();
  const queue = [...direct];
  for (const dependency of queue) {
    const { group, artifact, version, type, exclusions } = dependency;
    const classifier = dependency.classifier || (type === 'test-jar' ? 'tests' : '');
    const key = `${keyOf(dependency)}:${classifier}`;
    if (found.has(key) || found.size >= MAX_ARTIFACTS) continue;
    found.add(key);
    const own = repository.module(dependency);
    const jar = repository.pathOf(dependency, classifier ? `-${classifier}.jar` : '.jar');
    yield { group, artifact, version, jar, module: own && !classifier ? dirname(own.pom.path) : undefined };
    for (const next of (own ?? repository.published(dependency, 'dependency'))?.dependencies() ?? []) {
      if (next.optional || !['', 'compile', 'runtime'].includes(next.scope)) continue;
      if ([keyOf(next), `${next.group}:*`, `*:${next.artifact}`, '*:*'].some((name) => exclusions.includes(name))) continue;
      const pinned = project?.managementOf(next)?.version;
      queue.push({ ...next, version: pinned || next.version, exclusions: [...exclusions, ...next.exclusions] });
    }
  }
}
