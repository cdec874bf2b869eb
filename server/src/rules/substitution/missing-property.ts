import { PER_LINE_SUBSTITUTION } from '../../sources/flux/document';
import { replace } from '../../syntax/edits';
import { parseProperties, type Properties } from '../../syntax/properties';
import { textOf } from '../../syntax/source';
import { propertyNameOf, readsEnvironment, type Placeholder } from '../../syntax/substitution';
import { closest, didYouMean } from '../../words/spelling';
import { fix, type Rule } from '../rule';

/** Metron's bolts take a class name that starts with `$` for their default, and its topologies rely on that. */
const MEANT_TO_STAY = 'hbase.provider.impl';

export const missingProperty: Rule = {
  name: 'missing-property',
  severity: 'warning',
  summary: 'The properties file does not define a placeholder.',
  why: 'Flux leaves `${name}` in the text. That is an error where a number, an id or a class is needed, or unquoted inside brackets; in a string it deploys with the wrong text. Flux has no `${name:-default}`.',
  bad: {
    bolt: 'constructorArgs:\n  - "${db.host}"',
    settings: 'filter: prod.properties',
    files: { 'prod.properties': 'db.hots=db1\n' },
  },
  good: {
    bolt: 'constructorArgs:\n  - "${db.host}"',
    settings: 'filter: prod.properties',
    files: { 'prod.properties': 'db.host=db1\n' },
  },
  *document({ placeholders }, { context: { filter, facts } }) {
    const properties = filter && parseProperties(filter);
    const perLine = facts.stormVersion?.isIn(PER_LINE_SUBSTITUTION);
    for (const placeholder of placeholders) {
      const { outcome, position, span, property, shadowed } = placeholder;
      const name = propertyNameOf(placeholder);
      if (outcome === 'crashes') {
        const absence = filter ? `${filter.name} does not define ${name}` : 'it needs a properties file, and none is given';
        const fault = property ? `${name} has no such item; write it as ["a", "b"]` : absence;
        yield {
          at: span,
          severity: 'error',
          only: PER_LINE_SUBSTITUTION,
          isCause: true,
          message: `Flux fails on ${textOf(span)}: ${fault}.`,
        };
      }
      if (outcome !== 'left' || position === 'comment' || (shadowed && perLine) || name === MEANT_TO_STAY) continue;
      const suggestion = closest(name, properties?.byName.keys() ?? []);
      const breaks = position === 'bare-in-brackets';
      yield {
        at: span,
        isCause: true,
        severity: breaks ? 'error' : undefined,
        message: `${reasonFor(placeholder, properties)}, so ${textOf(span)} stays as it is${breaks ? ', which is a syntax error inside brackets' : ''}.${didYouMean(suggestion)}`,
        fixes: () => [
          suggestion === undefined
            ? undefined
            : fix(`Change to \${${suggestion}}`, [
                replace(
                  span,
                  textOf(span).replace(name, () => suggestion),
                ),
              ]),
        ],
      };
    }
  },
};

function reasonFor(placeholder: Placeholder, properties: Properties | undefined): string {
  if (readsEnvironment(placeholder)) return 'Flux is not given this variable';
  if (!properties) return 'Flux is given no properties file';
  const { file, byName } = properties;
  const name = propertyNameOf(placeholder);
  if (name !== placeholder.name && byName.has(name)) return 'Flux picks list items only from Storm 2.2';
  if (byName.has(`\u00ef\u00bb\u00bf${name}`))
    return `${file.name} starts with a byte order mark, which Java takes for part of this name`;
  if (file.text.includes('\0')) return `${file.name} is saved as UTF-16, which Java cannot read`;
  if (byName.has(name.trim())) return 'Spaces inside the braces count as part of the name';
  return name.includes(':') ? 'Flux has no default values' : `${file.name} does not define ${name}`;
}
