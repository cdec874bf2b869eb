import type { FileContext, Project } from '../../model/project';
import { SourceFile } from '../../syntax/source';
import { SlotWriter } from '../slot-writer';
import type { Slot } from '../slots';
import type { Source } from '../source';
import { readFluxTopology, type FluxTopology, type IdSection } from './topology';

export function readFlux(file: SourceFile, context: FileContext, project: Project): Source {
  const flux = readFluxTopology(file, context, project);
  const documents = [...new Set(flux.layers.flatMap(({ document }) => document ?? []))];
  return {
    documents,
    topologies: [flux.topology],
    writer: new SlotWriter(documents, (path) => slotIn(flux, path)),
    kafkas: flux.vertices.flatMap(({ kafka }) => kafka ?? []),
    configs: [{ config: flux.config, entries: flux.mergedConfig.winners }],
    consumers: flux.vertices.flatMap(({ consumer }) => consumer ?? []),
    keys: flux.keys,
    flux,
  };
}

/** A path is `config` and a key, or a section, an id and a key. */
export function slotIn({ main, mergedConfig, sections }: FluxTopology, path: readonly string[]): Slot | undefined {
  const [section, name = '', key = ''] = path;
  if (section === 'config') return main.map && { owner: main.map, keys: path, entry: mergedConfig.winners.get(name) };
  const owner = sections[section as IdSection].winners.get(name)?.node;
  return owner && { owner, keys: [key], entry: owner.entries.get(key) };
}
