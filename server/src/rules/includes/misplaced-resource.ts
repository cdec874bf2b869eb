import { basename, dirname, join, sep } from 'node:path';
import { isInJar } from '../../model/classes';
import { ancestorsOf, isWithin, pathFrom } from '../../model/paths';
import type { Project } from '../../model/project';
import type { Analysis } from '../../sources/analysis';
import type { Layer } from '../../sources/flux/includes';
import { combine, setPath, setScalar } from '../../syntax/edits';
import { asMap, child, stringOf } from '../../syntax/nodes';
import type { SourceFile } from '../../syntax/source';
import { fix, type Rule } from '../rule';
import { includablesNamed } from './neighbours';

const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];

const top = 'includes:\n  - resource: true\n    file: "/conf.yaml"';
const conf = 'config:\n  topology.debug: false\n';
const pom = '<project>\n  <artifactId>orders</artifactId>\n</project>\n';

export const misplacedResource: Rule = {
  name: 'misplaced-resource',
  severity: 'warning',
  summary: 'A resource include names a file that the build does not put in the jar.',
  why: 'With `resource: true` Flux looks on the classpath and never in a folder, and exits when the file is not there. Maven and Gradle pack only `src/main/resources`, unless the build names other folders. Move the file there, or include it as a file. It is an error where the project settings give the `classpath` and list the topology under `submittedAsIs`.',
  bad: { top, files: { 'conf.yaml': conf, 'pom.xml': pom } },
  good: { top, files: { 'src/main/resources/conf.yaml': conf, 'pom.xml': pom } },
  *flux({ layers }, analysis) {
    for (const layer of layers) {
      const [include, path] = [asMap(layer.include), child(layer.include, 'file')];
      const stray = strayResourceOf(layer, analysis);
      if (!stray || !include || !path) continue;
      yield {
        at: path.span,
        severity: analysis.context.classpathLacks(stringOf(path) ?? '') ? 'error' : undefined,
        message: `${stray} lies outside every resource folder, so it is not in the jar, where Flux looks for a resource. Move it to src/main/resources, or include it as a file.`,
        fixes: () => [fix(`Include ${stray} as a file`, combine(setPath(include, ['resource'], false), setScalar(path, stray)))],
      };
    }
  },
};

/** The file that a resource include means, from its module's folder, when the build leaves it out of the jar. */
export function strayResourceOf(
  { include, isResource, document, holdsOnlyConfig }: Layer,
  analysis: Analysis,
): string | undefined {
  const name = stringOf(child(include, 'file'));
  if (!isResource || holdsOnlyConfig || !name?.startsWith('/')) return undefined;
  const path = document?.file.path ?? includablesNamed(basename(name), analysis)[0];
  return path === undefined ? undefined : strayPathOf(path, name, analysis);
}

/** A file's path from its module's folder, when the build leaves it out of the jar, where it is wanted under `name`. */
export function strayPathOf(path: string, name: string, { file, project, context }: Analysis): string | undefined {
  if (isInJar(path)) return undefined;
  const builds = buildsAbove(file.path, project);
  const module = builds[0] && dirname(builds[0].path);
  if (module === undefined || !isWithin(path, module) || pathFrom(module, path).includes('resources/')) return undefined;
  if (builds.some((build) => mayPack(build, module, path))) return undefined;
  return context.classes().resource(name) ? undefined : pathFrom(module, path);
}

export function buildsAbove(path: string, project: Project): SourceFile[] {
  return ancestorsOf(path).flatMap((folder) => BUILD_FILES.flatMap((name) => project.read(join(folder, name)) ?? []));
}

/** Whether a build names a resource folder that holds the path, or adds resources in a way that we do not follow. */
function mayPack({ text }: SourceFile, module: string, path: string): boolean {
  if (/srcDir|processResources|\bfrom\s*[('"]|<descriptor>|IncludeResourceTransformer/.test(text)) return true;
  return text.matchAll(/<(?:resource|testResource)>[^]*?<directory>\s*([^<]*?)\/?\s*<\/directory>/g).some(([, written = '']) => {
    const folder = written.replace(/^\$\{(?:project\.)?basedir\}/, '.');
    return folder.includes('${') || isWithin(path, join(module, folder.replaceAll('/', sep)));
  });
}
