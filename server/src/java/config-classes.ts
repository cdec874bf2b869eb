import type { KeyCatalogue, Plugin } from '../model/catalogue';
import type { Check } from '../model/checks';
import type { FluxTopology } from '../sources/flux/topology';
import { memoized } from '../syntax/memo';
import { child, descendants, itemsOf, type Node, type Scalar } from '../syntax/nodes';

/** A class name in a config value. */
export interface ConfigClass {
  readonly key: string;
  readonly node: Scalar;
  /** Nothing for a name that only looks like a class's, or that is an argument of the class that the key names. */
  readonly plugin: Plugin | undefined;
}

/** A package of two words or more, then a name with a capital and a small letter, which a host or a file would not have. */
function looksLikeClass(value: unknown): value is string {
  return typeof value === 'string' && /^(?:[a-z]\w*\.){2,}[A-Z]+[a-z][\w$]*(?:\.[A-Z][\w$]*)*$/.test(value);
}

/** What kind of class a key names, if its set, its check or its default shows that it names one. */
export function pluginOf(key: string, { keys, facts }: Pick<FluxTopology, 'keys' | 'facts'>): Plugin | undefined {
  const eras = keys.erasOn(key, facts.stormVersion);
  const namesClass = ({ kind, entries = [] }: Check): boolean => kind === 'className' || entries.some(namesClass);
  const defaults = eras.flatMap((era) => era.default).filter(looksLikeClass);
  const declared = declaredPlugin(key, keys);
  if (!declared && defaults.length === 0 && !eras.some(({ checks }) => checks.some(namesClass))) return undefined;
  return { ...declared, stock: [...new Set([...defaults, ...(declared?.stock ?? [])])] };
}

/** A framework may add its own classes to a key of Storm's. */
function declaredPlugin(key: string, keys: KeyCatalogue): Plugin | undefined {
  const plugins = keys.published.flatMap(({ plugins = {} }) => (Object.hasOwn(plugins, key) && plugins[key]) || []);
  return plugins[0] && { ...plugins[0], stock: plugins.flatMap(({ stock = [] }) => stock) };
}

/** The class names in the values that the topology will surely run with. */
export const configClassesOf = memoized((flux: FluxTopology): ConfigClass[] => {
  const { winners, uncertain } = flux.mergedConfig;
  return [...winners].flatMap(([key, { value }]) => {
    if (uncertain.has(key)) return [];
    const declared = declaredPlugin(key, flux.keys);
    const texts = textsIn(value);
    const field = declared?.field;
    const named = new Set(field ? itemsOf(value).map((item) => child(item, field)) : texts);
    return texts
      .filter((node) => looksLikeClass(node.text) || (declared && named.has(node)))
      .map((node) => ({ key, node, plugin: named.has(node) ? pluginOf(key, flux) : undefined }));
  });
});

/** Kryo takes a map from a class to its serializer, so keys count too. */
function textsIn(value: Node): Scalar[] {
  return [...descendants(value)]
    .flatMap((node): Node[] => (node.kind === 'map' ? node.written.map(({ key }) => key) : [node]))
    .filter((node): node is Scalar => node.kind === 'scalar' && node.type === 'string' && !node.text.includes('${'));
}

/** Whether a worker fails at start when it cannot use the class. */
export function stopsWorker({ plugin }: ConfigClass, { config }: FluxTopology): boolean {
  return plugin?.isNeeded === true && (!plugin.excusedBy || config.boolean(plugin.excusedBy).value === false);
}
