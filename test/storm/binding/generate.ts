// Seeded topologies with one call under test: a call that works, often with an argument or its name changed.
import { stringify } from 'yaml';
import { Random } from '../generate/random';

const own = (name) => `com.acme.binding.${name}`;
const storm = (name) => `org.apache.storm.${name}`;
const ref = (id) => ({ ref: id });

/** What a ref can name. */
const COMPONENTS = {
  part: { className: own('Part') },
  nested: { className: own('Part$Nested') },
  map: { className: 'java.util.HashMap' },
  set: { className: 'java.util.HashSet' },
  properties: { className: 'java.util.Properties' },
  decimal: { className: 'java.math.BigDecimal', constructorArgs: ['1.5'] },
  count: { className: storm('topology.base.BaseWindowedBolt$Count'), constructorArgs: [5] },
  duration: { className: storm('topology.base.BaseWindowedBolt$Duration'), constructorArgs: [5, 'SECONDS'] },
  fields: { className: storm('tuple.Fields'), constructorArgs: [['id']] },
};

const SCALARS = [7, -1, 300, 3_000_000_000, 2n ** 70n, 1.5, true, 'text', '7', 'FAST', 'fast', 'SECONDS', new Date(0)];
const LISTS = [[], ['a', 'b'], [1, 2], [1.5], [3_000_000_000], ['a', 1], ['FAST'], [['a']], [{ k: 'v' }]];
const REFS = [...Object.keys(COMPONENTS).map(ref), { reflist: ['part', 'nested'] }, { reflist: ['map'] }];

const SETTERS = {
  ...Object.fromEntries(
    'Int Long Short Byte Float Double Char BoxedInt BoxedLong BoxedDouble Number'.split(' ').map((name) => [name, 7]),
  ),
  Flag: true,
  BoxedFlag: true,
  Decimal: ref('decimal'),
  Text: 'text',
  Chars: 'text',
  Anything: 1.5,
  Mode: 'FAST',
  Unit: 'SECONDS',
  Date: new Date(0),
  List: [1],
  Collection: [1],
  Set: ref('set'),
  Map: { k: 'v' },
  Properties: ref('properties'),
  Texts: ['a'],
  Ints: [1],
  Longs: [1],
  Doubles: [1, 1.5],
  Objects: ['a', 1],
  Modes: ['FAST'],
  Table: [['a']],
  Part: ref('nested'),
  Parts: { reflist: ['part'] },
  Shape: ref('part'),
};

const FIELDS = {
  count: 7,
  size: 7,
  share: 7,
  on: true,
  boxed: 3_000_000_000,
  text: 'text',
  mode: 'FAST',
  texts: ['a'],
  list: [1],
  shape: ref('part'),
  fixed: 7,
  shared: 7,
  hidden: 7,
  both: 'text',
  name: 'text',
};

const calls = (via, object, list) => list.map(([name, ...args]) => ({ via, object, name, args }));
const constructors = (className, ...lists) => lists.map((args) => ({ via: 'constructor', object: { className }, args }));
const made = (factory, ...factoryArgs) => ({ className: own('Factories'), factory, factoryArgs });

const BUILDER = { className: storm('kafka.spout.KafkaSpoutConfig$Builder'), constructorArgs: ['kafka:9092', ['orders']] };
const SHELL = { className: storm('flux.wrappers.bolts.FluxShellBolt'), constructorArgs: [['python'], ['word']] };

/** Each group is as likely as another. */
const GROUPS = [
  calls(
    'method',
    { className: own('Setters') },
    Object.entries(SETTERS).map(([name, value]) => [`set${name}`, value]),
  ),
  calls(
    'property',
    { className: own('Setters') },
    Object.entries(SETTERS).map(([name, value]) => [name[0].toLowerCase() + name.slice(1), value]),
  ),
  calls('property', { className: own('PublicFields') }, Object.entries(FIELDS)),
  [
    ...constructors(own('Constructors'), ['text'], [ref('part')], [ref('map')], [7, 'FAST'], ['text', ['a']], [7, true, [1]], []),
    ...constructors(own('Constructors'), Array(4).fill(ref('part'))),
    ...['Hidden', 'Factories', 'Shape', 'Mode', 'Part', 'Part.Nested'].flatMap((name) => constructors(own(name), [])),
  ],
  [
    ...calls('method', { className: own('Overloads') }, [
      ['put', 7],
      ['put', 'k', 7],
      ['add', ['a']],
      ['pick', 'FAST'],
      ['start'],
      ['reset', 7],
      ['stop'],
    ]),
    ...calls('property', { className: own('Overloads') }, [
      ['limit', 7],
      ['range', 7],
    ]),
    ...calls('property', { className: own('Exposed') }, [['inherited', 7]]),
    ...calls('method', { className: own('Part$Nested') }, [['scale', 1.5], ['any'], ['setName', 'text'], ['hashCode']]),
  ],
  [
    ...calls('factory', { className: own('Factories') }, [
      ['part'],
      ['nested', 7],
      ['shape', 'FAST'],
      ['text', ['a']],
      ['number', 7],
      ['nothing'],
      ['instance'],
      ['hidden'],
    ]),
    ...calls('factory', { className: own('Shape') }, [['any']]),
    ...calls('factory', { className: 'java.time.Duration' }, [
      ['ofSeconds', 7],
      ['parse', 'PT5S'],
    ]),
    ...calls('factory', { className: 'java.util.regex.Pattern' }, [['compile', 'text']]),
    ...[made('part'), made('nested', 7), made('shape', 'FAST'), made('either', true)].flatMap((object) =>
      calls('property', object, [
        ['depth', 7],
        ['name', 'text'],
      ]),
    ),
  ],
  [
    ...constructors(COMPONENTS.duration.className, [5, 'SECONDS']),
    ...constructors(COMPONENTS.fields.className, [['id']]),
    ...constructors(BUILDER.className, BUILDER.constructorArgs),
    ...constructors(SHELL.className, SHELL.constructorArgs),
    ...calls('method', BUILDER, [
      ['setProp', 'k', 7],
      ['setPollTimeoutMs', 7],
      ['setFirstPollOffsetStrategy', 'EARLIEST'],
      ['setGroupId', 'text'],
    ]),
    ...calls('property', BUILDER, [
      ['offsetCommitPeriodMs', 7],
      ['firstPollOffsetStrategy', 'EARLIEST'],
    ]),
    ...calls('method', SHELL, [
      ['setNamedStream', 'text', ['a']],
      ['addComponentConfig', 'k', 7],
    ]),
    ...calls('method', { className: 'com.acme.WindowBolt' }, [
      ['withWindow', ref('count'), ref('duration')],
      ['withLag', ref('duration')],
    ]),
    ...calls('method', COMPONENTS.map, [
      ['put', 'k', 7],
      ['putAll', { k: 'v' }],
    ]),
  ],
];

/** Classes in every place that casts them. */
const CAST = [
  'com.acme.OrderSpout',
  'com.acme.WriteBolt',
  'com.acme.EnrichBolt',
  'com.acme.Grouping',
  'com.acme.Source',
  own('Part'),
  storm('testing.TestWordSpout'),
  storm('testing.TestWordCounter'),
];

const stream = (grouping) => ({ streams: [{ from: 'source', to: 'sink', grouping }] });
const SOURCE = { id: 'source', className: 'com.acme.OrderSpout' };
const SINK = { id: 'sink', className: 'com.acme.WriteBolt' };
const GRAPH = { spouts: [SOURCE], bolts: [SINK], ...stream({ type: 'SHUFFLE' }) };

function placed(random: Random) {
  const className = random.pick(CAST);
  return random.pick([
    { ...GRAPH, spouts: [{ ...SOURCE, className }] },
    { ...GRAPH, bolts: [{ ...SINK, className }] },
    { ...GRAPH, ...stream({ type: 'CUSTOM', customClass: { className } }) },
    { topologySource: { className, methodName: random.pick(['getTopology', 'build', 'enable']) } },
  ]);
}

function called(random: Random, hasFactories: boolean) {
  const usable = GROUPS.filter((group) => hasFactories || group[0].via !== 'factory');
  const { via, object, ...call } = random.pick(random.pick(usable));
  const anyValue = () => random.pick(random.pick([SCALARS, SCALARS, LISTS, REFS]));
  const name = call.name && random.chance(0.05) ? `${call.name}s` : call.name;
  const args = call.args.map((arg) => (random.chance(0.5 / call.args.length) ? anyValue() : arg));
  if (via !== 'property' && random.chance(0.1)) args.splice(0, ...(random.chance(0.5) ? [1] : [0, anyValue()]));
  const keys = {
    constructor: { constructorArgs: args },
    factory: { factory: name, factoryArgs: args },
    method: { configMethods: [{ name, args }] },
    property: { properties: [{ name, ...(args[0]?.ref ? args[0] : { value: args[0] }) }] },
  }[via];
  const ids = new Set(args.flatMap((arg) => arg.ref ?? arg.reflist ?? []));
  return { components: [...[...ids].map((id) => ({ id, ...COMPONENTS[id] })), { id: 'subject', ...object, ...keys }], ...GRAPH };
}

export function generateBinding(seed: string, hasFactories: boolean) {
  const random = new Random(seed);
  const topology = random.chance(0.06) ? placed(random) : called(random, hasFactories);
  return stringify({ name: 'binding', ...topology }, { version: '1.1', aliasDuplicateObjects: false });
}
