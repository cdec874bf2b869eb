import { memoized } from '../../syntax/memo';
import { interpolate } from './interpolate';
import type { Invocation } from './invocation';
import type { Coordinates, Dependency, Pom, Section } from './pom';

type Identity = Pick<Dependency, 'group' | 'artifact' | 'type' | 'classifier'>;

interface Sources {
  readonly pom: Pom;
  /** The strongest first: each POM's active profiles, then the POM, then its parent's. */
  readonly sections: readonly Section[];
  /** No ancestor is missing. */
  readonly isWhole: boolean;
  readonly invocation: Invocation;
  readonly findImport: (bom: Coordinates) => Model | undefined;
}

/**
 * A POM with what it inherits and imports, and with its properties filled in.
 * Entries are looked up, not merged, since a thousand modules may share a parent that manages each of them.
 */
export class Model {
  private declared: readonly Dependency[] | undefined;
  private imported: readonly (Model | undefined)[] | undefined;

  constructor(private readonly sources: Sources) {}

  get pom(): Pom {
    return this.sources.pom;
  }

  get coordinates(): Coordinates {
    const { group, artifact, version } = this.pom;
    return { group: this.fill(group), artifact: this.fill(artifact), version: this.fill(version) };
  }

  dependencies(): readonly Dependency[] {
    return (this.declared ??= this.strongestOf(({ dependencies }) => dependencies).map((dependency) =>
      this.completed(dependency),
    ));
  }

  /** Nothing if no entry manages it, or if a POM that is missing could. */
  managementOf(wanted: Identity, asked = new Set<Model>()): Dependency | undefined {
    if (asked.has(this)) return undefined;
    asked.add(this);
    for (const section of this.sources.sections) {
      const { byArtifact, withProperties } = managedIn(section);
      const named = withProperties.filter(({ artifact }) => this.fill(artifact) === wanted.artifact);
      const found = [...(byArtifact.get(wanted.artifact) ?? []), ...named]
        .map((entry) => this.filled(entry))
        .find((entry) => identityOf(entry) === identityOf(wanted));
      if (found) return found;
    }
    if (!this.sources.isWhole) return undefined;
    this.imported ??= this.strongestOf((section) => managedIn(section).imports).map(this.sources.findImport);
    for (const bom of this.imported) {
      const found = bom?.managementOf(wanted, asked);
      if (found || !bom) return found;
    }
    return undefined;
  }

  /** Of entries for the same artifact, the strongest section's stays, and within a section the last. */
  private strongestOf(entriesOf: (section: Section) => readonly Dependency[]): Dependency[] {
    const strongest = new Map<string, Dependency>();
    for (const section of this.sources.sections) {
      const entries = entriesOf(section).map((entry) => this.filled(entry));
      for (const [identity, entry] of new Map(entries.map((entry) => [identityOf(entry), entry])))
        if (!strongest.has(identity)) strongest.set(identity, entry);
    }
    return [...strongest.values()];
  }

  private completed(dependency: Dependency): Dependency {
    const defaults = this.managementOf(dependency);
    if (!defaults) return dependency;
    return {
      ...dependency,
      exclusions: [...dependency.exclusions, ...defaults.exclusions],
      version: dependency.version || defaults.version,
      scope: dependency.scope || defaults.scope,
    };
  }

  private filled(entry: Dependency): Dependency {
    return {
      ...entry,
      group: this.fill(entry.group),
      artifact: this.fill(entry.artifact),
      // A range of one version is that version.
      version: this.fill(entry.version).replace(/^\[([^,]+)\]$/, '$1'),
      scope: this.fill(entry.scope),
      classifier: this.fill(entry.classifier),
    };
  }

  private fill(text: string): string {
    return interpolate(text, (name) => this.valueOf(name));
  }

  private valueOf(name: string): string | undefined {
    const { pom, sections, invocation } = this.sources;
    const field = name.replace(/^(?:project|pom)\./, '');
    const ofModel = FIELDS.get(field)?.(pom);
    return (
      (field === name ? undefined : ofModel) ??
      invocation.userProperties.get(name) ??
      sections.find(({ properties }) => properties.has(name))?.properties.get(name) ??
      invocation.systemProperty(name) ??
      ofModel
    );
  }
}

const FIELDS = new Map<string, (pom: Pom) => string | undefined>([
  ['groupId', ({ group }) => group],
  ['artifactId', ({ artifact }) => artifact],
  ['version', ({ version }) => version],
  ['parent.groupId', ({ parent }) => parent?.group],
  ['parent.artifactId', ({ parent }) => parent?.artifact],
  ['parent.version', ({ parent }) => parent?.version],
]);

function identityOf({ group, artifact, type, classifier }: Identity): string {
  return `${group}:${artifact}:${type || 'jar'}:${classifier}`;
}

const managedIn = memoized(({ managed }: Section) => ({
  byArtifact: Map.groupBy(managed, ({ artifact }) => artifact),
  withProperties: managed.filter(({ artifact }) => artifact.includes('${')),
  imports: managed.filter(({ scope }) => scope === 'import'),
}));
