import {
  type Context,
  isMapping,
  listed,
  mainFile,
  type Mapping,
  type Mutation,
  oneOf,
  type Project,
  raw,
  resourceFolder,
  vertices,
} from '../draft';

const main = (project: Project) => project.documents[mainFile];
const includes = (project: Project) => listed(main(project).includes);
const allVertices = (project: Project) => Object.values(project.documents).flatMap(vertices);

function include(project: Project, file: string, document: Mapping, override = false) {
  project.documents[file] = document;
  main(project).includes = [...includes(project), { file, override }];
}

/** Makes a mutation that writes a config value with placeholders, and the properties for them. */
const substitutes =
  (choose: (context: Context) => [key: string, value: string, ...properties: string[]]): Mutation<Project> =>
  (project, context) => {
    const [key, value, ...properties] = choose(context);
    const { config } = main(project);
    main(project).config = { ...(isMapping(config) && config), [key]: raw(value) };
    if (properties.length > 0) project.properties = [...(project.properties ?? []), ...properties];
  };

export const fileMutations: Record<string, Mutation<Project>> = {
  'missing-include': (project, { random }) => {
    main(project).includes = [...includes(project), { file: '/absent.yaml', resource: random.chance(0.5) }];
  },
  'include-without-file': oneOf(includes, (entry) => delete entry.file),
  'include-as-text': oneOf(includes, (entry, _, project) => (main(project).includes = [entry.file])),
  'include-flag-spelling': oneOf(includes, (entry, { random }) => {
    entry.override = raw(random.pick(['yes', 'Off', '"true"', '1', 'maybe', 'y', '~']));
  }),
  'resource-without-slash': (project) => {
    project.documents[`${resourceFolder}/extra.yaml`] = { config: { 'acme.extra': 1 } };
    main(project).includes = [...includes(project), { file: 'extra.yaml', resource: true }];
  },
  'flipped-override': oneOf(includes, (entry) => (entry.override = !entry.override)),
  'included-twice': oneOf(includes, (entry, _, project) => main(project).includes.push({ ...entry })),
  'includes-itself': (project) => include(project, mainFile, main(project)),
  'nested-include': (project, { random }) => {
    project.documents['inner.yaml'] = { config: { 'topology.workers': 'many' } };
    include(project, 'outer.yaml', { includes: [{ file: random.pick(['inner.yaml', 'absent.yaml']) }] });
  },
  'source-in-include': (project) => include(project, 'extra.yaml', { topologySource: { className: 'com.acme.Absent' } }),
  'hook-in-include': (project) => include(project, 'extra.yaml', { workerHooks: [{ id: 'hook', className: 'com.acme.Absent' }] }),
  'empty-section-in-include': (project, { random }) =>
    include(project, 'extra.yaml', { [random.pick(['name', 'config', 'components', 'spouts', 'bolts', 'streams'])]: null }),
  'competing-includes': (project, { random }) => {
    include(project, 'first.yaml', { config: { 'topology.workers': 2 } }, random.chance(0.5));
    include(project, 'second.yaml', { config: { 'topology.workers': random.pick([5, 'five']) } }, random.chance(0.5));
  },
  'faulty-rival-in-include': oneOf(allVertices, ({ id }, { random }, project) =>
    include(project, 'extra.yaml', { bolts: [{ id, className: 'com.acme.WriteBolt', parallelism: 0 }] }, random.chance(0.5)),
  ),
  'ref-to-included-component': (project) => {
    include(project, 'extra.yaml', { components: [{ id: 'late', className: 'com.acme.Pool' }] });
    const user = { id: 'early', className: 'com.acme.Client', constructorArgs: [{ ref: 'late' }] };
    main(project).components = [...listed(main(project).components), user];
  },
  'missing-property': (project, { random }) => {
    const { properties = [] } = project;
    return properties.length > 1 && properties.splice(random.between(1, properties.length - 1), 1);
  },
  'no-filter': (project) => project.properties !== undefined && delete project.properties,
  'placeholder-without-property': substitutes(({ random }) => [
    random.pick(['acme.host', 'topology.workers']),
    random.pick(['${absent}', '"${absent}"', '[${absent}]', '${absent:-2}']),
  ]),
  'two-placeholders': substitutes(({ random }) => [
    random.pick(['acme.host', 'topology.workers']),
    '${one}${two}',
    'one=1',
    'two=2',
  ]),
  'placeholder-in-comment': substitutes(({ random }) =>
    random.chance(0.5) ? ['topology.workers', '${one} # was ${two}', 'one=1', 'two=2'] : ['topology.workers', '2 # was ${two}'],
  ),
  'placeholder-before-brace': substitutes(({ random }) => ['acme.map', random.pick(['{a: ${one}}', '{a: "${one}"}']), 'one=1']),
  'list-placeholder': substitutes(({ random }) => [
    'acme.host',
    random.pick(['${hosts[1]}', '${hosts[2]}', '${absent[0]}']),
    'hosts=["a", "b"]',
  ]),
  'odd-property-value': substitutes(({ random }) => [
    random.pick(['acme.host', 'topology.workers']),
    '${odd}',
    `odd=${random.pick(['', 'two', '"2"', '2  ', '2 # two', '[1, 2]', 'a: b', '1\\\n  2', '\\u0032', '*any', 'a\\nb'])}`,
  ]),
  'repeated-property': substitutes(() => ['topology.workers', '${twice}', 'twice=two', 'twice=2']),
  'environment-placeholder': (project, context) => {
    project.envFilter = context.random.chance(0.7);
    substitutes(({ random }) => ['topology.workers', random.pick(['${ENV-WORKERS}', '${ENV-ABSENT}'])])(project, context);
  },
};
