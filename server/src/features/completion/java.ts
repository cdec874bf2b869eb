import { buildsOf, type Build } from '../../java/bindings';
import { pluginOf } from '../../java/config-classes';
import { declarationOf, propertyOf, shortName, signatureOf, written } from '../../java/describe';
import { OBJECT, type Method } from '../../java/hierarchy';
import { topologyMethodsOf } from '../../java/roles';
import { FINAL, has, STATIC } from '../../model/classes';
import type { PathStep } from '../../schema/schemas';
import type { Definition } from '../../sources/flux/objects';
import type { FluxTopology } from '../../sources/flux/topology';
import { classCompletions, pluginCompletions } from './classes';
import type { Completion, Place } from './place';

/** Class names, members and enum constants. `shape` is the path with `#` for each index. */
export function javaCompletions(place: Place, path: readonly PathStep[], shape: string, flux: FluxTopology): Completion[] {
  if (path[0] === 'config' && path.length > 1) {
    const plugin = pluginOf(String(path[1]), flux);
    const isPlace = plugin && (!plugin.field || (path.length === 4 && path[3] === plugin.field));
    return isPlace ? pluginCompletions(plugin, place, buildsOf(place.analysis, flux)) : [];
  }
  const [, prefix, rest] =
    /^((?:components|spouts|bolts|workerHooks)\/#|topologySource|streams\/#\/grouping\/customClass)\/(.+)$/.exec(shape) ?? [];
  if (prefix === undefined) return [];
  const depth = prefix.split('/').length;
  const node = place.nodeAt(path.slice(0, depth));
  const definition = flux.definitions.find((candidate) => candidate.node === node);
  if (!definition) return [];
  const builds = buildsOf(place.analysis, flux);
  if (rest === 'className') return classCompletions(definition.kind, place, builds);
  const build = builds.seeing(definition);
  if (!build) return [];
  const { hierarchy } = build.runtime;
  const type = rest === 'factory' ? definition.className : build.instanceOf(definition)?.type;
  const methods = (): Method[] => hierarchy.methodsOf(type ?? '').filter(({ owner }) => owner.name !== OBJECT);
  switch (rest) {
    case 'factory':
      return byName(methods().filter((method) => has(method, STATIC) && method.returns !== 'void'));
    case 'methodName':
      return byName(topologyMethodsOf(type ?? '', hierarchy));
    case 'configMethods/#/name':
      return byName(methods().filter(configures));
    case 'properties/#/name': {
      const taken = definition.calls.flatMap(({ via, at }) => (via === 'property' && at.kind === 'scalar' ? at.text : []));
      const fields = hierarchy.fieldsOf(type ?? '').filter((field) => !has(field, FINAL | STATIC));
      const items = [
        ...byName(methods(), propertyOf),
        ...fields.map((field): Completion => ({ label: field.name, kind: 'variable', detail: declarationOf(field) })),
      ];
      return items.filter(
        ({ label }, index) => !taken.includes(label) && items.findIndex((item) => item.label === label) === index,
      );
    }
    case 'constructorArgs/#':
    case 'factoryArgs/#':
      return constants(definition, build, node, Number(path.at(-1)));
    case 'configMethods/#/args/#':
      return constants(definition, build, place.nodeAt(path.slice(0, depth + 2)), Number(path.at(-1)));
    case 'properties/#/value':
      return constants(definition, build, place.nodeAt(path.slice(0, depth + 2)), 0);
    default:
      return [];
  }
}

/** Flux discards what a config method returns, so a getter is of no use, and the lifecycle is Storm's to call. */
function configures({ name, flags, parameters }: Method): boolean {
  const isGetter = /^(?:(?:get|is|has)\p{Lu}|toString$|hashCode$|equals$)/u.test(name);
  const isLifecycle =
    /^(?:execute|cleanup|nextTuple|ack|fail|activate|deactivate|close)$/.test(name) ||
    parameters.some((type) => /^org\.apache\.storm\..*(?:Context|Collector|Declarer)$/.test(type));
  return !has({ flags }, STATIC) && !isGetter && !isLifecycle;
}

function byName(methods: readonly Method[], nameOf = ({ name }: Method): string | undefined => name): Completion[] {
  return [...new Set(methods.flatMap((method) => nameOf(method) ?? []))].map((label) => {
    const overloads = written(methods.filter((method) => nameOf(method) === label));
    return { label, kind: 'method', detail: overloads.map(signatureOf).join(' or ') };
  });
}

/** The constants that any overload takes at a position, since the later arguments may not be there yet. */
function constants(definition: Definition, build: Build, callNode: unknown, position: number): Completion[] {
  const call = definition.calls.find(({ node }) => node === callNode);
  const binding = call && build.bind(definition, call);
  const types = new Set([binding?.field?.type, ...(binding?.candidates ?? []).map(({ parameters }) => parameters[position])]);
  return [...types].flatMap((type = ''): Completion[] => {
    if (type === 'boolean') return ['true', 'false'].map((label) => ({ label, kind: 'value', snippet: label }));
    const names = build.runtime.hierarchy.constantsOf(type) ?? [];
    return names.map((label) => ({ label, kind: 'value', detail: shortName(type) }));
  });
}
