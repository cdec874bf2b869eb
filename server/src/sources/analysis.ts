import type { FileContext, Project } from '../model/project';
import type { Topology } from '../model/topology';
import { parseJson } from '../syntax/json';
import { asMap, child, type Mapping } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';
import { parseYaml } from '../syntax/yaml';
import type { FileKind } from './detect';
import { documentOf, sectionOf, type Document } from './document';
import { documentsOf, readFluxTopology, type FluxTopology } from './flux/topology';
import { sensorsIn, sensorTopology } from './metron/sensor';

/** All that is known about one main file. Rules and editor features read nothing else. */
export interface Analysis {
  readonly kind: FileKind;
  readonly file: SourceFile;
  readonly context: FileContext;
  readonly project: Project;
  /** The main file, then the files that it includes. */
  readonly documents: readonly Document[];
  readonly flux: FluxTopology | undefined;
  /** The Flux topology, or one for each Metron sensor. */
  readonly topologies: readonly Topology[];
  readonly spoutConfigs: readonly Mapping[];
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
  const topologies = sensors.map((sensor) => sensorTopology(sensor, context));
  return { ...base, documents: [{ ...tree, sections, map: asMap(tree.root) }], topologies, spoutConfigs };
}
