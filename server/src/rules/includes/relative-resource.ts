import { child } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import type { Rule } from '../rule';
import { replacementFix } from '../text-fixes';

const files = { 'src/main/resources/conf.yaml': 'config:\n  topology.debug: false\n' };

export const relativeResource: Rule = {
  name: 'relative-resource',
  severity: 'error',
  summary: 'The path of a resource include lacks its leading slash.',
  why: "Java then looks for it beside Flux's own parser class, under org/apache/storm/flux/parser/, and Flux exits when it is not there.",
  bad: { files, top: 'includes:\n  - resource: true\n    file: "conf.yaml"' },
  good: { files, top: 'includes:\n  - resource: true\n    file: "/conf.yaml"' },
  *flux({ layers }, { project, file }) {
    for (const { include, isResource } of layers) {
      const path = child(include, 'file');
      if (!isResource || path?.kind !== 'scalar' || path.type === 'null' || path.text.startsWith('/')) continue;
      if (project.findInclude(file.path, `/org/apache/storm/flux/parser/${path.text}`, true)) continue;
      const absolute = `/${path.text.replace(/^\.\//, '')}`;
      yield {
        at: path.span,
        message: `Flux cannot find this resource without a leading slash. Write ${quote(absolute)}.`,
        fixes: () => [replacementFix(path, absolute)],
      };
    }
  },
};
