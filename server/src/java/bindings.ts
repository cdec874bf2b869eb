import type { Analysis } from '../sources/analysis';
import { type Classpath, type JavaClass } from '../model/classes';
import { isJavaName } from '../syntax/scalars';
import { isCertain, type FluxTopology } from '../sources/flux/topology';
import type { Call, Definition } from '../sources/flux/objects';
import { StormVersion } from '../model/version';
import { cached, memoized } from '../syntax/memo';
import { child, isNull, stringOf } from '../syntax/nodes';
import { argumentsOf, type Instance } from './arguments';
import { bindConstruction, bindMethod, bindProperty, instanceMadeBy, type Binding } from './bind';
import type { Runtime } from './coercion';
import { Hierarchy } from './hierarchy';

/** A topology's objects on one runtime. Each is bound when it is first asked for. */
export class Build {
  constructor(
    readonly runtime: Runtime,
    private readonly flux: FluxTopology,
    private readonly positions: ReadonlyMap<Definition, number>,
  ) {}

  classOf({ className }: Definition): JavaClass | undefined {
    return className === undefined ? undefined : this.runtime.hierarchy.find(className);
  }

  /** Nothing when the class or the arguments cannot be seen. */
  bind(definition: Definition, call: Call): Binding | undefined {
    return this.bindings(definition)(call);
  }

  private readonly bindings = cached((definition: Definition) => cached((call: Call) => this.bindAnew(definition, call)));

  readonly instanceOf = cached((definition: Definition): Instance | undefined => {
    const construction = definition.calls[0];
    const type = this.classOf(definition)?.name;
    if (type === undefined || definition.node.partial) return undefined;
    if (construction.via === 'constructor') return { type, exact: true };
    const binding = this.bind(definition, construction);
    return binding && instanceMadeBy(binding);
  });

  private bindAnew(definition: Definition, call: Call): Binding | undefined {
    const { runtime } = this;
    const target = this.classOf(definition);
    if (!target || (call.via !== 'constructor' && !isJavaName(call.method ?? ''))) return undefined;
    const args = argumentsOf(call, (id) => this.componentFor(definition, id));
    if (!args) return undefined;
    if (call.via === 'constructor') return bindConstruction(call, target, args, runtime);
    if (call.via === 'factory')
      return runtime.flux.isIn({ from: '1.2.0' }) ? bindConstruction(call, target, args, runtime) : undefined;
    const instance = this.instanceOf(definition);
    if (!instance) return undefined;
    if (call.via === 'method') return bindMethod(call.method ?? '', instance, args, runtime);
    const hasBoth = ['value', 'ref'].every((key) => call.node.entries.has(key) && !isNull(child(call.node, key)));
    const value = args[0] && !hasBoth ? args[0] : { node: call.node };
    return bindProperty(stringOf(call.at) ?? '', call.method ?? '', instance, value, runtime);
  }

  /** A ref sees only the components that were built earlier. */
  private componentFor(user: Definition, id: string): Instance | undefined {
    const component = this.flux.sections.components.winners.get(id);
    const isEarlier = component && (this.positions.get(component) ?? 0) < (this.positions.get(user) ?? Infinity);
    return isEarlier && isCertain(this.flux, component) ? this.instanceOf(component) : undefined;
  }
}

/** A topology on each Storm release that it may run on. */
export class Builds {
  /** One for each bundled release, with the Flux of that release; newest first. */
  readonly all: readonly Build[];
  /** Those that stand for the known version, or all of them when there is none. */
  readonly likely: readonly Build[];
  /** A vendor's build, or a mix of module versions, may have the members of any release. */
  readonly isInexact: boolean;
  /** The version is of a later line than any that is bundled, and may have members that none has. */
  readonly isNewer: boolean;
  private readonly seen = cached((className: string) => this.likely.find(({ runtime }) => runtime.hierarchy.find(className)));

  constructor(
    flux: FluxTopology,
    readonly classpath: Classpath,
  ) {
    const { stormVersion } = flux.facts;
    const positions = new Map(flux.definitions.map((definition, index) => [definition, index]));
    const on = (release: string, version = StormVersion.parse(release) as StormVersion): Build =>
      new Build({ release, flux: version, hierarchy: hierarchyOf(classpath, release) }, flux, positions);
    const releases = classpath.releases.toReversed();
    this.all = releases.map((release) => on(release));
    this.likely = stormVersion ? releasesAround(stormVersion, releases).map((release) => on(release, stormVersion)) : this.all;
    const [major, minor] = (releases[0] ?? '').split('.');
    this.isNewer = stormVersion?.isIn({ from: `${major}.${Number(minor) + 1}` }) === true;
    this.isInexact =
      stormVersion !== undefined &&
      (!/^\d+\.\d+(?:\.\d+)?$/.test(stormVersion.text) || classpath.moduleVersions.some((other) => other !== stormVersion.text));
  }

  /**
   * The answer of the first likely build that finds nothing wrong, or else of the newest: a fault counts only if every
   * release that has the class shows it.
   */
  kindest<T>(ask: (build: Build) => T | undefined, isFault: (answer: T) => boolean): T | undefined {
    let fault: T | undefined;
    for (const build of this.likely) {
      const answer = ask(build);
      if (answer !== undefined && !isFault(answer)) return answer;
      fault ??= answer;
    }
    return fault;
  }

  bind(definition: Definition, call: Call): Binding | undefined {
    const ask = (build: Build): Binding | undefined => build.bind(definition, call);
    const best = this.kindest(ask, ({ verdict }) => verdict === 'fails' || verdict === 'chance');
    return best?.verdict === 'fails' ? this.kindest(ask, ({ verdict }) => verdict === 'fails') : best;
  }

  /** The newest likely build that has a definition's class. */
  seeing({ className }: Definition): Build | undefined {
    return className === undefined ? undefined : this.seen(className);
  }
}

export function buildsOf(analysis: Analysis, flux: FluxTopology): Builds {
  return buildsIn(analysis)(flux);
}

const buildsIn = memoized(({ context }: Analysis) => memoized((flux: FluxTopology) => new Builds(flux, context.classes())));

/** Each call that Flux will surely make and whose class we can see. */
export function* bindingsOf(flux: FluxTopology, analysis: Analysis): Generator<[Binding, Call, Definition]> {
  const builds = buildsOf(analysis, flux);
  for (const definition of flux.definitions) {
    if (!builds.seeing(definition) || !isCertain(flux, definition)) continue;
    for (const call of definition.calls) {
      const binding = builds.bind(definition, call);
      if (binding) yield [binding, call, definition];
    }
  }
}

/** The release itself if it is bundled, or else its neighbours. A later patch of the same line has all that it has. */
function releasesAround(version: StormVersion, newestFirst: readonly string[]): string[] {
  const earlier = newestFirst.find((release) => version.isIn({ from: release }));
  const later = newestFirst.findLast((release) => version.isIn({ before: release }));
  if (earlier !== undefined && (version.text === earlier || earlier.startsWith(`${version.text}.`))) return [earlier];
  const around = [later ?? [], earlier ?? []].flat();
  const sharing = (parts: number): string[] =>
    around.filter((release) => release.split('.', parts).join() === version.text.split('.', parts).join());
  return (
    [later !== undefined && sharing(2).includes(later) ? sharing(2) : [], sharing(1)].find(({ length }) => length > 0) ?? around
  );
}

const hierarchiesOf = memoized((classpath: Classpath) =>
  cached((release: string) => new Hierarchy((name) => classpath.find(name, release))),
);

export function hierarchyOf(classpath: Classpath, release: string): Hierarchy {
  return hierarchiesOf(classpath)(release);
}
