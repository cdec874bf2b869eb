import { parse } from 'yaml';
import { MAINS, PROFILES } from './generate';

/** A small Flux that shares no code with the product. What we cannot see is tried both ways. */
const UNSEEN = [
  { big: true, n: '8', environment: '2' },
  { big: false, n: '2', environment: '8' },
];

/** What runs, as `{ 'x executors': '4' }`, for each main file under each profile. Nothing where Flux would fail. */
export function worldsOf(files) {
  return MAINS.flatMap((main) =>
    PROFILES.flatMap((profile) => UNSEEN.map((unseen) => ({ main, profile, facts: factsOf(files, main, profile, unseen) }))),
  );
}

/** Each fact that differs, in the worlds that worked before. A world that no longer works has the fact `works`. */
export function changesBetween(before, after, rename = (fact) => fact) {
  return before.flatMap(({ main, profile, facts }, index) => {
    const now = after[index].facts;
    if (!facts) return [];
    if (!now) return [{ main, profile, fact: 'works' }];
    const old = Object.fromEntries(Object.entries(facts).map(([fact, value]) => [rename(fact, main), value]));
    return Object.keys({ ...old, ...now }).flatMap((fact) => (old[fact] === now[fact] ? [] : { main, profile, fact }));
  });
}

function read(text, properties, { big, n, environment }) {
  const rendered = text
    .replace(/\{% if big %\}([^]*?)\{% else %\}([^]*?)\{% endif %\}/g, big ? '$1' : '$2')
    .replaceAll('{{ n }}', n);
  const values = { ...Object.fromEntries(properties.split(/\r?\n/).map((line) => line.split('='))), 'ENV-N': environment };
  const filled = rendered.replace(/\$\{(.*?)\}/g, (written, name) => values[name] ?? written);
  return parse(filled, { version: '1.1', schema: 'core', merge: true, uniqueKeys: false, logLevel: 'error' }) ?? {};
}

function factsOf(files, main, profile, unseen) {
  try {
    const load = (name) => read(files[name], files[`${profile}.properties`], unseen);
    const own = load(main);
    const [include] = own.includes ?? [];
    const other = include ? load(include.file) : {};
    const [weak, strong] = include?.override ? [own, other] : [other, own];
    if (own.config === null) return undefined;
    const config = { ...weak.config, ...strong.config };
    const facts = Object.fromEntries(Object.entries(config).map(([key, value]) => [key, JSON.stringify(value)]));
    if (Object.entries(config).some(([key, value]) => /^topology\.(?!wrkers)/.test(key) && typeof value !== 'number'))
      return undefined;
    const vertices = [weak, strong].flatMap(({ spouts = [], bolts = [] }) => [...spouts, ...bolts]);
    for (const { id, parallelism = 1, numTasks = parallelism, className, constructorArgs = [] } of vertices) {
      const tasks = Math.min(Number(numTasks), config['topology.max.task.parallelism'] ?? Infinity);
      const executors = Math.min(Number(parallelism), tasks);
      if (!(executors > 0) || !/^[\w.]+$/.test(className)) return undefined;
      facts[`${id} executors`] = String(executors);
      facts[`${id} tasks`] = String(tasks);
      facts[`${id} class`] = `${className}(${constructorArgs.map((argument) => JSON.stringify(argument))})`;
    }
    for (const { from, to, grouping } of own.streams) {
      if (grouping.type !== 'SHUFFLE' || !facts[`${from} class`] || !facts[`${to} class`]) return undefined;
      facts[`${to} input`] = grouping.type;
    }
    return config['topology.workers'] === 0 ? undefined : facts;
  } catch {
    return undefined;
  }
}
