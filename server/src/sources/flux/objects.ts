import { asMap, child, isNull, itemsOf, mapsIn, stringOf, type Mapping, type Node } from '../../syntax/nodes';

/** A Java object that Flux builds. */
export interface Definition {
  readonly kind: 'component' | 'spout' | 'bolt' | 'worker hook' | 'topologySource' | 'customClass';
  readonly id: string | undefined;
  readonly className: string | undefined;
  readonly node: Mapping;
  /** In Flux's order: construction, properties, config methods. */
  readonly calls: readonly [construction: Call, ...Call[]];
  readonly references: readonly Reference[];
}

/** A constructor, factory, setter or config method, as Flux will call it. */
export interface Call {
  readonly via: 'constructor' | 'factory' | 'property' | 'method';
  /** The Java name: `setSize` for the property `size`. */
  readonly method: string | undefined;
  readonly args: readonly Node[];
  /** The node that names the call in the file. */
  readonly at: Node;
  /** The item of `properties` or `configMethods`, or else the definition. */
  readonly node: Mapping;
}

export interface Reference {
  readonly id: Node;
  readonly call: Call;
  readonly inList: boolean;
}

export type Components = ReadonlyMap<string, Definition>;

export function definitionOf(kind: Definition['kind'], node: Mapping): Definition {
  const calls = callsIn(node);
  const references: Reference[] = [];
  for (const call of calls) for (const arg of call.args) if (arg.kind === 'map') references.push(...referencesIn(call, arg));
  return { kind, node, id: stringOf(child(node, 'id')), className: stringOf(child(node, 'className')), calls, references };
}

/** Whether `calls` holds all that Flux will call, each by its name. */
export function hasKnownCalls({ node, calls }: Definition): boolean {
  const lists = ['constructorArgs', 'properties', 'configMethods'].flatMap((key) => child(node, key) ?? []);
  return (
    lists.every((list) => list.kind !== 'unknown' && !(list.kind === 'list' && list.partial)) &&
    calls.every((call) => !call.node.partial && (call.via === 'constructor' || call.method !== undefined))
  );
}

/** Constructor arguments beat a factory. */
function callsIn(node: Mapping): Definition['calls'] {
  const constructorArgs = itemsOf(child(node, 'constructorArgs'));
  const factory = child(node, 'factory');
  const construction: Call =
    constructorArgs.length === 0 && factory && !isNull(factory) && stringOf(factory) !== ''
      ? { via: 'factory', method: stringOf(factory), args: itemsOf(child(node, 'factoryArgs')), at: factory, node }
      : { via: 'constructor', method: undefined, args: constructorArgs, at: child(node, 'className') ?? node, node };
  const setters = mapsIn(child(node, 'properties')).map((property): Call => {
    const name = stringOf(child(property, 'name'));
    // The property's own map stands for the argument, as it has the `ref` key.
    const arg = refOf(property) ? property : child(property, 'value');
    const method = name && `set${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    return { via: 'property', method, args: arg ? [arg] : [], at: child(property, 'name') ?? property, node: property };
  });
  const methods = mapsIn(child(node, 'configMethods')).map((method): Call => {
    const name = child(method, 'name');
    return { via: 'method', method: stringOf(name), args: itemsOf(child(method, 'args')), at: name ?? method, node: method };
  });
  return [construction, ...setters, ...methods];
}

/** The ids that an argument refers to. Flux sees a reference only in a map whose sole key is `ref` or `reflist`. */
export function referencesIn(call: Call, arg: Node): Reference[] {
  const map = asMap(arg);
  if (!map || (call.via === 'property' ? map !== call.node : map.entries.size !== 1)) return [];
  const id = child(map, 'ref');
  return id ? [{ id, call, inList: false }] : itemsOf(child(map, 'reflist')).map((item) => ({ id: item, call, inList: true }));
}

/** The component that an argument refers to. */
export function targetOf(arg: Node | undefined, components: Components): Definition | undefined {
  const id = stringOf(refOf(arg));
  return id === undefined ? undefined : components.get(id);
}

function refOf(node: Node | undefined): Node | undefined {
  const ref = child(node, 'ref');
  return isNull(ref) ? undefined : ref;
}

export function isReference(node: Node): boolean {
  return child(node, 'ref') !== undefined || child(node, 'reflist') !== undefined;
}
