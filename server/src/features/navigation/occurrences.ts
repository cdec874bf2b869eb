import { filesNear, type Project } from '../../model/project';
import { topologyAt } from '../../project/analyses';
import type { Reader, Readers } from '../../project/readers';
import type { Analysis } from '../../sources/analysis';
import { YAML_NAME } from '../../sources/detect';
import type { Document } from '../../sources/document';
import { combine, replace, setScalar, type Edit } from '../../syntax/edits';
import { escapeProperty, parseProperties } from '../../syntax/properties';
import type { Span } from '../../syntax/source';
import { propertyNameOf, readsEnvironment, type Placeholder } from '../../syntax/substitution';
import { idsIn, innerSpan, type IdOccurrence } from './ids';
import { documentAt, placeholderAt, touches } from './locate';

/** Something that has a name in several places: an id, or a property. */
export interface Named {
  readonly space: IdOccurrence['space'] | 'property';
  readonly name: string;
  /** The occurrence under the cursor. */
  readonly at: Span;
}

export interface Occurrence {
  readonly at: Span;
  readonly isDefinition: boolean;
  /** The edits that give it a new name; nothing where that cannot be done. */
  readonly rename: (name: string) => readonly Edit[] | undefined;
}

export function namedAt(path: string, offset: number, analyses: readonly Analysis[], project: Project): Named | undefined {
  const document = analyses[0]?.flux && documentAt(path, analyses[0]);
  if (!document) {
    const file = analyses.length === 0 && !YAML_NAME.test(path) && !path.endsWith('.json') ? project.read(path) : undefined;
    const property = file && parseProperties(file).definitions.find(({ keySpan }) => touches(keySpan, offset));
    return property && { space: 'property', name: property.name, at: property.keySpan };
  }
  const placeholder = placeholderAt(document, offset);
  if (placeholder && readsEnvironment(placeholder)) return undefined;
  if (placeholder) return { space: 'property', name: propertyNameOf(placeholder), at: nameSpanOf(placeholder) };
  const id = idsIn(document).find(({ node }) => touches(node.span, offset));
  return id && { space: id.space, name: id.node.text, at: innerSpan(id.node) };
}

/** The occurrences within some topologies and their properties files. */
export function occurrencesIn({ space, name }: Pick<Named, 'space' | 'name'>, analyses: readonly Analysis[]): Occurrence[] {
  const documents = [...new Set(analyses.flatMap(({ documents }) => documents))];
  const found =
    space === 'property'
      ? propertyOccurrences(name, documents, analyses)
      : documents.flatMap((document) => idOccurrences(space, name, document));
  const byPlace = new Map<string, Occurrence>();
  for (const occurrence of found) {
    const key = `${occurrence.at.start} ${occurrence.at.file.path}`;
    const other = byPlace.get(key);
    // An id that a placeholder fills in lives in each profile's properties.
    byPlace.set(key, other ? { ...other, rename: (to) => combine(other.rename(to), occurrence.rename(to)) } : occurrence);
  }
  return [...byPlace.values()];
}

/**
 * The topologies that a name reaches from a file, under any profile: those that share with it an include
 * or a properties file in which the name stands, and so on from them.
 */
export function reachOf(named: Named, readers: Readers): Reader[] {
  const reached = new Set<Reader>();
  const files = new Map([[named.at.file.path, named.at.file]]);
  for (const [path, file] of files) {
    const isProperties = named.space === 'property' && !readers.isDocument(file);
    for (const reader of isProperties ? readers.ofProperties(path, [named.name]) : readers.ofFile(path)) {
      if (reached.has(reader)) continue;
      reached.add(reader);
      for (const { at } of occurrencesIn(named, [reader.analysis])) files.set(at.file.path, at.file);
    }
  }
  return [...reached];
}

/** Every Flux file of the project, read as a main file. */
export function topologiesNear(path: string, project: Project): Analysis[] {
  return filesNear(path, YAML_NAME, project).flatMap((candidate) => topologyAt(candidate, project) ?? []);
}

function idOccurrences(space: IdOccurrence['space'], name: string, document: Document): Occurrence[] {
  return idsIn(document)
    .filter((id) => id.space === space && id.node.text === name)
    .map(({ node, isDefinition }) => ({ at: innerSpan(node), isDefinition, rename: (to) => setScalar(node, to) }));
}

function propertyOccurrences(name: string, documents: readonly Document[], analyses: readonly Analysis[]): Occurrence[] {
  const definitions = analyses
    .flatMap(({ context: { filter } }) => (filter ? parseProperties(filter).definitions : []))
    .filter((property) => property.name === name);
  const uses = documents
    .flatMap(({ placeholders }) => placeholders.filter((placeholder) => propertyNameOf(placeholder) === name))
    .map(nameSpanOf);
  return [
    ...definitions.map(({ keySpan }): Occurrence => ({
      at: keySpan,
      isDefinition: true,
      rename: (to) => [replace(keySpan, escapeProperty(to, 'key'))],
    })),
    ...uses.map((at): Occurrence => ({ at, isDefinition: false, rename: (to) => [replace(at, to)] })),
  ];
}

function nameSpanOf(placeholder: Placeholder): Span {
  const start = placeholder.span.start + '${'.length;
  return placeholder.span.file.span(start, start + propertyNameOf(placeholder).length);
}
