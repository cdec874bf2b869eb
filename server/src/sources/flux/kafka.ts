import { simpleName } from '../../model/classes';
import type { KafkaOption, KafkaSource } from '../../model/kafka';
import { asMap, child, itemsOf, stringOf, type Node } from '../../syntax/nodes';
import { optionsIn, splitSpoutConfig } from '../metron/spout-config';
import { optionOf } from '../origins';
import { targetOf, type Components, type Definition } from './objects';

const MAX_HOPS = 3;

/** Follows a spout's constructor arguments to the Kafka config that it is built from. */
export function kafkaSourceOf(definition: Definition, components: Components, hops = 0): KafkaSource | undefined {
  const found = readBuilder(definition, components) ?? readOldSpoutConfig(definition, components);
  if (found || hops === MAX_HOPS) return found;
  for (const arg of definition.calls[0].args) {
    const target = targetOf(arg, components);
    const source = target && kafkaSourceOf(target, components, hops + 1);
    if (source) return source;
  }
  return undefined;
}

function readBuilder(definition: Definition, components: Components): KafkaSource | undefined {
  const { method, args } = definition.calls[0];
  const name = simpleName(definition);
  if (name === 'SimpleStormKafkaBuilder') {
    const viaCreate = method === 'create';
    const [properties, topic] = viaCreate ? [args[3], args[0]] : args;
    const given = entriesOf(properties, components);
    const { consumer, options } = viaCreate ? splitSpoutConfig(given) : { consumer: given, options: [] };
    const topics = /^\/.*\/$/.test(stringOf(topic) ?? '') ? undefined : namesIn(topic, components);
    return withSetters(definition, components, {
      client: 'metron',
      topics,
      brokers: undefined,
      consumer: new Map(consumer),
      options: new Map(options),
    });
  }
  if (
    !/kafka\.spout\./.test(definition.className ?? '') ||
    !(name === 'KafkaSpoutConfig$Builder' || (name === 'KafkaSpoutConfig' && method === 'builder'))
  ) {
    return undefined;
  }
  const topics = namesIn(args.at(-1), components);
  return withSetters(definition, components, {
    client: 'storm-kafka-client',
    topics,
    brokers: stringOf(args[0]),
    consumer: new Map(),
    options: new Map(),
  });
}

function withSetters(builder: Definition, components: Components, source: KafkaSource): KafkaSource {
  const consumer = new Map(source.consumer);
  const options = new Map(source.options);
  for (const { method = '', args, at, node } of builder.calls.slice(1)) {
    const given = (key: Node, value: Node): KafkaOption => optionOf({ key, value, span: node.span });
    const [first, second] = args;
    if (!first || !method.startsWith('set')) continue;
    if (method !== 'setProp') options.set(method.charAt(3).toLowerCase() + method.slice(4), given(at, first));
    else if (second) consumer.set(stringOf(first) ?? '', given(first, second));
    else for (const [key, option] of entriesOf(first, components)) consumer.set(key, option);
  }
  return { ...source, consumer, options, brokers: consumer.get('bootstrap.servers')?.text ?? source.brokers };
}

function readOldSpoutConfig(definition: Definition, components: Components): KafkaSource | undefined {
  if (!/(?:^|\.)storm\.kafka\.SpoutConfig$/.test(definition.className ?? '')) return undefined;
  const topics = namesIn(definition.calls[0].args[1], components);
  return { client: 'storm-kafka', topics, brokers: undefined, consumer: new Map(), options: new Map() };
}

/** The entries of an inline map, or of a Map or Properties component that is filled with `put`. */
function entriesOf(arg: Node | undefined, components: Components): [string, KafkaOption][] {
  const target = targetOf(arg, components);
  if (!target) return child(arg, 'ref') ? [] : optionsIn(asMap(arg));
  return target.calls.flatMap(({ via, method, args: [key, value], node: { span } }): [string, KafkaOption][] => {
    if (via === 'constructor' || method === 'putAll') return child(key, 'ref') ? [] : optionsIn(asMap(key));
    return key && value && (method === 'put' || method === 'setProperty')
      ? [[stringOf(key) ?? '', optionOf({ key, value, span })]]
      : [];
  });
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
