import * as fc from 'fast-check';

export const MAINS = ['a.flux', 'b.flux'];
export const PROFILES = ['dev', 'prod'];
const PROPERTIES = ['n', 'm', 'k'];

/** Projects whose values are shared in every way that Flux allows, and that are full of things to fix. */
export const projects = fc.gen().map((gen) => {
  const int = (min, max) => gen(fc.integer, { min, max });
  const pick = (...options) => options[int(0, options.length - 1)];
  const sometimes = (oneIn) => int(1, oneIn) === oneIn;
  const size = () => pick(1, 2, 3, 4, 6, 8, 16);
  let comments = 0;
  const comment = () => (sometimes(5) ? ` # note ${comments++}` : '');

  /** Each file has anchors of its own. */
  function writer() {
    const anchors: string[] = [];
    const value = (literal = size) => {
      const kind = pick('literal', 'literal', 'literal', 'property', 'property', 'anchor', 'alias', 'alias', 'odd');
      if (kind === 'alias' && anchors.length > 0) return `*${pick(...anchors)}`;
      if (kind === 'odd' && sometimes(2)) return pick('${ENV-N}', '{{ n }}', `"${literal()}"`);
      const text = kind === 'property' || (kind === 'anchor' && sometimes(3)) ? `\${${pick(...PROPERTIES)}}` : String(literal());
      return kind === 'anchor' ? `&v${anchors.push(`v${anchors.length}`) - 1} ${text}` : text;
    };
    const line = (key, text) => `${key}: ${text}${comment()}`;
    const config = () => {
      const entries = [
        sometimes(2) && line('acme.retries', value()),
        sometimes(2) && line('topology.workers', value()),
        sometimes(3) &&
          line(
            'topology.acker.executors',
            value(() => pick(0, 0, 1, 4)),
          ),
        sometimes(2) &&
          line(
            'topology.max.spout.pending',
            value(() => pick(100, 500)),
          ),
        sometimes(8) && line('topology.max.task.parallelism', value()),
        sometimes(10) && line('topology.wrkers', value()),
      ].filter(Boolean);
      return entries.length > 0 ? ['config:', ...entries.map((entry) => `  ${entry}`)] : [];
    };
    let hasBase = false;
    const vertex = (id) => {
      const merges = hasBase && sometimes(2);
      const isBase = !hasBase && sometimes(2);
      hasBase ||= isBase;
      const tasks = () => line('numTasks', value());
      const keys = [
        merges && '<<: *base',
        `id: ${id}`,
        !merges && 'className: com.acme.Part',
        !sometimes(merges ? 2 : 5) && line('parallelism', value()),
        ...(sometimes(12)
          ? ['{% if big %}', `numTasks: ${size()}`, '{% else %}', `numTasks: ${size()}`, '{% endif %}']
          : [sometimes(2) && tasks()]),
        ...(sometimes(4)
          ? [
              'constructorArgs:',
              pick(
                () => `  - ${value()}`,
                () => '  ${extra}',
                () => `  # note ${comments++}`,
              )(),
            ]
          : []),
        sometimes(12) && line('className', 'com.acme.Part'),
      ].filter(Boolean);
      return (isBase ? ['&base', ...keys] : keys).map((key, index) =>
        index === 0 ? `  - ${key}` : key.startsWith('{%') ? key : `    ${key}`,
      );
    };
    return { config, vertex };
  }

  const shared = writer();
  const hasSharedBolt = sometimes(3);
  const include = [...shared.config(), ...(hasSharedBolt ? ['bolts:', ...shared.vertex('z')] : [])];
  const files = {};
  for (const main of MAINS) {
    const { config, vertex } = writer();
    const includes = include.length > 0 && !sometimes(4);
    const bolts = ['x', 'y', ...(includes && hasSharedBolt ? ['z'] : [])];
    const type = sometimes(10) ? 'shuffle' : 'SHUFFLE';
    files[main] = [
      `name: ${main[0]}`,
      ...(includes ? ['includes:', '  - file: shared.yaml', `    override: ${sometimes(3)}`] : []),
      ...config(),
      ...['spouts:', ...vertex('s'), 'bolts:', ...vertex('x'), ...vertex('y'), 'streams:'],
      ...bolts.flatMap((to, index) => [
        '  - from: s',
        `    to: ${to}`,
        ...(index === 0 ? ['    grouping: &g', `      type: ${type}`] : ['    grouping: *g']),
      ]),
    ];
  }
  if (include.length > 0) files['shared.yaml'] = include;
  for (const profile of PROFILES)
    files[`${profile}.properties`] = [
      ...PROPERTIES.map((name) => `${name}=${pick(0, 2, 2, 4, 6, 8, 16)}`),
      `extra=${pick('', '- 1')}`,
    ];
  const isPaired = !sometimes(5);
  files['.storm-flux.yaml'] = [
    'latencies: { x: 5, y: 2, z: 1 }',
    ...(sometimes(3) ? ['topologies:', '  a.flux:', '    pinned: [y]'] : []),
    ...(isPaired ? ['profiles:', ...PROFILES.flatMap((name) => [`  ${name}:`, `    filter: ${name}.properties`])] : []),
    ...(isPaired && sometimes(4) ? ['    machines: 3'] : []),
  ];
  const lineBreak = sometimes(6) ? '\r\n' : '\n';
  const texts = Object.entries(files).map(([name, lines]) => [name, (lines as string[]).join(lineBreak) + lineBreak]);
  return { files: Object.fromEntries(texts) as Record<string, string>, isPaired };
});
