import { Config } from '../../model/config';
import type { FileContext, Project } from '../../model/project';
import type { Setting } from '../../model/setting';
import { sizeOf, type Stream, type Topology, type Vertex } from '../../model/topology';
import { asMap, child, headOf, isNull, itemsOf, lacks, mapsIn, stringOf, type Entry, type Mapping } from '../../syntax/nodes';
import { parseInteger } from '../../syntax/scalars';
import { textOf, type SourceFile } from '../../syntax/source';
import { closest } from '../../words/spelling';
import { readFluxDocument, type Document } from '../document';
import { isWhole, layersOf, merge, mergeConfig, mergeName, type Layer, type Merged } from './includes';
import { kafkaSourceOf } from './kafka';
import { definitionOf, type Definition } from './objects';
import { windowsOf } from './windows';

export type IdSection = 'components' | 'spouts' | 'bolts';

export type Definitions = Merged<Definition> & { readonly hasUnknownIds: boolean };

/** A main Flux file with its includes merged in. */
export interface FluxTopology extends Topology {
  readonly main: Document;
  readonly layers: readonly Layer[];
  readonly mergedName: Merged<Entry>;
  readonly mergedConfig: Merged<Entry>;
  readonly sections: Readonly<Record<IdSection, Definitions>>;
  /** Every object that Flux builds, in the order in which it builds them. */
  readonly definitions: readonly Definition[];
  /** The file is too incomplete to be submitted, so it is taken for part of a topology that we cannot see. */
  readonly isFragment: boolean;
  /** Every stream, and where it leads, is known. */
  readonly streamsComplete: boolean;
}

export function readFluxTopology(file: SourceFile, context: FileContext, project: Project): FluxTopology {
  const main = readFluxDocument(file, context);
  const layers = layersOf(main, context, project);
  const mergedName = mergeName(layers);
  const has = (key: string): boolean => layers.some(({ document }) => document?.map?.entries.has(key));
  const isFragment = !has('name') && !has('topologySource') && !(has('spouts') && has('streams'));
  const mergedConfig = mergeConfig(layers);
  const sections = {
    components: mergeById(layers, 'components'),
    spouts: mergeById(layers, 'spouts'),
    bolts: mergeById(layers, 'bolts'),
  };
  const { winners: entries, uncertain } = mergedConfig;
  const config = new Config(
    { entries, uncertain, complete: mergedConfig.complete && !isFragment, owner: main.map, path: ['config'] },
    context,
  );

  const streams = layers.flatMap(({ document }) => mapsIn(child(document?.map, 'streams')).map(streamOf));
  const streamsComplete =
    !isFragment && layers.every(({ document }) => isWhole(document, 'streams')) && streams.every(({ to }) => to !== undefined);
  const isDeployed = deploymentOf(streams, sections, streamsComplete);
  const vertices = [...sections.spouts.winners, ...sections.bolts.winners].map(([id, definition]): Vertex => {
    const { node, className } = definition;
    const kind = definition.kind === 'spout' ? 'spout' : 'bolt';
    const parallelism = countOf(node, 'parallelism', 1);
    const numTasks = countOf(node, 'numTasks', null);
    const kafka = kind === 'spout' ? kafkaSourceOf(definition, sections.components.winners) : undefined;
    const deployed = kind === 'spout' || (id !== NO_ID && isDeployed(definition.id));
    const anchor = headOf(child(node, 'id') ?? node);
    const { tasks, executors, tasksFrom } = sizeOf(parallelism, numTasks, config);
    return { id, kind, className, node, anchor, parallelism, numTasks, kafka, deployed, tasks, executors, tasksFrom };
  });

  const source = asMap(child(main.map, 'topologySource'));
  const definitions = [
    ...Object.values(sections).flatMap(({ winners }) => [...winners.values()]),
    ...streams.flatMap(({ node, grouping }) => {
      const customClass = grouping === 'CUSTOM' ? asMap(child(child(node, 'grouping'), 'customClass')) : undefined;
      return customClass ? definitionOf('customClass', customClass) : [];
    }),
    ...(source
      ? [definitionOf('topologySource', source)]
      : mapsIn(child(main.map, 'workerHooks')).map((hook) => definitionOf('worker hook', hook))),
  ];
  const anchorEntry = main.map?.entries.get('config') ?? main.map?.entries.get('name') ?? main.map?.written[0];
  return {
    name: mergedName.uncertain.size > 0 ? undefined : stringOf(mergedName.winners.get('name')?.value),
    anchor: anchorEntry?.key.span ?? file.span(0, file.lineEnd(0)),
    complete: streamsComplete && sections.spouts.complete && sections.bolts.complete && !source,
    facts: context.facts,
    windows: windowsOf(vertices, sections, config),
    ...{ main, layers, mergedName, mergedConfig, config, sections, definitions, vertices, streams, isFragment, streamsComplete },
  };
}

/** Whether an id that no definition of a section has could still be defined by something that we cannot read. */
export function mayDefine({ layers, sections, isFragment }: FluxTopology, section: IdSection, id: string): boolean {
  if (isFragment || sections[section].hasUnknownIds) return true;
  if (sections[section].complete) return false;
  return layers.some(({ document }) => {
    if (isWhole(document, section)) return false;
    // Text skipped for a syntax error can define only what it mentions.
    const onlySkipped =
      document?.map &&
      document.faults.length > 0 &&
      document.sections.every(({ invalid, unknownKeys }) => invalid.length + unknownKeys.length === 0);
    return !onlySkipped || document.gaps.some((gap) => textOf(gap).includes(id) || /\$\{|\{[{%]/.test(textOf(gap)));
  });
}

export function documentsOf({ layers }: FluxTopology): Document[] {
  return [...new Set(layers.flatMap(({ document }) => document ?? []))];
}

/** An int field of a spout or bolt. Flux takes a negative value for one that is not set. */
export function countOf(node: Mapping, name: string, fallback: number | null): Setting {
  const entry = node.entries.get(name);
  let value: Setting['value'] = node.partial ? undefined : fallback;
  if (entry) value = parseInteger(stringOf(entry.value) ?? '');
  if (fallback === null && typeof value === 'number' && value < 0) value = null;
  return { name, value, entry, owner: node, path: [name] };
}

/** Flux files every definition without an id under null. */
const NO_ID = '(no id)';

const KIND_OF_SECTION = { components: 'component', spouts: 'spout', bolts: 'bolt' } as const;

function mergeById(layers: readonly Layer[], section: IdSection): Definitions {
  const merged = merge(layers, section, (root) =>
    mapsIn(child(root, section)).map((node) => {
      const definition = definitionOf(KIND_OF_SECTION[section], node);
      const id = child(node, 'id');

      return [definition.id ?? (lacks(node, 'id') ? NO_ID : textOf(headOf(id ?? node))), definition];
    }),
  );
  return { ...merged, hasUnknownIds: [...merged.winners.values()].some(({ id }) => id === undefined) };
}

function streamOf(node: Mapping): Stream {
  const grouping = asMap(child(node, 'grouping'));
  const streamId = child(grouping, 'streamId');
  return {
    node,
    from: stringOf(child(node, 'from')),
    to: stringOf(child(node, 'to')),
    grouping: stringOf(child(grouping, 'type')),
    streamId: grouping && (streamId ? isNull(streamId) : !grouping.partial) ? 'default' : stringOf(streamId),
    fields: itemsOf(child(grouping, 'args')),
  };
}

/** Flux adds a bolt to the topology only when it meets a stream to it. */
function deploymentOf(
  streams: readonly Stream[],
  sections: FluxTopology['sections'],
  streamsComplete: boolean,
): (id: string | undefined) => boolean | undefined {
  const targets = new Set(streams.map(({ to }) => to));
  const strays = [...targets].filter((to) => to !== undefined).filter((to) => !sections.bolts.winners.has(to));
  // A stream with a misspelt target was probably meant for the bolt that it resembles.
  const meant = new Set(strays.slice(0, 20).map((to) => closest(to, sections.bolts.winners.keys())));
  return (id) => (id === undefined ? undefined : targets.has(id) || (streamsComplete && !meant.has(id) ? false : undefined));
}

/** False for a definition that an include we cannot read may replace. */
export function isCertain({ sections }: FluxTopology, { kind, id }: Definition): boolean {
  return (kind !== 'component' && kind !== 'spout' && kind !== 'bolt') || !sections[`${kind}s`].uncertain.has(id ?? '');
}
