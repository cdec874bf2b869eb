import type { Project } from '../model/project';
import { analyse, type Analysis } from '../sources/analysis';
import { kindOf } from '../sources/detect';
import type { FluxTopology } from '../sources/flux/topology';
import { stringOf } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';
import { FileIndex } from './file-index';

/** The analyses that a file takes part in: its own, or else that of each topology which includes it. */
export function analysesOf(path: string, project: Project): Analysis[] {
  const file = project.read(path);
  if (!file) return [];
  const kind = project.declaredKindOf(path) ?? kindOf(file);
  const own = kind && analyse(file, kind, project);
  if (own && standsAlone(path, [own])) return [own];
  const includers = includersOf(file, project);
  return own && includers.length === 0 ? [own] : includers;
}

/** Whether the analyses of a file hold whoever includes it. */
export function standsAlone(path: string, [analysis]: readonly Analysis[]): boolean {
  return analysis?.file.path === path && (!analysis.flux || analysis.context.submittedAsIs || isSelfContained(analysis.flux));
}

/** A file that could be submitted as it is, is judged by itself even if another includes it. */
function isSelfContained({ mergedName, definitions, vertices, streams, sections }: FluxTopology): boolean {
  const ids = new Set<string | undefined>(vertices.map(({ id }) => id));
  return (
    mergedName.winners.size > 0 &&
    definitions.some(({ kind }) => kind === 'spout' || kind === 'topologySource') &&
    vertices.every(({ deployed }) => deployed !== false) &&
    streams.every(({ from, to }) => ids.has(to) && (ids.has(from) || from?.startsWith('__'))) &&
    definitions.flatMap(({ references }) => references).every(({ id }) => sections.components.winners.has(stringOf(id) ?? ''))
  );
}

function includersOf(file: SourceFile, project: Project): Analysis[] {
  if (/\.(?:properties|json)$/i.test(file.name)) return [];
  const candidates = FileIndex.of(project.listingNear(file.path), project).includersOf(file.path, project);
  return candidates.sort().flatMap((path) => {
    const analysis = path === file.path ? undefined : topologyAt(path, project);
    return analysis?.documents.some((document) => document.file === file) ? analysis : [];
  });
}

/** A Flux file, read as a main file. */
export function topologyAt(path: string, project: Project): Analysis | undefined {
  const file = project.read(path);
  return file && kindOf(file) === 'flux' ? analyse(file, 'flux', project) : undefined;
}

/** Whether a Flux file is only ever read as a part of others. */
export function isOnlyIncluded({ file, flux, project }: Analysis): boolean {
  return flux !== undefined && !isSelfContained(flux) && includersOf(file, project).length > 0;
}
