import { basename } from 'node:path';
import { configResourcesOf } from '../../model/project';
import type { Analysis } from '../../sources/analysis';
import { setPath } from '../../syntax/edits';
import { asMap, child } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { didYouMean, slipFor } from '../../words/spelling';
import { fix, type Rule } from '../rule';
import { replacementFix } from '../text-fixes';
import { strayResourceOf } from './misplaced-resource';
import { includablesNamed, namesOfNeighbours } from './neighbours';

const top = 'includes:\n  - file: "conf.yaml"';

export const includeNotFound: Rule = {
  name: 'include-not-found',
  severity: 'hint',
  asksForFact: true,
  summary: 'An included file cannot be found.',
  why: 'It may be in a jar or exist only on the server, so this is an error only in a topology that the project settings list under `submittedAsIs`. Whatever it could define or override is unknown, and most checks that depend on that are silent. It is a warning when the project has a file of almost that name, or has it as a resource. Set `workingDirectory` in the project settings if the path is relative to another folder.',
  bad: { top },
  good: { top, files: { 'conf.yaml': 'config:\n  topology.debug: false\n' } },
  *flux({ layers }, analysis) {
    const { project, file, context } = analysis;
    for (const layer of layers) {
      const { document, isResource, holdsOnlyConfig } = layer;
      const [include, path] = [asMap(layer.include), child(layer.include, 'file')];
      if (document || !include || path?.kind !== 'scalar' || path.type === 'null') continue;
      const failure = project.includeFailure(file.path, path.text, isResource);
      if (failure) {
        yield { at: path.span, unchecked: true, message: `Not checked: ${quote(path.text)} cannot be read, as ${failure}.` };
        continue;
      }
      const isAbsent = isResource ? path.text.startsWith('/') && context.classpathLacks(path.text) : context.submittedAsIs;
      if (!isAbsent && (holdsOnlyConfig || strayResourceOf(layer, analysis))) continue;
      const isUnfilled = path.placeholders.some(({ outcome }) => outcome === 'left');
      const missing = `${quote(path.text)} was not found${isAbsent ? ', and Flux fails without it' : ''}.`;
      const meant = intendedPath(path.text, isResource, analysis);
      if (!isResource && isKnownResource(path.text, analysis)) {
        yield {
          at: path.span,
          severity: isAbsent ? 'error' : 'warning',
          message: `${missing} There is a resource of that name, but Flux looks for one only with resource: true.`,
          fixes: () => [fix('Include it as a resource', setPath(include, ['resource'], true))],
        };
      } else if (meant !== undefined && !isUnfilled) {
        yield {
          at: path.span,
          severity: isAbsent ? 'error' : 'warning',
          message: missing + didYouMean(meant),
          fixes: () => [replacementFix(path, meant)],
        };
      } else {
        const where = isResource ? 'It may be in a jar' : 'It may exist only where the topology is submitted';
        const message = isAbsent ? missing : `${missing} ${where}, so the checks that depend on it are off.`;
        yield { at: path.span, severity: isAbsent || isUnfilled ? 'error' : undefined, message };
      }
    }
  },
};

function isKnownResource(path: string, analysis: Analysis): boolean {
  const { project, file } = analysis;
  return (
    path.startsWith('/') && (configResourcesOf(analysis.context).includes(path) || !!project.findInclude(file.path, path, true))
  );
}

/** A path that differs by a slip or by its extension, or a resource's path in another folder, and that Flux would find. */
function intendedPath(path: string, isResource: boolean, analysis: Analysis): string | undefined {
  const { project, file } = analysis;
  const name = basename(path);
  const stemOf = (other: string): string => other.replace(/\.(?:ya?ml|flux)$/i, '');
  const resembles = (other: string): boolean =>
    stemOf(other) === stemOf(name) || slipFor(stemOf(name), [stemOf(other)], 2) !== undefined;
  const spellings = namesOfNeighbours(analysis)
    .filter(resembles)
    .flatMap((other) => includablesNamed(other, analysis))
    .flatMap((found) => {
      const inJar = isResource ? /\/src\/main\/resources(\/.*)/.exec(found.replaceAll('\\', '/'))?.[1] : undefined;
      return [path.slice(0, path.length - name.length) + basename(found), ...(inJar ? [inJar] : [])].filter(
        (spelling) => project.findInclude(file.path, spelling, isResource)?.path === found,
      );
    });
  const known = isResource ? configResourcesOf(analysis.context) : [];
  return spellings[0] ?? known.find((resource) => basename(resource) !== name && resembles(basename(resource)));
}
