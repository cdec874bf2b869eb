import type { FileContext } from '../../model/project';
import { memoized } from '../../syntax/memo';
import { parseProperties } from '../../syntax/properties';
import { SourceFile } from '../../syntax/source';
import type { Substitutions } from '../../syntax/substitution';
import { parseYaml } from '../../syntax/yaml';
import { documentOf, type Document } from '../document';

export const PER_LINE_SUBSTITUTION = { from: '2.2.0' };

const MAX_READINGS = 8;

/** A file is read once for each profile's properties. The one that was used last stands last. */
const readingsOf = memoized<SourceFile, { substitutions: Substitutions; document: Document }[]>(() => []);

/** Parses once for as long as the file and what is substituted into it stay the same. */
export function readFluxDocument(file: SourceFile, context: FileContext): Document {
  const { filter, environment } = context;
  const { stormVersion } = context.facts;
  const dialect = !stormVersion ? 'either' : stormVersion.isIn(PER_LINE_SUBSTITUTION) ? 'per-line' : 'whole-text';
  const properties = filter && hasPlaceholders(file) ? parseProperties(filter) : undefined;
  // A properties file that cannot be read may define anything.
  const areAll = context.submittedAsIs && (filter !== undefined || context.filterPath === undefined);
  const substitutions: Substitutions = { properties, environment, dialect, areAll };
  const readings = readingsOf(file);
  const index = readings.findIndex((reading) => isSame(reading.substitutions, substitutions));
  const [known] = index < 0 ? [] : readings.splice(index, 1);
  const document = known?.document ?? documentOf(parseYaml(file, substitutions), 'flux');
  if (readings.push({ substitutions, document }) > MAX_READINGS) readings.shift();
  return document;
}

export const hasPlaceholders = memoized(({ text }: SourceFile): boolean => text.includes('${'));

function isSame(a: Substitutions, b: Substitutions): boolean {
  return a.properties === b.properties && a.environment === b.environment && a.dialect === b.dialect && a.areAll === b.areAll;
}
