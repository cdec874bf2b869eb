import { basename, relative, sep } from 'node:path';
import { filesNear } from '../../model/project';
import type { Analysis } from '../../sources/analysis';
import { propertyPlaceholdersIn } from '../../sources/document';
import { pathInSettings, recordFact, topologyScope } from '../../sources/record';
import { parseProperties } from '../../syntax/properties';
import { propertyNameOf } from '../../syntax/substitution';
import { count } from '../../words/figures';
import { fix, type Fix, type Rule } from '../rule';

const MAX_OFFERS = 3;

const example = { bolt: 'parallelism: ${enrich.count}', files: { 'prod.properties': 'enrich.count=4\n' } };

export const noPropertiesFile: Rule = {
  name: 'no-properties-file',
  severity: 'hint',
  summary: 'The topology has placeholders, but no properties file is paired with it.',
  why: 'If one file clearly belongs to it, that is used as a guess, and what rests on it is at most a warning. Otherwise their values are unknown, and the checks that need them are silent. The fix offers the properties files in the project that define most of them, and records the choice in the project settings.',
  bad: example,
  good: { ...example, settings: 'filter: prod.properties' },
  *flux(_, analysis) {
    const placeholders = propertyPlaceholdersIn(analysis.documents).filter(({ position }) => position !== 'comment');
    const names = new Set(placeholders.map(propertyNameOf));
    if (analysis.context.filterPath || !placeholders[0]) return;
    const { file, context } = analysis;
    const unchecked = names.size === 1 ? 'value of its placeholder is' : `values of its ${names.size} placeholders are`;
    yield {
      at: placeholders[0].span,
      message: context.filter
        ? `The placeholders of ${file.name} are filled from ${context.filter.name}, which is a guess. Name a file as filter in the settings, or with --filter.`
        : `No properties file is paired with ${file.name}, so the ${unchecked} not checked. Name one as filter in the settings, or with --filter.`,
      fixes: () => offers(names, analysis),
    };
  },
};

function offers(names: ReadonlySet<string>, { project, file, context }: Analysis): (Fix | undefined)[] {
  const fromSettings = (path: string): string => pathInSettings(path, context);
  const candidates = filesNear(file.path, /\.properties$/, project).flatMap((path) => {
    const candidate = project.read(path);
    const defined = candidate ? [...names].filter((name) => parseProperties(candidate).byName.has(name)).length : 0;
    return defined > 0 ? { path, defined, distance: relative(file.path, path).split(sep).length } : [];
  });
  const best = candidates.sort((a, b) => b.defined - a.defined || a.distance - b.distance).slice(0, MAX_OFFERS);
  return best.map(({ path, defined }) => {
    const isAmbiguous = best.some((other) => other.path !== path && basename(other.path) === basename(path));
    return fix(
      `Use ${isAmbiguous ? fromSettings(path) : basename(path)}, which defines ${defined} of ${count(names.size, 'placeholder')}`,
      recordFact(context, [...topologyScope(file, context), 'filter'], fromSettings(path)),
    );
  });
}
