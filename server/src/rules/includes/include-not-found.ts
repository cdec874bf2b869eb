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
  summary: 'An included file cannot be found.',
  why: 'It may be in a jar or exist only on the server, so this is not an error. Whatever it could define or override is unknown, and the checks that depend on that are silent. Set `workingDirectory` in the project settings if the path is relative to another folder.',
  bad: { top },
  good: { top, files: { 'conf.yaml': 'config:\n  topology.debug: false\n' } },
  *flux({ layers }, { project, file }) {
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
      yield {
        at: path.span,
        severity: path.placeholders.some(({ outcome }) => outcome === 'left') ? 'error' : undefined,
        message: `${quote(path.text)} was not found. ${where}, so the checks that depend on it are off.`,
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
