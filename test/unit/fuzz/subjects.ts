import { filesOf } from '../../support/examples';
import { liveExample } from '../../support/folder';

const flux = {
  ...filesOf({
    kafka: 'configMethods: [{ name: setProp, args: [a, "${s}"] }]',
    top: 'includes:\n  - file: "c.yaml"',
    config: 'topology.workers: &w ${n}\nacme.list: ${l}',
    bolt: 'parallelism: *w',
    settings:
      'filter: p.properties\nmachines: 2\npartitions: { orders: 3 }\nlatencies: { enrich: 2 }\ncluster: { snapshot: s.json }\nprofiles:\n  a: { rules: { no-spout: off } }',
  }),
  'c.yaml': 'config:\n  topology.workers: 3\n  topology.tasks: 4\n',
  'p.properties': 'n=3\ns=a\\u0041\\\n  b\nl=[a, b]\n',
  's.json': liveExample('orders.snapshot.json'),
  'build.gradle': 'ext.v = "2.4.0"\ndependencies { implementation "org.apache.storm:flux-core:$v" }',
  'pom.xml':
    '<project><dependency><groupId>org.apache.storm</groupId><artifactId>flux-core</artifactId><version>${v}</version></dependency><properties><v>2.4.0</v></properties></project>',
};
const sensor =
  '{"parserClassName": "a.B", "numWorkers": 2, "spoutParallelism": 3, "stormConfig": {"topology.debug": 1}, "spoutConfig": {"spout.pollTimeoutMs": 200}}';

/** The files, the one to damage, and the one that is open. */
export const SUBJECTS = [
  ...Object.keys(flux).map((name) => [flux, name, /\.yaml$/.test(name) ? name : 'topology.yaml']),
  [{ 'bro.json': sensor }, 'bro.json', 'bro.json'],
  [
    { 'spout-config.json': '{\n  // c\n  "spout.pollTimeoutMs": 200,\n  "enable.auto.commit": true\n}' },
    'spout-config.json',
    'spout-config.json',
  ],
];
