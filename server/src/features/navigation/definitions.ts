import type { Project } from '../../model/project';
import type { Analysis } from '../../sources/analysis';
import { child } from '../../syntax/nodes';
import { parseProperties } from '../../syntax/properties';
import type { SourceFile, Span } from '../../syntax/source';
import { javaSourceOf } from '../java/source';
import { innerSpan } from './ids';
import { documentAt, isConfigKey, locate, touches } from './locate';
import { namedAt } from './occurrences';

/** Where the thing under the cursor is defined: an id, a property, an included file, Java code, a key of the application, or the value that overrides this one. */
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
    if (!entry || !isConfigKey(steps, analysis)) return link?.target.span(0) ?? [];
    const winner = flux.mergedConfig.winners.get(entry.name);
    if (winner && winner !== entry) return winner.key.span;
    return flux.keys.definitionsOf(entry.name).filter((span) => span !== entry.key.span);
  });
}

export function includeLinks({ flux }: Analysis): { at: Span; target: SourceFile }[] {
  return (flux?.layers ?? []).flatMap(({ include, document }) => {
    const path = child(include, 'file');
    return path?.kind === 'scalar' && document ? { at: innerSpan(path), target: document.file } : [];
  });
}
