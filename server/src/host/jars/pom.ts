import { parseXml, XmlElement } from '@rgrove/parse-xml';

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

export interface Pom extends Coordinates {
  readonly packaging: string;
  readonly parent: (Coordinates & { readonly relativePath: string }) | undefined;
  readonly properties: ReadonlyMap<string, string>;
  readonly dependencies: readonly Dependency[];
  readonly managed: readonly Dependency[];
  readonly modules: readonly string[];
}

/** One POM as it is written, without its profiles. Nothing if it is not well-formed. */
export function parsePom(text: string): Pom | undefined {
  const project = rootOf(text);
  if (!project) return undefined;
  const [parent] = elementsAt(project, 'parent');
  const own = coordinatesOf(project);
  const inherited = parent && coordinatesOf(parent);
  return {
    group: own.group || (inherited?.group ?? ''),
    artifact: own.artifact,
    version: own.version || (inherited?.version ?? ''),
    packaging: textAt(project, 'packaging'),
    parent: inherited && { ...inherited, relativePath: textAt(parent, 'relativePath') || '..' },
    properties: new Map(elementsAt(project, 'properties', '*').map(({ name, text }) => [name, text.trim()])),
    dependencies: elementsAt(project, 'dependencies', 'dependency').map(dependencyOf),
    managed: elementsAt(project, 'dependencyManagement', 'dependencies', 'dependency').map(dependencyOf),
    modules: elementsAt(project, 'modules', 'module').map(({ text }) => text.trim()),
  };
}

/** From Maven's settings.xml. */
export function localRepositoryIn(settings: string): string {
  const root = rootOf(settings);
  return root ? textAt(root, 'localRepository') : '';
}

export function keyOf({ group, artifact }: Coordinates): string {
  return `${group}:${artifact}`;
}

function rootOf(text: string): XmlElement | undefined {
  try {
    return parseXml(text, { ignoreUndefinedEntities: true }).root ?? undefined;
  } catch {
    return undefined;
  }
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

function textAt(element: XmlElement, name: string): string {
  return elementsAt(element, name)[0]?.text.trim() ?? '';
}
