import { listed, type Mapping, mappingsIn, type Mutation, oneOf, raw, repeated, vertices } from '../draft';

const objects = (topology: Mapping) => mappingsIn(topology).filter((mapping) => 'className' in mapping);
const acmeObjects = (topology: Mapping) => objects(topology).filter(({ className }) => /^com\.acme\./.test(className));
const components = (topology: Mapping) => listed(topology.components);
const references = (topology: Mapping) => mappingsIn(topology).filter((mapping) => 'ref' in mapping);

/** The mappings whose keys Flux fixes: everything but config and arguments. */
const structure = (topology: Mapping) => [
  topology,
  ...objects(topology).flatMap((object) => [object, ...listed(object.properties), ...listed(object.configMethods)]),
  ...listed(topology.streams).flatMap((stream) => listed([stream, stream.grouping])),
];
const slots = (topology: Mapping) => structure(topology).flatMap((owner) => Object.keys(owner).map((key) => ({ owner, key })));
const listSlots = (topology: Mapping) => slots(topology).filter(({ owner, key }) => Array.isArray(owner[key]));

const add = (object: Mapping, key: string, entry: Mapping) => (object[key] = [...listed(object[key]), entry]);

const numberSpellings = [
  '"4"',
  '010',
  '08',
  '0x10',
  '1_0',
  '+3',
  '1:10',
  '0b11',
  '2.0',
  '1e1',
  'four',
  '""',
  'true',
  '99999999999',
];

export const objectMutations: Record<string, Mutation<Mapping>> = {
  'unknown-ref': oneOf(references, (reference) => (reference.ref = 'absent')),
  'unknown-ref-in-reflist': oneOf(acmeObjects, (object) => (object.constructorArgs = [{ reflist: ['absent'] }])),
  'nested-ref': oneOf(acmeObjects, (object, { random }) => {
    object.constructorArgs = [random.pick([[{ ref: 'absent' }], { ref: 'absent', other: 1 }])];
  }),
  'odd-ref': oneOf(acmeObjects, (object, { random }) => {
    object.constructorArgs = [random.pick([{ ref: 5 }, { ref: null }, { ref: ['pool'] }, { reflist: 'pool' }, { reflist: [] }])];
  }),
  'ref-to-spout': oneOf(acmeObjects, (object, _, topology) => (object.constructorArgs = [{ ref: vertices(topology)[0]?.id }])),
  'self-ref': oneOf(components, (component) => (component.constructorArgs = [{ ref: component.id }])),
  'reversed-components': (topology) => components(topology).length > 1 && topology.components.reverse(),
  'unused-component': (topology) => add(topology, 'components', { id: 'spare', className: 'com.acme.Pool' }),
  'component-without-id': (topology) => add(topology, 'components', { className: 'com.acme.Pool' }),
  'repeated-component': oneOf(components, (component, _, topology) => add(topology, 'components', { ...component })),
  'missing-class-name': oneOf(objects, (object) => delete object.className),
  'unknown-class': oneOf(objects, (object) => (object.className = 'com.acme.Absent')),
  'class-of-wrong-kind': oneOf(vertices, (vertex) => (vertex.className = 'com.acme.Pool')),
  'unknown-constructor': oneOf(acmeObjects, (object) => (object.constructorArgs = [1, 2, 3, 4])),
  'unknown-setter': oneOf(acmeObjects, (object) => add(object, 'properties', { name: 'absent', value: 1 })),
  'unknown-method': oneOf(acmeObjects, (object) => add(object, 'configMethods', { name: 'absent' })),
  'null-argument': oneOf(acmeObjects, (object, { random }) =>
    random.chance(0.5) ? (object.constructorArgs = [null]) : add(object, 'configMethods', { name: 'withAnything', args: [null] }),
  ),
  'property-without-value': oneOf(acmeObjects, (object) => add(object, 'properties', { name: 'anything' })),
  'property-without-name': oneOf(acmeObjects, (object) => add(object, 'properties', { value: 1 })),
  'property-with-value-and-ref': oneOf(acmeObjects, (object, { random }) =>
    add(object, 'properties', { name: 'anything', value: random.pick([1, null]), ref: 'pool' }),
  ),
  'method-without-name': oneOf(acmeObjects, (object) => add(object, 'configMethods', { args: [1] })),
  'factory-beside-constructor': oneOf(acmeObjects, (object) => {
    Object.assign(object, { constructorArgs: [1], factory: 'absent', factoryArgs: [{ ref: 'absent' }] });
  }),
  'worker-hook': (topology) => add(topology, 'workerHooks', { id: 'audit', className: 'com.acme.Hook' }),
  'component-config': oneOf(vertices, (vertex) => (vertex.config = { 'topology.debug': true })),
  'size-out-of-range': oneOf(vertices, (vertex, { random }) => {
    vertex[random.pick(['parallelism', 'numTasks'])] = random.pick([0, -1, -2]);
  }),
  'size-spelling': oneOf(vertices, (vertex, { random }) => {
    vertex[random.pick(['parallelism', 'parallelism', 'numTasks', 'cpuLoad'])] = raw(random.pick(numberSpellings));
  }),
  'fewer-tasks-than-executors': oneOf(vertices, (vertex) => Object.assign(vertex, { parallelism: 6, numTasks: 2 })),
  'memory-load': oneOf(vertices, (vertex, { random }) => {
    const loads = [
      { onHeapMemoryLoad: random.pick([0, 768, 769, 4096]) },
      { offHeapMemoryLoad: 4096 },
      { onHeapMemoryLoad: 512, offHeapMemoryLoad: 512 },
    ];
    Object.assign(vertex, random.pick(loads));
  }),
  'unknown-key': oneOf(
    structure,
    (owner, { random }) => (owner[random.pick(['description', 'tasks', 'propertyMap', 'class'])] = 'x'),
  ),
  'misplaced-key': oneOf(structure, (owner, { random }) => (owner[random.pick(['id', 'parallelism', 'name', 'streamId'])] ??= 2)),
  'misspelt-key': oneOf(slots, ({ owner, key }, { random }) => {
    owner[random.pick([key[0].toUpperCase() + key.slice(1), key.slice(0, -1), `${key}s`])] = owner[key];
    delete owner[key];
  }),
  'repeated-key': oneOf(slots, ({ owner, key }, { random }) => {
    owner[repeated(key)] = owner[key];
    if (random.chance(0.5)) owner[key] = random.pick([null, 'first', []]);
  }),
  'deleted-key': oneOf(slots, ({ owner, key }) => delete owner[key]),
  'null-value': oneOf(slots, ({ owner, key }) => (owner[key] = null)),
  'value-of-wrong-shape': oneOf(slots, ({ owner, key }, { random }) => {
    owner[key] = random.pick(['text', '', 3, [], {}, [owner[key]], { inner: 1 }]);
  }),
  'empty-section': (topology, { random }) => {
    topology[random.pick(['config', 'components', 'spouts', 'bolts', 'streams', 'includes', 'topologySource'])] = null;
  },
  'empty-object-list': oneOf(objects, (object, { random }) => {
    object[random.pick(['constructorArgs', 'properties', 'configMethods', 'factoryArgs'])] = null;
  }),
  'odd-list-entry': oneOf(listSlots, ({ owner, key }, { random }) => owner[key].push(random.pick([null, 'text', [], {}]))),
  'list-without-dash': oneOf(listSlots, ({ owner, key }) => (owner[key] = owner[key][0] ?? {})),
};
