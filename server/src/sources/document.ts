import type { FileContext } from '../model/project';
import type { SchemaName } from '../schema/schemas';
import { validate, type Validation } from '../schema/validate';
import { memoized } from '../syntax/memo';
import { asMap, type Mapping, type Node, type Tree } from '../syntax/nodes';
import { parseProperties } from '../syntax/properties';
import type { SourceFile } from '../syntax/source';
import type { Substitutions } from '../syntax/substitution';
import { parseYaml } from '../syntax/yaml';

/** A value that one of our schemas describes: usually a whole file, but a sensor holds a spout config. */
export interface Section extends Validation {
  readonly schema: SchemaName;
  readonly root: Node;
}

export interface Document extends Tree {
  readonly sections: readonly Section[];
  /** The root, when it is the map that it should be. */
  readonly map: Mapping | undefined;
}

export const PER_LINE_SUBSTITUTION = { from: '2.2.0' };

export function sectionOf(schema: SchemaName, root: Node): Section {
  return { schema, root, ...validate(schema, root) };
}

export function documentOf(tree: Tree, schema: SchemaName): Document {
  return { ...tree, sections: tree.root ? [sectionOf(schema, tree.root)] : [], map: asMap(tree.root) };
}

const MAX_READINGS = 8;

/** A file is read once for each profile's properties. The one that was used last stands last. */
const readingsOf = memoized<SourceFile, { substitutions: Substitutions; document: Document }[]>(() => []);

/** Parses once for as long as the file and what is substituted into it stay the same. */
export function readFluxDocument(file: SourceFile, { filter, environment, facts: { stormVersion } }: FileContext): Document {
  const dialect = !stormVersion ? 'either' : stormVersion.isIn(PER_LINE_SUBSTITUTION) ? 'per-line' : 'whole-text';
  const properties = filter && hasPlaceholders(file) ? parseProperties(filter) : undefined;
  const substitutions: Substitutions = { properties, environment, dialect };
  const readings = readingsOf(file);
  const index = readings.findIndex((reading) => isSame(reading.substitutions, substitutions));
  const [known] = index < 0 ? [] : readings.splice(index, 1);
  const document = known?.document ?? documentOf(parseYaml(file, substitutions), 'flux');
  if (readings.push({ substitutions, document }) > MAX_READINGS) readings.shift();
  return document;
}

export const hasPlaceholders = memoized(({ text }: SourceFile): boolean => text.includes('${'));

function isSame(a: Substitutions, b: Substitutions): boolean {
  return a.properties === b.properties && a.environment === b.environment && a.dialect === b.dialect;
}
