import type { KeyCatalogue } from '../../model/catalogue';
import { Config } from '../../model/config';
import type { ClassSet } from '../../model/framework';
import type { FileContext, Project, Signs } from '../../model/project';
import type { Setting } from '../../model/setting';
import { sizeOf, type Stream, type Topology, type Vertex } from '../../model/topology';
import {
  asMap,
  child,
  headOf,
  isNull,
  itemsOf,
  lacks,
  mapsIn,
  stringOf,
  type Entry,
  type Mapping,
  type Node,
} from '../../syntax/nodes';
import { parseInteger } from '../../syntax/scalars';
import { textOf, type SourceFile, type Span } from '../../syntax/source';
import { closest } from '../../words/spelling';
import { keysOfClasses } from '../application/classes';
import { keysOfDefaults } from '../application/defaults';
import type { Document } from '../document';
import { plainValueOf } from '../origins';
import { settingOf, takesKeys } from '../slots';
import type { WrittenConsumer } from '../written';
import { readFluxDocument } from './document';
import { isKnown, layersOf, merge, mergeConfig, mergeName, type Layer, type Merged } from './includes';
import { kafkaOf } from './kafka';
import { definitionOf, type Definition } from './objects';
import { withStockResources } from './stock-resources';
import { flushesOf, windowOf } from './windows';

export type IdSection = 'components' | 'spouts' | 'bolts';

export type Definitions = Merged<Definition> & { readonly hasUnknownIds: boolean };

export type FluxVertex = Vertex & {
  readonly anchor: Span;
  readonly node: Mapping;
  readonly definition: Definition;
  readonly consumer?: WrittenConsumer;
};
export type FluxStream = Stream & { readonly node: Mapping; readonly args: readonly Node[] };

/** A main Flux file with its includes merged in: its topology, with the nodes behind each part. */
export interface FluxTopology extends Topology {
  /** The same without the nodes. */
  readonly topology: Topology;
  readonly anchor: Span;
  readonly vertices: readonly FluxVertex[];
  readonly streams: readonly FluxStream[];
  readonly main: Document;
  readonly layers: readonly Layer[];
  readonly mergedName: Merged<Entry>;
  readonly mergedConfig: Merged<Entry>;
  /** The context's keys, those of the frameworks that it uses, and the application's own. */
  readonly keys: KeyCatalogue;
  readonly signs: Signs;
  /** The classes of the frameworks that it uses. */
  readonly classSets: readonly ClassSet[];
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
  const isFragment = !context.submittedAsIs && !has('name') && !has('topologySource') && !(has('spouts') && has('streams'));
  const sections = {
    components: mergeById(layers, 'components'),
    spouts: mergeById(layers, 'spouts'),
    bolts: mergeById(layers, 'bolts'),
  };
  const classNames = Object.values(sections).flatMap(({ winners }) =>
    [...winners.values()].flatMap(({ className }) => className ?? []),
  );
  const includes = layers.flatMap(({ include }) => stringOf(child(include, 'file')) ?? []);
  const seenConfig = mergeConfig(layers);
  const signs = { path: file.path, classNames, includes, configKeys: [...seenConfig.winners.keys()], project };
  const keys = context.keys.with(
    context.frameworks.flatMap((framework) => framework.keysFor(signs) ?? []),
    () => [...keysOfDefaults(layers), ...keysOfClasses(classNames, context, project)],
  );
  const classSets = context.frameworks.flatMap((framework) => framework.classesFor?.(signs) ?? []);
  const mergedConfig = withStockResources(seenConfig, layers, keys);
  const settings = new Map(
    mergedConfig.winners.entries().map(([key, entry]) => [key, settingOf(['config', key], plainValueOf(entry.value), entry)]),
  );
  const complete = mergedConfig.complete && !isFragment;
  const config = new Config(
    { settings, uncertain: mergedConfig.uncertain, complete, isEditable: takesKeys(main.map, 'config'), path: ['config'] },
    { ...context, keys },
  );

  const streams = layers.flatMap(({ document }) => mapsIn(child(document?.map, 'streams')).map(streamOf));
  const streamsComplete =
    !isFragment && layers.every((layer) => isKnown(layer, 'streams')) && streams.every(({ to }) => to !== undefined);
  const isDeployed = deploymentOf(streams, sections, streamsComplete);
  const hasNumTasks = context.facts.stormVersion?.isIn({ from: '1.2.0' }) !== false;
  const vertices = [...sections.spouts.winners, ...sections.bolts.winners].map(([id, definition]): FluxVertex => {
    const { node, className } = definition;
    const kind = definition.kind === 'spout' ? 'spout' : 'bolt';
    const parallelism = countOf({ kind, id, node }, 'parallelism', 1);
    const written = countOf({ kind, id, node }, 'numTasks', null);
    const numTasks = hasNumTasks ? written : { ...written, isEditable: false };
    const { source: kafka, consumer } = (kind === 'spout' && kafkaOf(definition, sections.components.winners)) || {};
    const deployed = kind === 'spout' || (id !== NO_ID && isDeployed(definition.id));
    const [anchor, spans, flushes] = [headOf(child(node, 'id') ?? node), [node.span], flushesOf(definition)];
    const size = sizeOf(parallelism, numTasks, config);
    const traits = classSets.map((set) => set.traitsOf(className ?? '')).find(Boolean);
    const known = traits && { traits, threads: traits.threadsKey === undefined ? undefined : config.number(traits.threadsKey) };
    return {
      id,
      kind,
      className,
      anchor,
      spans,
      parallelism,
      numTasks,
      kafka,
      flushes,
      deployed,
      ...size,
      ...known,
      node,
      definition,
      consumer,
    };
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
  const topology = {
    name: mergedName.uncertain.size > 0 ? undefined : stringOf(mergedName.winners.get('name')?.value),
    anchor: anchorEntry?.key.span ?? file.span(0, file.lineEnd(0)),
    complete: streamsComplete && sections.spouts.complete && sections.bolts.complete && !source,
    facts: context.facts,
    windows: vertices.flatMap(
      ({ id, kind, deployed, definition }) =>
        (kind === 'bolt' && deployed && windowOf(id, definition, sections.components.winners, config)) || [],
    ),
    config,
    vertices: vertices.map(({ node, definition, consumer, ...vertex }) => vertex),
    streams: streams.map(({ node, args, ...stream }) => stream),
  };
  return {
    ...topology,
    topology,
    vertices,
    streams,
    main,
    layers,
    mergedName,
    mergedConfig,
    keys,
    signs,
    classSets,
    sections,
    definitions,
    isFragment,
    streamsComplete,
  };
}

/** Whether an id that no definition of a section has could still be defined by something that we cannot read. */
export function mayDefine({ layers, sections, isFragment }: FluxTopology, section: IdSection, id: string): boolean {
  if (isFragment || sections[section].hasUnknownIds) return true;
  if (sections[section].complete) return false;
  return layers.some((layer) => {
    if (isKnown(layer, section)) return false;
    const { document } = layer;
    // Text skipped for a syntax error can define only what it mentions.
    const onlySkipped =
      document?.map &&
      document.faults.length > 0 &&
      document.sections.every(({ invalid, unknownKeys }) => invalid.length + unknownKeys.length === 0);
    return !onlySkipped || document.gaps.some((gap) => textOf(gap).includes(id) || /\$\{|\{[{%]/.test(textOf(gap)));
  });
}

/** An int field of a spout or bolt. Flux takes a negative value for one that is not set. */
export function countOf(
  { kind, id, node }: Pick<FluxVertex, 'kind' | 'id' | 'node'>,
  name: string,
  fallback: number | null,
): Setting {
  const entry = node.entries.get(name);
  let value: Setting['value'] = node.partial ? undefined : fallback;
  if (entry) value = parseInteger(stringOf(entry.value) ?? '');
  if (fallback === null && typeof value === 'number' && value < 0) value = null;
  return settingOf([`${kind}s`, id, name], value, entry, node);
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

function streamOf(node: Mapping): FluxStream {
  const grouping = asMap(child(node, 'grouping'));
  const streamId = child(grouping, 'streamId');
  const args = itemsOf(child(grouping, 'args'));
  const [from, to, type] = [child(node, 'from'), child(node, 'to'), child(grouping, 'type')];
  return {
    from: stringOf(from),
    to: stringOf(to),
    grouping: stringOf(type),
    streamId: grouping && (streamId ? isNull(streamId) : !grouping.partial) ? 'default' : stringOf(streamId),
    fields: args.map(stringOf),
    anchor: headOf(node),
    spans: [node.span],
    origins: { from: from?.span, to: to?.span, grouping: type && headOf(type) },
    node,
    args,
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
