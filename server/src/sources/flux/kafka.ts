import { simpleName } from '../../model/classes';
import type { KafkaOption, KafkaSource } from '../../model/kafka';
import { asMap, child, itemsOf, stringOf, unknownAt, type Node } from '../../syntax/nodes';
import type { Span } from '../../syntax/source';
import { splitSpoutConfig } from '../metron/spout-config';
import { optionOf, type Pairing } from '../origins';
import type { WrittenConsumer } from '../written';
import { isReference, targetOf, type Components, type Definition } from './objects';

const MAX_HOPS = 3;

/** These hand the builder's properties to the consumer as they are. */
const STOCK_CLASS = /^org\.apache\.(?:storm\.kafka\.spout\.KafkaSpout(?:Config(?:\$Builder)?)?|metron\.storm\.kafka\.flux\.\w+)$/;
const DESERIALIZERS = ['key.deserializer', 'value.deserializer'];

export interface FluxKafka {
  readonly source: KafkaSource;
  readonly consumer?: WrittenConsumer;
}

/** Properties in the order in which they are set. `undefined` stands for some that we cannot read. */
type Given = readonly (Pairing | undefined)[];

/** Follows a spout's constructor arguments to the Kafka config that it is built from. */
export function kafkaOf(
  definition: Definition,
  components: Components,
  users: readonly Definition[] = [],
): FluxKafka | undefined {
  const old = readOldSpoutConfig(definition, components);
  const found = old ? { source: old } : readBuilder(definition, components, users);
  if (found || users.length === MAX_HOPS) return found;
  for (const arg of definition.calls[0].args) {
    const target = targetOf(arg, components);
    const kafka = target && kafkaOf(target, components, [...users, definition]);
    if (kafka) return kafka;
  }
  return undefined;
}

function readBuilder(builder: Definition, components: Components, users: readonly Definition[]): FluxKafka | undefined {
  const [{ method, args }, ...calls] = builder.calls;
  const name = simpleName(builder);
  const isMetron = name === 'SimpleStormKafkaBuilder';
  const isStorms = name === 'KafkaSpoutConfig$Builder' || (name === 'KafkaSpoutConfig' && method === 'builder');
  if (!isMetron && !(isStorms && /kafka\.spout\./.test(builder.className ?? ''))) return undefined;

  const viaCreate = isMetron && method === 'create';
  const [properties, topic] = viaCreate ? [args[3], args[0]] : isMetron ? args : [undefined, args.at(-1)];
  const first = isMetron ? givenBy(properties, components) : [];
  const later = calls.flatMap(({ method, args: [key, value], node: { span } }): Given => {
    if (method !== 'setProp') return [];
    return key?.kind === 'scalar' || value ? [pairingOf(key, value, span)] : givenBy(key, components);
  });
  const setters = calls.flatMap(({ method = '', args: [value], at: key, node: { span } }) =>
    value && /^set(?!Prop$)/.test(method)
      ? [[method.charAt(3).toLowerCase() + method.slice(4), optionOf({ key, value, span })] as const]
      : [],
  );
  const split = splitSpoutConfig(viaCreate ? optionsOf(first) : []);
  const consumer = new Map([...(viaCreate ? split.consumer : optionsOf(first)), ...optionsOf(later)]);
  const options = new Map([...split.options, ...setters]);
  const source: KafkaSource = {
    client: isMetron ? 'metron' : 'storm-kafka-client',
    topics: /^\/.*\/$/.test(stringOf(topic) ?? '') ? undefined : namesIn(topic, components),
    brokers: consumer.get('bootstrap.servers')?.text ?? (isMetron ? undefined : stringOf(args[0])),
    consumer,
    options,
  };

  const given = [...first, ...later];
  const isDirect = [builder, ...users].every(({ className = '' }) => STOCK_CLASS.test(className));
  const isWhole =
    given.every((pairing) => pairing && nameOf(pairing) !== undefined) &&
    isReadInFull(builder) &&
    users.every((user) => user.calls.length === 1 && isReadInFull(user)) &&
    // The first builders took a map of properties here.
    (isMetron || !(asMap(args[0]) || args[0]?.kind === 'list'));
  // The factory and Metron have deserializers of their own, and the constructors with four arguments are given some.
  const hasDeserializers = isMetron || method === 'builder' || args.length > 3 || options.has('key') || options.has('value');
  const needs = [...(options.has('groupId') ? [] : ['group.id']), ...(hasDeserializers ? [] : DESERIALIZERS)];
  return {
    source,
    consumer: { entries: entriesOf(given), isDirect, builder: isWhole ? { node: builder.node, needs, isMetron } : undefined },
  };
}

function readOldSpoutConfig(definition: Definition, components: Components): KafkaSource | undefined {
  if (!/(?:^|\.)storm\.kafka\.SpoutConfig$/.test(definition.className ?? '')) return undefined;
  const topics = namesIn(definition.calls[0].args[1], components);
  return { client: 'storm-kafka', topics, brokers: undefined, consumer: new Map(), options: new Map() };
}

/** The entries of an inline map, or of a Map or Properties component that is filled with `put`. */
function givenBy(arg: Node | undefined, components: Components): Given {
  const target = targetOf(arg, components);
  if (!target) return inline(arg);
  const isPlain = /^java\.util\.(?:\w*Map|Properties|Hashtable)$/.test(target.className ?? '') && isReadInFull(target);
  const given = target.calls.flatMap(({ via, method, args: [key, value], node: { span } }): Given => {
    if (via === 'constructor' || method === 'putAll') return key ? inline(key) : [];
    return [method === 'put' || method === 'setProperty' ? pairingOf(key, value, span) : undefined];
  });
  return isPlain ? given : [...given, undefined];
}

/** A call that is being typed has no value yet. */
function pairingOf(key: Node | undefined, value: Node | undefined, span: Span): Pairing | undefined {
  return key && { key, value: value ?? unknownAt(key.span), span };
}

function inline(arg: Node | undefined): Given {
  const map = asMap(arg);
  return !map || isReference(map) ? [undefined] : [...map.entries.values(), ...(map.partial ? [undefined] : [])];
}

function isReadInFull({ node, calls }: Definition): boolean {
  const isWholeList = (list: Node | undefined): boolean =>
    list?.kind === 'list'
      ? !list.partial && list.items.every((item) => asMap(item)?.partial === false)
      : list?.kind !== 'unknown';
  return (
    !node.partial &&
    ['properties', 'configMethods'].every((key) => isWholeList(child(node, key))) &&
    calls.every(({ via, method }) => via === 'constructor' || method !== undefined)
  );
}

function nameOf({ key }: Pairing): string | undefined {
  return key.kind === 'scalar' && !key.text.includes('${') ? stringOf(key) : undefined;
}

function entriesOf(given: Given): Map<string, Pairing> {
  return new Map(given.flatMap((pairing) => (pairing ? [[nameOf(pairing) ?? '', pairing] as const] : [])));
}

function optionsOf(given: Given): [string, KafkaOption][] {
  return [...entriesOf(given)].map(([name, pairing]) => [name, optionOf(pairing)]);
}

/** Topics given as a string, a list, or a collection component that is filled with `add`. */
function namesIn(arg: Node | undefined, components: Components): KafkaSource['topics'] {
  const target = targetOf(arg, components);
  if (!arg || (target && !/^java\.util\.\w*(?:List|Set)$/.test(target.className ?? ''))) return undefined;
  const given = target
    ? target.calls.flatMap((call) => (/^(?:add|addAll|)$/.test(call.method ?? '') ? call.args.slice(-1) : []))
    : [arg];
  const nodes = given.flatMap((node) => (node.kind === 'list' ? itemsOf(node) : node));
  const topics = new Map(nodes.map((node) => [stringOf(node) ?? '', node]));
  const allNamed = topics.size > 0 && [...topics.keys()].every((name) => /^[\w.-]+$/.test(name));
  return allNamed ? [...topics].map(([name, node]) => ({ name, at: node.span })) : undefined;
}
