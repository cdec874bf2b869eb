import type { Analysis } from '../model/analysis';
import { isInJar } from '../model/classes';
import type { Project } from '../model/project';
import { combine, type Edit } from '../syntax/edits';
import { child } from '../syntax/nodes';
import { parseProperties } from '../syntax/properties';
import { placeOf, SourceFile, textOf, type Span } from '../syntax/source';
import { quote } from '../syntax/words';
import { javaSourceOf } from './java/source';
import { documentAt, isConfigKey, locate, touches } from './locate';
import { namedAt, occurrencesIn, reachOf, type Named } from './occurrences';
import { innerSpan } from './symbols';

/** Where the thing under the cursor is defined: an id, a property, an included file, Java code, or the value that overrides this one. */
export function definitionsAt(path: string, offset: number, analyses: readonly Analysis[], project: Project): Span[] {
  const named = namedAt(path, offset, analyses, project);
  if (named?.space === 'property')
    return analyses.flatMap(
      ({ context: { filter } }) => (filter && parseProperties(filter).byName.get(named.name)?.keySpan) ?? [],
    );
  return analyses.flatMap((analysis) => {
    const { flux } = analysis;
    const document = documentAt(path, analysis);
    if (!flux || !document) return [];
    if (named) {
      const sections = named.space === 'component' ? [flux.sections.components] : [flux.sections.spouts, flux.sections.bolts];
      return sections.flatMap(({ winners }) => child(winners.get(named.name)?.node, 'id')?.span ?? []);
    }
    const link = includeLinks(analysis).find(({ at }) => at.file === document.file && touches(at, offset));
    const { path: steps = [], entry, node, onKey } = locate(document, offset) ?? {};
    const source = node && !onKey ? javaSourceOf(node, analysis) : undefined;
    if (source) return source;
    const winner = entry && isConfigKey(steps, analysis) ? flux.config.source.entries.get(entry.name) : undefined;
    return link?.target.span(0) ?? (winner && winner !== entry ? winner.key.span : []);
  });
}

export function includeLinks({ flux }: Analysis): { at: Span; target: SourceFile }[] {
  return (flux?.layers ?? []).flatMap(({ include, document }) => {
    const path = child(include, 'file');
    return path?.kind === 'scalar' && document ? { at: innerSpan(path), target: document.file } : [];
  });
}

/** Throws, with the reason, where a rename would break or merge something. */
export function renameEdits(named: Named, newName: string, projects: readonly Project[]): Edit[] {
  const reach = reachOf(named, projects);
  const isProperty = named.space === 'property';
  if (isProperty ? !/^[\w.-]+$/.test(newName) || newName.startsWith('ENV-') : /^\s*$|^__|\$\{|[\r\n]/.test(newName)) {
    throw new Error(`${quote(newName)} cannot be ${isProperty ? "a placeholder's name" : 'an id'}.`);
  }
  const [taken] =
    newName === named.name
      ? []
      : occurrencesIn({ ...named, name: newName }, reach).filter(({ isDefinition }) => isDefinition || isProperty);
  if (taken) throw new Error(`${quote(newName)} is already used, at ${placeOf(taken.at)}.`);
  const broken = reach
    .flatMap(({ documents }) => documents.flatMap(({ gaps }) => gaps))
    .find((gap) => !isProperty && textOf(gap).includes(named.name));
  if (broken) throw new Error(`Fix the syntax error at ${placeOf(broken)} first: the name may be used there.`);
  const occurrences = occurrencesIn(named, reach);
  if (!isProperty && !occurrences.some(({ isDefinition }) => isDefinition))
    throw new Error(`${quote(named.name)} is not defined in any file that can be read.`);
  const edits = combine(...occurrences.map(({ rename }) => rename(newName)));
  if (!edits) throw new Error(`${quote(named.name)} is put together from placeholders in one place, so it cannot be renamed.`);
  const fixed = edits.find(({ file }) => isInJar(file.path));
  if (fixed) throw new Error(`${quote(named.name)} is used at ${placeOf(fixed)}, which is inside a jar.`);
  return edits;
}
