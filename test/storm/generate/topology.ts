import { validConfig } from './config';
import type { Context, Mapping } from './draft';

export const classes = {
  shellSpout: 'org.apache.storm.flux.wrappers.spouts.FluxShellSpout',
  shellBolt: 'org.apache.storm.flux.wrappers.bolts.FluxShellBolt',
  kafkaSpout: 'org.apache.storm.kafka.spout.KafkaSpout',
  kafkaConfig: 'org.apache.storm.kafka.spout.KafkaSpoutConfig',
  kafkaBuilder: 'org.apache.storm.kafka.spout.KafkaSpoutConfig$Builder',
  count: 'org.apache.storm.topology.base.BaseWindowedBolt$Count',
  duration: 'org.apache.storm.topology.base.BaseWindowedBolt$Duration',
  window: 'com.acme.WindowBolt',
};

/** A spout or bolt, with the fields of each stream that it declares. */
interface Vertex {
  definition: Mapping;
  outputs: Record<string, string[]>;
}

interface Scope extends Context {
  components: Mapping[];
}

const acmeOutputs = { default: ['id', 'value'], errors: ['id', 'reason'] };

function addComponent({ components }: Scope, id: string, definition: Mapping) {
  components.push({ id, ...definition });
  return { ref: id };
}

/** One of the stand-in classes, with arguments, properties and calls that com.acme.Settings accepts. */
function acmeObject(name: string, { random, components, line }: Scope) {
  const ids = components.map(({ id }) => id);
  const argument = () => {
    if (ids.length > 0 && random.chance(0.45))
      return random.chance(0.8) ? { ref: random.pick(ids) } : { reflist: ids.slice(0, 2) };
    return random.pick(['orders', 'http://db:8080/a?b=c', 25, 0.75, true, ['a', 'b'], { size: 3 }]);
  };
  const properties = [
    { name: 'label', value: 'main' },
    { name: 'batchSize', value: random.between(1, 500) },
    { name: 'verbose', value: false },
    ids.length > 0 ? { name: 'client', ref: random.pick(ids) } : { name: 'anything', value: [1, 2] },
  ];
  const methods = [
    { name: 'enable' },
    { name: 'withRetries', args: [3] },
    { name: 'withAnything', args: [argument()] },
    { name: 'withOption', args: ['mode', argument()] },
  ];
  const object: Mapping = { className: `com.acme.${name}` };
  if (name === 'Client' && line >= '1.2' && random.chance(0.3))
    Object.assign(object, { factory: 'create', factoryArgs: [argument()] });
  else if (random.chance(0.45)) object.constructorArgs = Array.from({ length: random.between(1, 3) }, argument);
  if (random.chance(0.3)) object.properties = random.some(properties, 0.5);
  if (random.chance(0.3)) object.configMethods = random.some(methods, 0.5);
  return object;
}

function shell(className: string, { random }: Scope): Vertex {
  const outputs: Vertex['outputs'] = { default: random.pick([['word'], ['word', 'count']]) };
  const definition: Mapping = { className, constructorArgs: [['python', 'run.py']], configMethods: [] };
  if (random.chance(0.7)) definition.constructorArgs.push([...outputs.default]);
  else definition.configMethods.push({ name: 'setDefaultStream', args: [[...outputs.default]] });
  if (random.chance(0.4)) {
    outputs.rejects = ['line', 'cause'];
    definition.configMethods.push({ name: 'setNamedStream', args: ['rejects', [...outputs.rejects]] });
  }
  if (definition.configMethods.length === 0) delete definition.configMethods;
  return { definition, outputs };
}

function kafkaSpout(id: string, scope: Scope): Vertex {
  const { random, line } = scope;
  const args = ['broker:9092', [`${id}-topic`]];
  const properties = [
    { name: 'firstPollOffsetStrategy', value: random.pick(['EARLIEST', 'LATEST', 'UNCOMMITTED_EARLIEST']) },
    { name: 'processingGuarantee', value: random.pick(['AT_LEAST_ONCE', 'AT_MOST_ONCE', 'NO_GUARANTEE']) },
    { name: 'offsetCommitPeriodMs', value: 10000 },
    { name: 'maxUncommittedOffsets', value: random.pick([250, 100000]) },
  ];
  const setters = random.some(properties, 0.4);
  // Only from 2.0 does Flux turn a property's text into an enum; a method's arguments it always did.
  const asProperties = line >= '2.0' && random.chance(0.5);
  const calls = setters.map(({ name, value }) => ({ name: `set${name[0].toUpperCase()}${name.slice(1)}`, args: [value] }));
  const strings = 'org.apache.kafka.common.serialization.StringDeserializer';
  const consumer = Object.entries({ 'group.id': id, 'key.deserializer': strings, 'value.deserializer': strings });
  const builder = addComponent(scope, `${id}Builder`, {
    ...(random.chance(0.7)
      ? { className: classes.kafkaBuilder, constructorArgs: args }
      : { className: classes.kafkaConfig, factory: 'builder', factoryArgs: args }),
    ...(asProperties && { properties: setters }),
    configMethods: [...consumer.map((args) => ({ name: 'setProp', args })), ...(asProperties ? [] : calls)],
  });
  const config = addComponent(scope, `${id}Config`, { className: classes.kafkaConfig, constructorArgs: [builder] });
  return {
    definition: { className: classes.kafkaSpout, constructorArgs: [config] },
    outputs: { default: ['topic', 'partition', 'offset', 'key', 'value'] },
  };
}

function windowBolt(id: string, scope: Scope): Vertex {
  const { random } = scope;
  const span = (role: string) =>
    addComponent(
      scope,
      id + role,
      random.chance(0.5)
        ? { className: classes.count, constructorArgs: [random.between(1, 200)] }
        : { className: classes.duration, constructorArgs: [random.between(1, 15), 'SECONDS'] },
    );
  const name = random.pick(['withWindow', 'withWindow', 'withTumblingWindow']);
  const args = name === 'withWindow' && random.chance(0.7) ? [span('Length'), span('Slide')] : [span('Length')];
  return { definition: { className: classes.window, configMethods: [{ name, args }] }, outputs: acmeOutputs };
}

function sized(id: string, { definition, outputs }: Vertex, { random, line }: Scope): Vertex {
  const sizes: Mapping = random.chance(0.7) ? { parallelism: random.between(1, 8) } : {};
  if (line >= '1.2' && random.chance(0.25)) sizes.numTasks = random.between(1, 12);
  if (line >= '1.2' && random.chance(0.15)) {
    Object.assign(sizes, { onHeapMemoryLoad: 256 }, ...random.some([{ offHeapMemoryLoad: 64 }, { cpuLoad: 50 }], 0.5));
  }
  return { definition: random.chance(0.5) ? { id, ...definition, ...sizes } : { id, ...sizes, ...definition }, outputs };
}

function spout(id: string, scope: Scope) {
  // The Kafka builder of 1.1 needs deserializer classes, which Flux cannot name.
  if (scope.line >= '1.2' && scope.random.chance(0.3)) return kafkaSpout(id, scope);
  if (scope.random.chance(0.25)) return shell(classes.shellSpout, scope);
  return { definition: acmeObject('OrderSpout', scope), outputs: acmeOutputs };
}

function bolt(id: string, scope: Scope) {
  if (scope.random.chance(0.17)) return windowBolt(id, scope);
  if (scope.random.chance(0.2)) return shell(classes.shellBolt, scope);
  return { definition: acmeObject(scope.random.pick(['EnrichBolt', 'WriteBolt']), scope), outputs: acmeOutputs };
}

function stream(from: Vertex, to: Vertex, scope: Scope) {
  const { random } = scope;
  const type = random.pick([
    'SHUFFLE',
    'SHUFFLE',
    'FIELDS',
    'FIELDS',
    'LOCAL_OR_SHUFFLE',
    'ALL',
    'GLOBAL',
    'NONE',
    'DIRECT',
    'CUSTOM',
  ]);
  const streamId = random.chance(0.75) ? 'default' : random.pick(Object.keys(from.outputs));
  const grouping: Mapping = { type };
  if (streamId !== 'default' || random.chance(0.1)) grouping.streamId = streamId;
  if (type === 'FIELDS') grouping.args = random.shuffled(from.outputs[streamId]).slice(0, random.between(1, 2));
  if (type === 'CUSTOM') grouping.customClass = acmeObject('Grouping', scope);
  const ends = { from: from.definition.id, to: to.definition.id };
  return { ...(random.chance(0.4) && { name: `${ends.from} --> ${ends.to}` }), ...ends, grouping };
}

function graph(scope: Scope) {
  const { random } = scope;
  const ids = (names: string[], most: number) => random.shuffled(names).slice(0, random.between(1, most));
  const spouts = ids(['orders', 'refunds', 'click-spout'], 2).map((id) => sized(id, spout(id, scope), scope));
  const bolts = ids(['parse', 'enrich', 'score', 'Totals', 'write_db', 'alert-1'], 5).map((id) =>
    sized(id, bolt(id, scope), scope),
  );
  const streams = bolts.flatMap((to, index) =>
    random
      .shuffled([...spouts, ...bolts.slice(0, index)])
      .slice(0, random.chance(0.25) ? 2 : 1)
      .map((from) => stream(from, to, scope)),
  );
  const definitions = (all: Vertex[]) => all.map(({ definition }) => definition);
  return { spouts: definitions(spouts), bolts: definitions(bolts), streams };
}

/** A topology in one document that the given line of Storm accepts. */
export function validTopology(context: Context): Mapping {
  const { random, line } = context;
  const scope: Scope = { ...context, components: [] };
  for (const id of random.some(['pool', 'client', 'cache'], 0.45)) {
    addComponent(scope, id, acmeObject(id === 'pool' ? 'Pool' : 'Client', scope));
  }
  const name = random.pick(['orders', 'order-flow_2', 'Orders EU']);
  const config = validConfig(context);
  const body: Mapping = random.chance(0.04)
    ? { topologySource: { ...acmeObject('Source', scope), ...(random.chance(0.5) && { methodName: 'build' }) } }
    : graph(scope);
  if (line >= '2.6' && random.chance(0.1)) body.workerHooks = [{ id: 'hook', ...acmeObject('Hook', scope) }];
  return { name, config, components: scope.components, ...body };
}
