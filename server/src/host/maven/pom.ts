import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { memoized } from '../../syntax/memo';
import type { SourceFile } from '../../syntax/source';
import { attempt } from '../attempt';

export type Read = (path: string) => SourceFile | undefined;

export interface Coordinates {
  readonly group: string;
  readonly artifact: string;
  readonly version: string;
}

/** A part that the POM leaves out is empty. */
export interface Dependency extends Coordinates {
  readonly scope: string;
  readonly type: string;
  readonly classifier: string;
  readonly optional: boolean;
  /** As `group:artifact`, where either may be `*`. */
  readonly exclusions: readonly string[];
}

/** What a POM and each of its profiles can declare. */
export interface Section {
  readonly properties: ReadonlyMap<string, string>;
  readonly dependencies: readonly Dependency[];
  readonly managed: readonly Dependency[];
  readonly modules: readonly string[];
}

export interface Profile extends Section {
  readonly id: string;
  readonly isDefault: boolean;
  readonly property: { readonly name: string; readonly value: string } | undefined;
  readonly file: { readonly exists: string; readonly missing: string } | undefined;
  /** It has a condition on the JDK or the operating system. */
  readonly dependsOnMachine: boolean;
}

export interface Pom extends Coordinates, Section {
  readonly path: string;
  readonly packaging: string;
  /** An empty `relativePath` says that the parent is not in a folder nearby. */
  readonly parent: (Coordinates & { readonly relativePath: string }) | undefined;
  readonly profiles: readonly Profile[];
}

interface MavenSettings {
  readonly localRepository: string;
  readonly profiles: readonly Profile[];
  readonly activeProfiles: readonly string[];
}

/** One POM as it is written. Nothing if it is not well-formed. */
export const parsePom = memoized(({ path, text }: SourceFile): Pom | undefined => {
  const project = rootOf(text);
  if (!project) return undefined;
  const [parent] = elementsAt(project, 'parent');
  const own = coordinatesOf(project);
  const inherited = parent && coordinatesOf(parent);
  return {
    path,
    group: own.group || (inherited?.group ?? ''),
    artifact: own.artifact,
    version: own.version || (inherited?.version ?? ''),
    packaging: textAt(project, 'packaging'),
    parent: inherited && { ...inherited, relativePath: textsAt(parent, 'relativePath')[0] ?? '..' },
    profiles: elementsAt(project, 'profiles', 'profile').map(profileOf),
    ...sectionOf(project),
  };
});

export const parseSettings = memoized(({ text }: SourceFile): MavenSettings | undefined => {
  const root = rootOf(text);
  if (!root) return undefined;
  return {
    localRepository: textAt(root, 'localRepository'),
    profiles: elementsAt(root, 'profiles', 'profile').map(profileOf),
    activeProfiles: textsAt(root, 'activeProfiles', 'activeProfile'),
  };
});

export function keyOf({ group, artifact }: Coordinates): string {
  return `${group}:${artifact}`;
}

function rootOf(text: string): XmlElement | undefined {
  // A byte order mark is three characters in a file that was read as Latin-1.
  return attempt(() => parseXml(text.replace(/^\xEF\xBB\xBF/, ''), { ignoreUndefinedEntities: true }))?.root ?? undefined;
}

function sectionOf(element: XmlElement): Section {
  return {
    properties: new Map(elementsAt(element, 'properties', '*').map(({ name, text }) => [name, text.trim()])),
    dependencies: elementsAt(element, 'dependencies', 'dependency').map(dependencyOf),
    managed: elementsAt(element, 'dependencyManagement', 'dependencies', 'dependency').map(dependencyOf),
    modules: textsAt(element, 'modules', 'module'),
  };
}

function profileOf(element: XmlElement): Profile {
  const [property, file, jdk, os] = ['property', 'file', 'jdk', 'os'].map((name) => elementsAt(element, 'activation', name)[0]);
  return {
    id: textAt(element, 'id'),
    isDefault: textAt(element, 'activation', 'activeByDefault').toLowerCase() === 'true',
    property: property && { name: textAt(property, 'name'), value: textAt(property, 'value') },
    file: file && { exists: textAt(file, 'exists'), missing: textAt(file, 'missing') },
    dependsOnMachine: (jdk ?? os) !== undefined,
    ...sectionOf(element),
  };
}

function dependencyOf(element: XmlElement): Dependency {
  return {
    ...coordinatesOf(element),
    scope: textAt(element, 'scope'),
    type: textAt(element, 'type'),
    classifier: textAt(element, 'classifier'),
    optional: textAt(element, 'optional') === 'true',
    exclusions: elementsAt(element, 'exclusions', 'exclusion').map((exclusion) => keyOf(coordinatesOf(exclusion))),
  };
}

function coordinatesOf(element: XmlElement): Coordinates {
  return { group: textAt(element, 'groupId'), artifact: textAt(element, 'artifactId'), version: textAt(element, 'version') };
}

function elementsAt(root: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (elements, name) =>
      elements
        .flatMap(({ children }) => children)
        .filter((child): child is XmlElement => child instanceof XmlElement && (name === '*' || child.name === name)),
    [root],
  );
}

function textsAt(element: XmlElement, ...path: string[]): string[] {
  return elementsAt(element, ...path).map(({ text }) => text.trim());
}

function textAt(element: XmlElement, ...path: string[]): string {
  return textsAt(element, ...path)[0] ?? '';
}
