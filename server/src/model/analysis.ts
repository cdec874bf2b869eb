import { edited, type Edit } from '../syntax/edits';
import { parseJson } from '../syntax/json';
import { memoized } from '../syntax/memo';
import { asMap, child, stringOf, type Mapping } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';
import { parseYaml } from '../syntax/yaml';
import { kindOf, YAML_NAME, type FileKind } from './detect';
import { documentOf, sectionOf, type Document } from './document';
import { documentsOf, readFluxTopology, type FluxTopology } from './flux';
import type { Context, Project } from './project';
import { sensorsIn, sensorTopology } from './sensor';
import type { Topology } from './topology';

/** All that is known about one main file. Rules and editor features read nothing else. */
export interface Analysis {
  readonly kind: FileKind;
  readonly file: SourceFile;
  readonly context: Context;
  readonly project: Project;
  /** The main file, then the files that it includes. */
  readonly documents: readonly Document[];
  readonly flux: FluxTopology | undefined;
  /** The Flux topology, or one for each Metron sensor. */
  readonly topologies: readonly Topology[];
  readonly spoutConfigs: readonly Mapping[];
}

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

export function analyse(file: SourceFile, kind: FileKind, project: Project): Analysis {
  const context = project.contextOf(file.path);
  const base = { kind, file, context, project, flux: undefined, topologies: [], spoutConfigs: [] };
  if (kind === 'flux') {
    const flux = readFluxTopology(file, context, project);
    return { ...base, documents: documentsOf(flux), flux, topologies: [flux] };
  }
  if (kind === 'settings') return { ...base, documents: [documentOf(parseYaml(file), kind)] };
  const tree = parseJson(file);
  if (kind === 'spoutConfig')
    return { ...base, documents: [documentOf(tree, kind)], spoutConfigs: tree.root?.kind === 'map' ? [tree.root] : [] };

  const sensors = sensorsIn(tree.root);
  const spoutConfigs = sensors.flatMap(({ node }) => asMap(child(node, 'spoutConfig')) ?? []);
  const sections = [
    ...sensors.map(({ node }) => sectionOf('sensor', node)),
    ...spoutConfigs.map((map) => sectionOf('spoutConfig', map)),
  ];
  const topologies = sensors.map((sensor) => sensorTopology(sensor, context.facts));
  return { ...base, documents: [{ ...tree, sections, map: asMap(tree.root) }], topologies, spoutConfigs };
}

/** The same main file, as it would be after some edits. */
export function reread({ file, kind, project }: Analysis, edits: readonly Edit[]): Analysis {
  const files = edited(edits);
  return analyse(files.find(({ path }) => path === file.path) ?? file, kind, project.withFiles(files));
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
