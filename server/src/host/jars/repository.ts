import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { keyOf, localRepositoryIn, parsePom, type Coordinates, type Dependency, type Pom } from './pom';

/** Told of each file that a result depends on, whether it exists or not. */
export type Watch = (path: string) => void;

/** Bounds chains of parents and of imports, which a mistake can make circular. */
const MAX_DEPTH = 12;

/** The POMs of a project and of the local Maven repository. Nothing is downloaded. */
export class Repository {
  private readonly poms = new Map<string, Pom | undefined>();
  private readonly models = new Map<string, Pom | undefined>();

  private constructor(
    private readonly root: string,
    private readonly watch: Watch,
  ) {}

  static async open(watch: Watch): Promise<Repository> {
    const home = homedir();
    const fromOptions = /-Dmaven\.repo\.local=(?:"([^"]+)"|(\S+))/.exec(process.env.MAVEN_OPTS ?? '');
    const configured = fromOptions?.[1] ?? fromOptions?.[2] ?? localRepositoryIn(await textOf(join(home, '.m2', 'settings.xml')));
    return new Repository(configured.replace('${user.home}', () => home) || join(home, '.m2', 'repository'), watch);
  }

  pathOf({ group, artifact, version }: Coordinates, ending: string): string {
    return join(this.root, ...group.split('.'), artifact, version, `${artifact}-${version}${ending}`);
  }

  async written(path: string): Promise<Pom | undefined> {
    if (!this.poms.has(path)) {
      // What is in the repository changes only with its jar, which is watched.
      if (!path.startsWith(this.root)) this.watch(path);
      this.poms.set(path, parsePom(await textOf(path)));
    }
    return this.poms.get(path);
  }

  /** A POM with what it inherits and imports, and with its properties filled in. */
  async effective(path: string, depth = 0): Promise<Pom | undefined> {
    if (this.models.has(path) || depth > MAX_DEPTH) return this.models.get(path);
    this.models.set(path, undefined);
    const lineage = await this.lineageOf(path);
    const [pom] = lineage;
    if (!pom) return undefined;
    const properties = new Map([
      ...lineage.toReversed().flatMap((ancestor) => [...ancestor.properties]),
      ['project.version', pom.version],
      ['project.groupId', pom.group],
      ['project.parent.version', pom.parent?.version ?? ''],
    ]);
    const filled = <T extends Coordinates>(item: T): T => {
      const [group, artifact, version] = [item.group, item.artifact, item.version].map((text) => fill(text, properties));
      return { ...item, group, artifact, version, ...('scope' in item && { scope: fill(String(item.scope), properties) }) };
    };
    const managed = lineage.flatMap((ancestor) => ancestor.managed.map(filled));
    for (const bom of managed.filter(({ scope }) => scope === 'import'))
      managed.push(...((await this.effective(this.pathOf(bom, '.pom'), depth + 1))?.managed ?? []));
    const dependencies = lineage.flatMap((ancestor) => ancestor.dependencies.map(filled));
    const model = { ...filled(pom), managed, dependencies: dependencies.map((dependency) => completed(dependency, managed)) };
    this.models.set(path, model);
    return model;
  }

  /** A POM, then its ancestors, from the project's folders where they are there. */
  private async lineageOf(start: string): Promise<Pom[]> {
    const lineage: Pom[] = [];
    for (let path = start, pom = await this.written(path); pom && lineage.length < MAX_DEPTH; pom = await this.written(path)) {
      lineage.push(pom);
      if (!pom.parent) break;
      const beside = pomAt(resolve(dirname(path), pom.parent.relativePath));
      const local = path.startsWith(this.root) ? undefined : await this.written(beside);
      path = local && keyOf(local) === keyOf(pom.parent) ? beside : this.pathOf(pom.parent, '.pom');
    }
    return lineage;
  }
}

/** A module or a parent is named by its folder or by its POM. */
export function pomAt(path: string): string {
  return path.endsWith('.xml') ? path : join(path, 'pom.xml');
}

export function managementOf(dependency: Dependency, managed: readonly Dependency[]): Dependency | undefined {
  return managed.find(
    ({ group, artifact, classifier }) =>
      artifact === dependency.artifact && group === dependency.group && classifier === dependency.classifier,
  );
}

function completed(dependency: Dependency, managed: readonly Dependency[]): Dependency {
  const defaults = managementOf(dependency, managed);
  if (!defaults) return dependency;
  const exclusions = [...dependency.exclusions, ...defaults.exclusions];
  return {
    ...dependency,
    exclusions,
    version: dependency.version || defaults.version,
    scope: dependency.scope || defaults.scope,
  };
}

function fill(text: string, properties: ReadonlyMap<string, string>): string {
  for (let hops = 0; hops < MAX_DEPTH && text.includes('${') && text.length < 1000; hops++)
    text = text.replace(/\$\{([^}]+)\}/g, (whole, name: string) => properties.get(name) ?? whole);
  return text;
}

function textOf(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}
