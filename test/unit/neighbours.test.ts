import assert from 'node:assert/strict';
import { beginsAsYaml, mayBeOurs } from '../../server/src/lsp/startup-protocol';
import { topologyText } from '../support/examples';
import { project, summary } from '../support/project';

describe("other tools' YAML", () => {
  const foreign = [
    ['values.yaml', 'name: app\nconfig:\n  topology.workers: many\n'],
    ['values-prod.yaml', 'config:\n  topology.workers: 2\n'],
    ['storm.values.yml', 'config:\n  topology.workers: 2\n'],
    ['nested.yaml', 'config:\n  storm:\n    topology.workers: 2\n'],
    ['listed.yaml', 'config:\n  - topology.workers: 2\n'],
    ['embedded.yaml', 'config: |\n  topology.workers: 2\n'],
    ['beside.yaml', 'config:\n  debug: true\ncomponents:\n  topology.workers: 2\n'],
    ['after.yaml', 'config:\ncomponents:\n  topology.workers: 2\n'],
    ['flow.yaml', 'config: { storm: { a: 1, topology.workers: 2 } }\n'],
    ['kafka-streams.yaml', 'name: app\nconfig:\n  topology.optimization: all\n'],
  ];
  for (const [name, text] of foreign) it(`${name} is left alone`, () => assert.deepEqual(project({ [name]: text }).analyses, []));

  it("is told from a file of Storm's settings, however that is written", () => {
    for (const text of [
      'config:\n  topology.workers: many\n',
      '---\r\nconfig: &shared # for all\r\n\r\n    # first\r\n    http:\r\n      a: 1\r\n    "topology.workers": many\r\n',
      '  config:\n    topology.workers: many\n',
      'config: { a: { b: "${c}" }, topology.workers: many }\n',
    ])
      assert.match(summary(project({ 'conf.yaml': text })).join(), /error/, text);
  });

  it('is checked once a topology includes it', () => {
    const files = {
      'values.yaml': 'config:\n  topology.max.task.parallelism: many\n',
      'topology.yaml': `includes:\n  - file: values.yaml\n${topologyText()}`,
    };
    assert.match(summary(project(files)).join(), /^values.yaml:2 error/);
  });
});

describe('a .flux file', () => {
  it('with a query does not start the server', () => {
    for (const text of [
      'from(bucket: "b")\n  |> range(start: -1h)',
      '// name: x\nimport "array"',
      'option task = {\nname: "hourly",\nevery: 1h}',
      'data = from(bucket: "b")',
    ])
      assert.deepEqual([beginsAsYaml(text), mayBeOurs('/a.flux', text)], [false, false], text);
  });

  it('with a topology, or nothing yet, does', () => {
    for (const text of [topologyText(), '\n# Licensed', '---\n', '"name": a', '{ name: a }', '', 'na\n'])
      assert.ok(mayBeOurs('/a.flux', text), text);
  });
});
