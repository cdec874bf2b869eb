import { dirname, sep } from 'node:path';
import { outputsFrom, type Declared } from '../../java/outputs';
import { simpleName } from '../../model/classes';
import { pathFrom } from '../../model/paths';
import { filesNear } from '../../model/project';
import type { Stream } from '../../model/topology';
import { choicesOf, mainType } from '../../schema/schemas';
import type { Analysis } from '../../sources/analysis';
import { isIncludable, YAML_NAME } from '../../sources/detect';
import type { Definition } from '../../sources/flux/objects';
import type { FluxTopology, IdSection } from '../../sources/flux/topology';
import { asMap, child, itemsOf, stringOf, type Node } from '../../syntax/nodes';
import { parseBoolean } from '../../syntax/scalars';
import { isConfigKey } from '../navigation/locate';
import { consumerValueCompletions } from './consumer';
import { javaCompletions } from './java';
import { schemaOfPlace } from './keys';
import type { Completion, Place } from './place';

const MAX_PATHS = 200;

/** The values that fit the key, or the list, that the cursor is in. */
export function valueCompletions(place: Place): Completion[] {
  const { analysis, parents, key } = place;
  const { flux } = analysis;
  const path = key === undefined ? parents : [...parents, key];
  const shape = path.map((step) => (typeof step === 'number' ? '#' : step)).join('/');
  const stream = (): Node | undefined => place.nodeAt(path.slice(0, 2));
  const forConsumer = consumerValueCompletions(place);
  if (forConsumer.length > 0) return forConsumer;
  if (flux) {
    if (shape === 'streams/#/from')
      return [...vertexIds(flux, 'spouts', 'bolts'), { label: '__system', kind: 'id', detail: "Storm's ticks and metrics" }];
    if (shape === 'streams/#/to') return vertexIds(flux, 'bolts');
    if (shape === 'streams/#/grouping/streamId') return streamIds(stream(), analysis);
    if (shape === 'streams/#/grouping/args/#') return fields(stream(), analysis);
    if (shape === 'includes/#/file') return includePaths(stream(), place);
    if (/(?:[aA]rgs\/#\/(?:ref|reflist\/#)|properties\/#\/ref)$/.test(shape))
      return visibleComponents(path[0] === 'components' ? stream() : undefined, flux);
    const fromClasses = javaCompletions(place, path, shape, flux);
    if (fromClasses.length > 0) return fromClasses;
  }
  if (key === undefined) return [];
  if (shape === 'defaultProfile')
    return [...(asMap(place.nodeAt(['profiles']))?.entries.keys() ?? [])].map((label) => ({ label, kind: 'value' }));
  if (analysis.kind === 'settings' && key === 'filter')
    return filesNear(analysis.file.path, /\.properties$/, analysis.project)
      .slice(0, MAX_PATHS)
      .map((found) => ({ label: pathFrom(dirname(analysis.file.path), found), kind: 'file' }));
  const booleans = ['true', 'false'].map((label): Completion => ({ label, kind: 'value', snippet: label }));
  if (isConfigKey(path, analysis)) {
    const { keys, facts } = analysis.context;
    const checks = (keys.erasOn(key, facts.stormVersion).at(-1) ?? keys.erasOf(key).at(-1))?.checks ?? [];
    const choices = checks.flatMap(({ values = [] }) => values.filter((value) => typeof value === 'string'));
    return checks.some(({ kind }) => kind === 'boolean') ? booleans : choices.map((label) => ({ label, kind: 'value' }));
  }
  const schema = schemaOfPlace(place, path);
  if (schema && mainType(schema) === 'boolean') return booleans;
  return choicesOf(schema ?? {}).map((label, index) => ({
    label,
    kind: 'value',
    documentation: schema?.enumDescriptions?.[index],
  }));
}

function idOf({ id, kind, className }: Definition): Completion[] {
  return id === undefined ? [] : [{ label: id, kind: 'id', detail: `${kind} ${simpleName({ className })}` }];
}

function vertexIds({ sections }: FluxTopology, ...names: IdSection[]): Completion[] {
  return names.flatMap((name) => [...sections[name].winners.values()].flatMap(idOf));
}

/** A component sees only those that Flux builds before it. */
function visibleComponents(user: Node | undefined, { sections }: FluxTopology): Completion[] {
  const components = [...sections.components.winners.values()];
  const position = components.findIndex(({ node }) => node === user);
  return components.slice(0, position < 0 ? undefined : position).flatMap(idOf);
}

/** What the source of a stream declares, and the other streams that read from it. */
function sourceOf(stream: Node | undefined, analysis: Analysis): { outputs: Declared['streams'] | undefined; others: Stream[] } {
  const from = stringOf(child(stream, 'from'));
  return {
    outputs: outputsFrom(from, analysis)?.streams,
    others: analysis.flux?.streams.filter((other) => other.from === from && other.node !== stream) ?? [],
  };
}

function streamIds(stream: Node | undefined, analysis: Analysis): Completion[] {
  const { outputs, others } = sourceOf(stream, analysis);
  const guessed =
    stringOf(child(stream, 'from')) === '__system'
      ? ['__tick']
      : ['default', ...others.flatMap(({ streamId }) => streamId ?? [])];
  return [...new Set(outputs?.keys() ?? guessed)].map((label) => ({ label, kind: 'value' }));
}

function fields(stream: Node | undefined, analysis: Analysis): Completion[] {
  const { outputs, others } = sourceOf(stream, analysis);
  const grouping = child(stream, 'grouping');
  const streamId = stringOf(child(grouping, 'streamId')) ?? 'default';
  const used = others.filter((other) => other.streamId === streamId).flatMap((other) => other.fields);
  const taken = itemsOf(child(grouping, 'args')).map(stringOf);
  return [...new Set(outputs?.get(streamId) ?? used.flatMap((field) => field ?? []))]
    .filter((name) => !taken.includes(name))
    .map((label) => ({ label, kind: 'value' }));
}

/** Each nearby Flux file, under the shortest path by which Flux would find it. */
function includePaths(include: Node | undefined, { analysis: { file, project } }: Place): Completion[] {
  const isResource = parseBoolean(stringOf(child(include, 'resource')) ?? '') === true;
  const candidates = filesNear(file.path, YAML_NAME, project).filter((path) => path !== file.path);
  return candidates.slice(0, MAX_PATHS).flatMap((path): Completion[] => {
    const candidate = project.read(path);
    if (!candidate || !isIncludable(candidate)) return [];
    const parts = path.split(sep);
    const endings = parts.map((_, index) => (isResource ? '/' : '') + parts.slice(-1 - index).join('/'));
    const spellings = isResource ? endings : [...endings, pathFrom(dirname(file.path), path)];
    const label = spellings.find((spelling) => project.findInclude(file.path, spelling, isResource) === candidate);
    return label === undefined ? [] : [{ label, kind: 'file' }];
  });
}
