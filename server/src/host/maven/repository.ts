import { dirname, join, resolve } from 'node:path';
import { cached, memoized } from '../../syntax/memo';
import { hasMavenOptions, invocationIn, type Invocation } from './invocation';
import { Model } from './model';
import { keyOf, parsePom, type Coordinates, type Pom, type Read } from './pom';
import { activeProfilesOf, activeSettingsProfiles, type Assume } from './profiles';

/** Maven gives its whole command line to the project's modules, -D to an imported POM, and to a dependency's POM only defaults. */
type Role = 'module' | 'dependency';

/** Bounds a chain of parents, which a mistake can make circular. */
const MAX_ANCESTORS = 12;

/** The list of an aggregator's modules is made again after this long, since a module's POM can change while its own does not. */
const RELIST_MS = 2000;

const listingOf = memoized<Pom, { paths?: ReadonlyMap<string, string>; madeAt: number }>(() => ({ madeAt: 0 }));

/** Of a module's folder and those above it, those from the first that can bear on other modules too. */
export function buildFolders(folders: readonly string[], read: Read): readonly string[] {
  const first = folders.findIndex((folder) => {
    const file = read(join(folder, 'pom.xml'));
    const pom = file && parsePom(file);
    return (pom && [pom, ...pom.profiles].some(({ modules }) => modules.length > 0)) || hasMavenOptions(folder, read);
  });
  return first < 0 ? [] : folders.slice(first);
}

/** The POMs of a project and of the local Maven repository. Nothing is downloaded. */
export class Repository {
  private aggregators: readonly Pom[] | undefined;

  /**
   * The folders are those that `buildFolders` gives. `read` gets each file that a result rests on, and `readOthers`
   * the POMs that are only searched for a module, so that no module comes to depend on all the others.
   */
  constructor(
    private readonly folders: readonly string[],
    private readonly read: Read,
    private readonly readOthers = read,
    private readonly assume: Assume = () => false,
    private readonly invocation: Invocation = invocationIn(folders, read),
  ) {}

  pathOf({ group, artifact, version }: Coordinates, ending: string): string {
    return join(this.invocation.localRepository, ...group.split('.'), artifact, version, `${artifact}-${version}${ending}`);
  }

  moduleIn(folder: string): Model | undefined {
    return this.modelsAs('module')(join(folder, 'pom.xml'));
  }

  /** The module of the same project that has these coordinates. */
  module(wanted: Coordinates, role: Role = 'module'): Model | undefined {
    this.aggregators ??= this.folders.flatMap((folder) => this.written(join(folder, 'pom.xml')) ?? []);
    return this.aggregators
      .flatMap((aggregator) => this.modulesUnder(aggregator).get(keyOf(wanted)) ?? [])
      .map((path) => this.modelsAs(role)(path))
      .find((model) => model && keyOf(model.coordinates) === keyOf(wanted) && model.coordinates.version === wanted.version);
  }

  published(wanted: Coordinates, role: Role): Model | undefined {
    return this.modelsAs(role)(this.pathOf(wanted, '.pom'));
  }

  /** The modules under an aggregator, at any depth. */
  partsOf({ pom }: Model): Coordinates[] {
    return [...this.modulesUnder(pom).values()].flatMap((path) => this.modelsAs('module')(path)?.coordinates ?? []);
  }

  private written(path: string): Pom | undefined {
    const file = this.read(path);
    return file && parsePom(file);
  }

  private readonly modelsAs = cached((role: Role) =>
    cached((path: string): Model | undefined => {
      const pom = this.written(path);
      return pom && this.modelOf(pom, role);
    }),
  );

  private modelOf(pom: Pom, role: Role): Model {
    const invocation = {
      ...this.invocation,
      ...(role !== 'module' && { switches: new Map(), settingsProfiles: [], userProperties: new Map() }),
    };
    const lineage = [pom];
    for (const child of lineage) {
      const parent = lineage.length <= MAX_ANCESTORS && this.parentOf(child);
      if (parent) lineage.push(parent);
    }
    const sections = [
      ...activeSettingsProfiles(pom, invocation, this.assume).reverse(),
      ...lineage.flatMap((ancestor) => [...activeProfilesOf(ancestor, pom, invocation, this.assume).reverse(), ancestor]),
    ];
    const findImport = (bom: Coordinates): Model | undefined =>
      this.module(bom, 'dependency') ?? this.published(bom, 'dependency');
    return new Model({ pom, sections, invocation, findImport, isWhole: !lineage.at(-1)?.parent });
  }

  /** Maven compares the coordinates as they are written, before it fills in properties. */
  private parentOf({ path, parent }: Pom): Pom | undefined {
    if (!parent) return undefined;
    const nearby =
      parent.relativePath === '' || path.endsWith('.pom') ? undefined : this.written(pomAt(path, parent.relativePath));
    const isParent =
      nearby && keyOf(nearby) === keyOf(parent) && (nearby.version === parent.version || /^[[(]/.test(parent.version));
    return isParent ? nearby : this.written(this.pathOf(parent, '.pom'));
  }

  /** The path of each module by its name. All the modules of an aggregator share one listing. */
  private modulesUnder(aggregator: Pom): ReadonlyMap<string, string> {
    const listing = listingOf(aggregator);
    if (listing.paths && Date.now() - listing.madeAt < RELIST_MS) return listing.paths;
    const others = new Repository([], this.readOthers, this.readOthers, undefined, this.invocation);
    const paths = new Map<string, string>();
    const queue = new Set([aggregator.path]);
    for (const path of queue) {
      const model = others.modelsAs('module')(path);
      if (!model) continue;
      paths.set(keyOf(model.coordinates), path);
      for (const { modules } of [model.pom, ...activeProfilesOf(model.pom, model.pom, this.invocation, () => true)])
        for (const name of modules) queue.add(pomAt(path, name));
    }
    Object.assign(listing, { paths, madeAt: Date.now() });
    return paths;
  }
}

/** A POM names a module or its parent by a folder or by a file. */
function pomAt(from: string, name: string): string {
  const path = resolve(dirname(from), name.replaceAll('\\', '/'));
  return path.endsWith('.xml') ? path : join(path, 'pom.xml');
}
