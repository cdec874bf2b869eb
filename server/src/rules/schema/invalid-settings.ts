import { basename, dirname, resolve } from 'node:path';
import { pathFrom } from '../../model/paths';
import { filesNear } from '../../model/project';
import { SETTINGS_FILE, YAML_NAME } from '../../sources/detect';
import { topologyKeysIn } from '../../sources/settings-paths';
import { asMap, child, descendants } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { replacementFix } from '../text-fixes';

/** Takes the rules' names as an argument, since the registry imports this file. */
export const invalidSettings = (ruleNames: () => readonly string[]): Rule => ({
  name: 'invalid-settings',
  severity: 'error',
  summary: 'The project settings name a file, rule or profile that does not exist.',
  why: 'A setting that leads nowhere would quietly turn off the checks that depend on it. The command refuses to run until the settings are valid.',
  bad: { instead: [SETTINGS_FILE, 'defaultProfile: prd\nprofiles:\n  prod:\n    machines: 3\n'] },
  good: { instead: [SETTINGS_FILE, 'defaultProfile: prod\nprofiles:\n  prod:\n    machines: 3\n'] },
  *document(document, { kind, project }) {
    if (kind !== 'settings') return;
    const { map, file } = document;
    for (const key of topologyKeysIn(document)) {
      if (/[*?{[]/.test(key.text) || project.read(resolve(dirname(file.path), key.text))) continue;
      const paths = filesNear(file.path, YAML_NAME, project).map((path) => pathFrom(dirname(file.path), path));
      const suggestion = paths.find((path) => basename(path) === basename(key.text)) ?? closest(key.text, paths);
      yield {
        at: key.span,
        severity: 'warning',
        message: `There is no file ${quote(key.text)}, so these facts apply to nothing.${didYouMean(suggestion)}`,
        fixes: () => [replacementFix(key, suggestion)],
      };
    }
    const profiles = [...(asMap(child(map, 'profiles'))?.entries.keys() ?? [])];
    const chosen = child(map, 'defaultProfile');
    if (chosen?.kind === 'scalar' && !profiles.includes(chosen.text)) {
      const suggestion = closest(chosen.text, profiles);
      yield {
        at: chosen.span,
        message: `There is no profile ${quote(chosen.text)}.${didYouMean(suggestion)}`,
        fixes: () => [replacementFix(chosen, suggestion)],
      };
    }
    for (const node of descendants(map)) {
      for (const { name, key } of asMap(child(node, 'rules'))?.written ?? []) {
        if (ruleNames().includes(name)) continue;
        const suggestion = closest(name, ruleNames());
        yield {
          at: key.span,
          severity: 'warning',
          message: `There is no rule ${quote(name)}.${didYouMean(suggestion)}`,
          fixes: () => [replacementFix(key, suggestion)],
        };
      }
      const filter = child(node, 'filter');
      if (filter?.kind === 'scalar' && filter.type === 'string' && !project.read(resolve(dirname(file.path), filter.text))) {
        // Properties files often hold secrets and are left out of a checkout, so this must not stop the other checks.
        yield {
          at: filter.span,
          severity: 'warning',
          message: `${quote(filter.text)} cannot be read, so its placeholders are unknown.`,
        };
      }
    }
  },
});
