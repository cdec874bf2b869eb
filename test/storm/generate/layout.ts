import { type Context, isMapping, listed, mainFile, type Mapping, mappingsIn, type Project, raw, resourceFolder } from './draft';

/** Moves parts of the topology into an included file, in ways that leave the merged result the same. */
function extractInclude(main: Mapping, override: boolean, { random }: Context) {
  const included: Mapping = {};
  // Included entries are merged in last, so only the tail of a list can move without reordering it.
  for (const section of random.some(['components', 'spouts', 'bolts', 'streams'], 0.35)) {
    if (Array.isArray(main[section])) included[section] = main[section].splice(random.between(0, main[section].length));
  }
  if (isMapping(main.config)) {
    const keys = random.some(Object.keys(main.config), 0.4);
    included.config = Object.fromEntries(keys.map((key) => [key, main.config[key]]));
    for (const key of keys) {
      const loser = override ? main.config : included.config;
      if (Number.isInteger(loser[key]) && random.chance(0.4)) loser[key] *= 2;
      else delete main.config[key];
    }
  }
  if ('name' in main && random.chance(0.15)) {
    included.name = main.name;
    if (override) main.name = 'overridden';
    else delete main.name;
  }
  const bolt = random.pick(listed(main.bolts));
  if (bolt && random.chance(0.2)) {
    const copy = { ...bolt };
    included.bolts = [...(included.bolts ?? []), copy];
    (override ? bolt : copy).parallelism = 9;
  }
  return included;
}

function splitIntoFiles(main: Mapping, context: Context) {
  const { random } = context;
  const documents: Project['documents'] = { [mainFile]: main };
  const includes: Mapping[] = [];
  for (const name of random.some(['shared/common.yaml', 'site.yaml'], 0.3)) {
    const override = random.chance(0.4);
    const resource = random.chance(0.3);
    documents[resource ? `${resourceFolder}/${name}` : name] = extractInclude(main, override, context);
    // Each later extraction takes entries that came before this one's, so it is included first.
    includes.unshift({
      ...(resource ? { resource, file: `/${name}` } : { file: name }),
      ...((override || random.chance(0.5)) && { override }),
    });
  }
  if (includes.length > 0) main.includes = includes;
  return documents;
}

function extractProperties(project: Project, { random }: Context) {
  const properties = ['# Development settings'];
  const holders = mappingsIn(Object.values(project.documents)).flatMap((mapping) => [
    mapping,
    ...Object.values(mapping).filter(Array.isArray),
  ]);
  for (const holder of new Set<Mapping>(holders)) {
    for (const [key, value] of Object.entries(holder)) {
      const isWord = typeof value === 'string' && /^[A-Za-z][\w.-]{3,}$/.test(value) && !/^(true|false|null)$/i.test(value);
      if (!(isWord || typeof value === 'number') || !random.chance(key === 'parallelism' ? 0.3 : 0.04)) continue;
      const name = `app.setting${properties.length}`;
      properties.push(name + random.pick(['=', '=', ' = ', ': ', ' ']) + value);
      holder[key] = raw(isWord && random.chance(0.5) ? `"\${${name}}"` : `\${${name}}`);
    }
  }
  project.properties = properties;
}

/** Rewrites repetition within a file as aliases and merges. */
function shareRepeats(document: Mapping) {
  const groupings = new Map<string, unknown>();
  for (const stream of listed(document.streams).filter(({ grouping }) => isMapping(grouping))) {
    const text = JSON.stringify(stream.grouping);
    if (!groupings.has(text)) groupings.set(text, stream.grouping);
    stream.grouping = groupings.get(text);
  }
  const bolts = listed(document.bolts);
  bolts.forEach((bolt, index) => {
    const base = bolts.slice(0, index).find((earlier) => Object.keys(earlier).every((key) => key in bolt));
    if (!base) return;
    const differences = Object.entries(bolt).filter(([key, value]) => base[key] !== value);
    document.bolts[document.bolts.indexOf(bolt)] = bolts[index] = { '<<': base, ...Object.fromEntries(differences) };
  });
}

/** Spreads a topology over files and a filter, as people do, without changing what it means. */
export function layOut(topology: Mapping, context: Context): Project {
  const { random } = context;
  const project: Project = { documents: splitIntoFiles(topology, context), envFilter: false };
  if (random.chance(0.45)) extractProperties(project, context);
  if (isMapping(topology.config) && random.chance(0.08)) {
    project.envFilter = true;
    topology.config['acme.zone'] = raw('${ENV-REGION}');
  }
  for (const [name, document] of Object.entries(project.documents)) {
    if (random.chance(0.3)) shareRepeats(document);
    const isEmpty = (value: unknown) => (Array.isArray(value) || isMapping(value)) && Object.keys(value).length === 0;
    const sections = Object.entries(document).filter(([, value]) => !isEmpty(value) || random.chance(0.2));
    project.documents[name] = Object.fromEntries(random.chance(0.2) ? random.shuffled(sections) : sections);
  }
  return project;
}
