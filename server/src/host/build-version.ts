import { join } from 'node:path';
import { StormVersion } from '../model/version';
import { memoized } from '../syntax/memo';
import { SourceFile } from '../syntax/source';

const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts', 'gradle.properties', join('gradle', 'libs.versions.toml')];

/** Flux's own version decides how a file is read, so it comes first. */
const ARTIFACTS = ['flux-core', 'storm-client', 'storm-core', 'storm-server'];

interface BuildFile {
  /** The version of each Storm artifact, which may name a variable. */
  readonly dependencies: ReadonlyMap<string, string>;
  readonly variables: ReadonlyMap<string, string>;
}

/** The Storm version that the Maven or Gradle builds in these folders, innermost first, depend on. */
export function stormVersionOfBuild(
  folders: readonly string[],
  read: (path: string) => SourceFile | undefined,
): StormVersion | undefined {
  const builds = buildFilesIn(folders, read).map(parse);
  for (const { dependencies } of builds) {
    for (const artifact of ARTIFACTS) {
      const version = StormVersion.parse(filled(dependencies.get(artifact) ?? '', builds));
      if (version) return version;
    }
  }
  return undefined;
}

/** The dependencies that the Gradle build in the first folder spells out as "group:artifact:version". */
export function dependenciesOfGradle(
  folders: readonly string[],
  read: (path: string) => SourceFile | undefined,
): { group: string; artifact: string; version: string }[] {
  const files = buildFilesIn(folders, read);
  const script = files.find(({ name }) => name.startsWith('build.gradle'))?.text ?? '';
  const declarations = script.matchAll(
    /^[ \t]*(?:implementation|api|compile|compileOnly|runtimeOnly)\b[\s(]*["']([\w.-]+):([\w.-]+):([^"':@]+)["']/gm,
  );
  return Array.from(declarations, ([, group = '', artifact = '', version = '']) => ({
    group,
    artifact,
    version: filled(version, files.map(parse)),
  }));
}

function buildFilesIn(folders: readonly string[], read: (path: string) => SourceFile | undefined): SourceFile[] {
  return folders.flatMap((folder) => BUILD_FILES.flatMap((name) => read(join(folder, name)) ?? []));
}

function filled(text: string, builds: readonly BuildFile[]): string {
  const valueOf = (name: string): string => builds.find(({ variables }) => variables.has(name))?.variables.get(name) ?? '';
  for (let hops = 0; hops < 5; hops++)
    text = text.replace(/\$\{?(?:ext\.|rootProject\.)*([\w.-]+)\}?/, (_, name: string) => valueOf(name));
  return text;
}

const parse = memoized(({ name, text }: SourceFile): BuildFile => (name === 'pom.xml' ? parsePom(text) : parseGradle(text)));

function parsePom(pom: string): BuildFile {
  // A profile applies only when it is chosen.
  const xml = pom.replace(/<!--[^]*?-->|<profiles>[^]*?<\/profiles>|<exclusions>[^]*?<\/exclusions>/g, '');
  const element = (text: string, name: string): string | undefined =>
    new RegExp(`<${name}>\\s*([^]*?)\\s*</${name}>`).exec(text)?.[1];
  const dependencies = new Map<string, string>();
  for (const [dependency] of xml.matchAll(/<dependency>[^]*?<\/dependency>/g)) {
    const version = element(dependency, 'version');
    if (version && element(dependency, 'groupId') === 'org.apache.storm')
      dependencies.set(element(dependency, 'artifactId') ?? '', version);
  }
  const variables = new Map(pairs(element(xml, 'properties') ?? '', /<([\w.-]+)>\s*([^<]*?)\s*<\//g));
  const ownVersion =
    element(xml.replace(/<(parent|dependencies|build)>[^]*?<\/\1>/g, ''), 'version') ??
    element(element(xml, 'parent') ?? '', 'version');
  if (ownVersion) variables.set('project.version', ownVersion);
  return { dependencies, variables };
}

function parseGradle(script: string): BuildFile {
  const text = script.replace(/^[ \t]*(?:\/\/|#).*/gm, '').replace(/version\.ref\s*=\s*"([\w.-]+)"/g, 'version = "$${$1}"');
  const dependency =
    /org\.apache\.storm(?::|["'],\s*name\s*[:=]\s*["'])([\w-]+)(?::|["'],\s*version\s*[:=]\s*)(["']?[^"'\s),]+)/g;
  const dependencies = pairs(text, dependency).map(([name, version]): [string, string] => [
    name,
    /^[A-Za-z]/.test(version) ? `$${version}` : version.replace(/^["']/, ''),
  ]);
  return {
    dependencies: new Map(dependencies),
    variables: new Map(pairs(text, /(?:ext\.|\b)([\w.-]+)\s*=\s*["']?(\d[\w.-]*)/g)),
  };
}

function pairs(text: string, pattern: RegExp): [string, string][] {
  return Array.from(text.matchAll(pattern), ([, name = '', value = '']) => [name, value]);
}
