import { basename } from 'node:path';
import { filesNear } from '../../model/project';
import { YAML_NAME } from '../../sources/detect';
import { child } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { closest } from '../../words/spelling';
import type { Rule } from '../rule';
import { replacementFix } from '../text-fixes';

const top = 'includes:\n  - file: "conf.yaml"';

export const includeNotFound: Rule = {
  name: 'include-not-found',
  severity: 'hint',
  asksForFact: true,
  summary: 'An included file cannot be found.',
  why: 'It may be in a jar or exist only on the server, so this is an error only in a topology that the project settings list under `submittedAsIs`. Whatever it could define or override is unknown, and the checks that depend on that are silent. Set `workingDirectory` in the project settings if the path is relative to another folder.',
  bad: { top },
  good: { top, files: { 'conf.yaml': 'config:\n  topology.debug: false\n' } },
  *flux({ layers }, { project, file, context }) {
    for (const { document, include, isResource } of layers) {
      const path = child(include, 'file');
      if (document || path?.kind !== 'scalar' || path.type === 'null') continue;
      const failure = project.includeFailure(file.path, path.text, isResource);
      if (failure) {
        yield { at: path.span, unchecked: true, message: `Not checked: ${quote(path.text)} cannot be read, as ${failure}.` };
        continue;
      }
      const name = basename(path.text);
      const where = isResource ? 'It may be in a jar' : 'It may exist only where the topology is submitted';
      const isAbsent = isResource ? path.text.startsWith('/') && context.classpathLacks(path.text) : context.submittedAsIs;
      const consequence = isAbsent ? ', and Flux fails without it' : `. ${where}, so the checks that depend on it are off`;
      yield {
        at: path.span,
        severity: isAbsent || path.placeholders.some(({ outcome }) => outcome === 'left') ? 'error' : undefined,
        message: `${quote(path.text)} was not found${consequence}.`,
        fixes: () => {
          const similar = closest(
            name,
            filesNear(file.path, YAML_NAME, project).map((candidate) => basename(candidate)),
            2,
          );
          const corrected = similar && path.text.slice(0, -name.length) + similar;
          const found = corrected ? project.findInclude(file.path, corrected, isResource) : undefined;
          return [found && found !== file ? replacementFix(path, corrected) : undefined];
        },
      };
    }
  },
};
