import { isMapping, listed, type Mapping, type Mutation, oneOf, raw, vertices } from '../draft';
import { classes } from '../topology';

const bolts = (topology: Mapping) => listed(topology.bolts);
const spouts = (topology: Mapping) => listed(topology.spouts);
const streams = (topology: Mapping) => listed(topology.streams);
const groupings = (topology: Mapping) =>
  streams(topology)
    .map(({ grouping }) => grouping)
    .filter(isMapping);
const shells = (topology: Mapping) => vertices(topology).filter(({ className }) => /FluxShell/.test(className));
const streamsFromShells = (topology: Mapping) =>
  streams(topology).filter(({ from }) => shells(topology).some(({ id }) => id === from));

const append = (topology: Mapping, section: string, entry: Mapping) =>
  (topology[section] = [...listed(topology[section]), entry]);
const connect = (topology: Mapping, from: unknown, to: unknown, grouping: Mapping = { type: 'SHUFFLE' }) =>
  append(topology, 'streams', { from, to, grouping });

function rename(topology: Mapping, vertex: Mapping, id: unknown) {
  for (const stream of streams(topology)) {
    for (const end of ['from', 'to']) if (stream[end] === vertex.id) stream[end] = id;
  }
  vertex.id = id;
}

export const wiringMutations: Record<string, Mutation<Mapping>> = {
  'bolt-without-input': oneOf(
    bolts,
    ({ id }, _, topology) => (topology.streams = streams(topology).filter(({ to }) => to !== id)),
  ),
  'extra-unwired-bolt': (topology, { random }) =>
    append(topology, 'bolts', {
      id: random.pick(['spare', '__spare']),
      className: 'com.acme.WriteBolt',
      parallelism: random.pick([1, 0]),
    }),
  'extra-unused-spout': (topology) => append(topology, 'spouts', { id: 'idle', className: 'com.acme.OrderSpout' }),
  'unknown-source': oneOf(streams, (stream) => (stream.from = 'nowhere')),
  'unknown-target': oneOf(streams, (stream) => (stream.to = 'nowhere')),
  'missing-stream-end': oneOf(streams, (stream, { random }) => delete stream[random.pick(['from', 'to'])]),
  'stream-into-spout': oneOf(spouts, ({ id }, { random }, topology) => connect(topology, random.pick(vertices(topology)).id, id)),
  'stream-from-component': oneOf(streams, (stream, _, topology) => {
    append(topology, 'components', { id: 'helper', className: 'com.acme.EnrichBolt' });
    stream.from = 'helper';
  }),
  'repeated-stream': oneOf(streams, ({ from, to }, _, topology) => connect(topology, from, to, { type: 'ALL' })),
  'repeated-stream-hides-bad-fields': oneOf(streamsFromShells, (stream, _, topology) => {
    stream.grouping = { type: 'FIELDS', args: ['absent'] };
    connect(topology, stream.from, stream.to);
  }),
  cycle: oneOf(streams, ({ from, to }, _, topology) =>
    connect(topology, to, bolts(topology).some(({ id }) => id === from) ? from : to),
  ),
  'system-source': oneOf(bolts, ({ id }, { random }, topology) => {
    const [from, streamId] = random.pick([
      ['__system', '__tick'],
      ['__system', '__metrics_tick'],
      ['__system', 'default'],
      ['__acker', '__ack_ack'],
      ['__nothing', '__tick'],
    ]);
    connect(topology, from, id, { type: 'ALL', streamId });
  }),
  'system-stream': oneOf(streams, (stream, { random }) => {
    stream.grouping = { type: 'SHUFFLE', streamId: random.pick(['__metrics', '__system', '__tick']) };
  }),
  'reserved-id': oneOf(vertices, (vertex, _, topology) => rename(topology, vertex, `__${vertex.id}`)),
  'odd-id': oneOf(vertices, (vertex, { random }, topology) =>
    rename(topology, vertex, random.pick(['a.b', 'two words', '_one', '', raw('yes'), raw('010'), raw('1.50')])),
  ),
  'missing-id': oneOf(vertices, (vertex) => delete vertex.id),
  'repeated-id': oneOf(bolts, (bolt, _, topology) => append(topology, 'bolts', { ...bolt, parallelism: 7 })),
  'bolt-with-id-of-spout': oneOf(bolts, (bolt, _, topology) => rename(topology, bolt, spouts(topology)[0]?.id)),
  'no-spouts': oneOf(bolts, (bolt, _, topology) => {
    delete topology.spouts;
    topology.streams = [{ from: bolt.id, to: bolt.id, grouping: { type: 'SHUFFLE' } }];
  }),
  'spouts-only': (topology) => delete topology.bolts && delete topology.streams,
  'no-graph': (topology) => delete topology.spouts && delete topology.bolts && delete topology.streams,
  'source-beside-graph': (topology) => (topology.topologySource = { className: 'com.acme.Source' }),
  'missing-grouping': oneOf(streams, (stream) => delete stream.grouping),
  'missing-grouping-type': oneOf(groupings, (grouping) => delete grouping.type),
  'unknown-grouping-type': oneOf(groupings, (grouping, { random }) => {
    grouping.type = random.pick(['PARTIAL_KEY', 'shuffle', 'Fields', 'FIELD', 'LOCAL']);
  }),
  'grouping-as-text': oneOf(streams, (stream) => (stream.grouping = 'SHUFFLE')),
  'fields-without-args': oneOf(streams, (stream) => (stream.grouping = { type: 'FIELDS' })),
  'odd-fields': oneOf(streams, (stream, { random }) => {
    stream.grouping = { type: 'FIELDS', args: random.pick([[], ['id', 'id'], 'id', [1], [null], [['id']]]) };
  }),
  'unknown-field': oneOf(streams, (stream) => (stream.grouping = { type: 'FIELDS', args: ['absent'] })),
  'unknown-shell-field': oneOf(streamsFromShells, (stream) => (stream.grouping = { type: 'FIELDS', args: ['absent'] })),
  'field-of-other-shell-stream': oneOf(streamsFromShells, (stream) => (stream.grouping = { type: 'FIELDS', args: ['cause'] })),
  'unknown-stream': oneOf(groupings, (grouping) => (grouping.streamId = 'absent')),
  'unknown-shell-stream': oneOf(streamsFromShells, (stream) => (stream.grouping = { type: 'SHUFFLE', streamId: 'absent' })),
  'custom-without-class': oneOf(streams, (stream) => (stream.grouping = { type: 'CUSTOM' })),
  'needless-grouping-arguments': oneOf(streams, (stream) => {
    stream.grouping = { type: 'SHUFFLE', args: ['absent'], customClass: { className: 'com.acme.Absent' } };
  }),
  'odd-shell-outputs': oneOf(shells, (shell, { random }) => {
    shell.constructorArgs = [['python', 'run.py'], ...random.pick([[], [[]], [['word', 'word']], ['word']])];
  }),
  'reserved-shell-stream': oneOf(shells, (shell) => {
    shell.configMethods = [...listed(shell.configMethods), { name: 'setNamedStream', args: ['__own', ['word']] }];
  }),
  'shell-bolt-as-spout': oneOf(spouts, (spout) => {
    Object.assign(spout, { className: classes.shellBolt, constructorArgs: [['python', 'run.py'], ['word']] });
  }),
  'odd-name': (topology, { random }) => {
    topology.name = random.pick([
      'a.b',
      'a/b',
      'a:b',
      'a\\b',
      '',
      ' ',
      'a@b',
      'a+b',
      '(a)',
      'größe',
      null,
      12,
      raw('1.5'),
      raw('no'),
    ]);
  },
  'missing-name': (topology) => delete topology.name,
};
