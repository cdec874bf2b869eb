// Topologies of a given length in lines, in the shapes that real files take.

const quoted = (index) => `"step-${index}"`;

const stream = (index) =>
  `  - from: ${index === 0 ? '"source"' : quoted(Math.floor((index - 1) / 2))}\n    to: ${quoted(index)}\n    grouping:\n      type: FIELDS\n      args: ["key"]\n`;

const bolt = (index, parallelism = '4', more = '') =>
  `  - id: ${quoted(index)}\n    className: "com.acme.Step${index % 7}"\n    parallelism: ${parallelism}\n${more}`;

const component = (index) => `  # Settings of step ${index}
  - id: "settings-${index}"
    className: "com.acme.Settings"
    constructorArgs:
      - "region-${index}"
      - ${index}
    properties:
      - name: "timeout"
        value: 250
    configMethods:
      - name: "withOption"
        args: ["retries", 3]
`;

/** What each shape adds to the top-level sections for one more unit of length. */
const UNITS = {
  graph: (index) => ({ bolts: bolt(index), streams: stream(index) }),
  components: (index) => ({
    components: component(index),
    bolts: bolt(index, '4', `    constructorArgs:\n      - ref: "settings-${index}"\n`),
    streams: stream(index),
  }),
  config: (index) =>
    index === 0
      ? UNITS.graph(0)
      : { config: `  crawler.section${index % 9}.option${index}: ${index % 2 ? index : `"value ${index}"`}\n` },
  placeholders: (index) => ({
    bolts: bolt(index, `\${step${index}.executors}`),
    streams: stream(index),
    properties: `step${index}.executors=4\n`,
  }),
  flow: (index) => ({
    bolts: `  - { id: ${quoted(index)}, className: com.acme.Step, parallelism: 4 }\n`,
    streams: `  - { from: "source", to: ${quoted(index)}, grouping: { type: SHUFFLE } }\n`,
  }),
};

export const shapes = Object.keys(UNITS);

/** The files of a project whose topology.yaml has about this many lines. */
export function projectOfShape(shape, lines): Record<string, string> {
  const sections = {
    config: '  topology.workers: 2\n  topology.max.spout.pending: 500\n',
    components: '',
    spouts: '  - id: "source"\n    className: "com.acme.Source"\n    parallelism: 2\n',
    bolts: '',
    streams: '',
    properties: '',
  };
  for (let index = 0, length = 10; length < lines; index++) {
    for (const [section, text] of Object.entries(UNITS[shape](index))) {
      sections[section] += text;
      if (section !== 'properties') length += text.split('\n').length - 1;
    }
  }
  const { properties, ...rest } = sections;
  const text = `name: "bench"\n${Object.entries(rest)
    .flatMap(([name, body]) => (body ? `${name}:\n${body}` : []))
    .join('')}`;
  return {
    'topology.yaml': text,
    ...(properties ? { 'bench.properties': properties, '.storm-flux.yaml': 'filter: bench.properties\n' } : {}),
  };
}
