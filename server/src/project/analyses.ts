import { analyse, type Analysis } from '../model/analysis';
import { kindOf, YAML_NAME } from '../model/detect';
import type { FluxTopology } from '../model/flux';
import type { Project } from '../model/project';
import { memoized } from '../syntax/memo';
import { stringOf } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';

/** The analyses that a file takes part in: its own, or else that of each topology which includes it. */
export function analysesOf(path: string, project: Project): Analysis[] {
  const file = project.read(path);
  if (!file) return [];
  const kind = project.isDeclaredSpoutConfig(path) ? 'spoutConfig' : kindOf(file);
  const own = kind && analyse(file, kind, project);
  if (own && (!own.flux || isSelfContained(own.flux))) return [own];
  const includers = includersOf(file, project);
  return own && includers.length === 0 ? [own] : includers;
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

export function includersOf(file: SourceFile, project: Project): Analysis[] {
  if (/\.(?:properties|json)$/i.test(file.name)) return [];
  return project.filesNear(file.path, YAML_NAME).flatMap((path) => {
    const candidate = path === file.path ? undefined : project.read(path);
    if (!candidate || !mayInclude(candidate, file.name) || kindOf(candidate) !== 'flux') return [];
    const analysis = analyse(candidate, 'flux', project);
    return analysis.documents.some((document) => document.file === file) ? analysis : [];
  });
}

const includeLinesOf = memoized(({ text }: SourceFile): string =>
  /\bincludes["']?\s*:/.test(text) ? (text.match(/\bfile["']?\s*:\s*.*/g) ?? []).join('\n') : '',
);

/** A quick test on the text, so that only likely includers are parsed. */
function mayInclude(candidate: SourceFile, name: string): boolean {
  const lines = includeLinesOf(candidate);
  return lines.includes(name) || lines.includes('${');
}
