// Regenerates server/src/catalogues/storm-config.json from Storm's published jars. Needs JDK 25 and Maven.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { publishedJars } from '../published-jars';
import { type Annotation, type Check, checksOf } from './checks';

const lines = {
  '1.0': '1.0.6',
  '1.1': '1.1.3',
  '1.2': '1.2.4',
  '2.0': '2.0.0',
  '2.1': '2.1.1',
  '2.2': '2.2.1',
  '2.3': '2.3.0',
  '2.4': '2.4.0',
  '2.5': '2.5.0',
  '2.6': '2.6.4',
  '2.7': '2.7.1',
  '2.8': '2.8.4',
};

interface Constant {
  field: string;
  key: string;
  annotations: Annotation[];
}

interface Dump {
  config: Constant[];
  daemon: Constant[];
  defaults: string;
}

interface Facts {
  checks: Check[];
  default?: unknown;
  deprecated?: true;
  daemon?: true;
}

const has = (constant: Constant, name: string) => constant.annotations.some((annotation) => annotation.name === name);

// Config also holds constants that are values, such as the names of replication modes.
const isKey = (constant: Constant) =>
  !has(constant, 'NotConf') && (constant.annotations.length > 0 || constant.key.includes('.'));

function factsByKey({ config, daemon, defaults: defaultsText }: Dump) {
  const defaults = parse(defaultsText, { version: '1.1', uniqueKeys: false });
  const keys = new Set([...[...config, ...daemon].filter(isKey).map(({ key }) => key), ...Object.keys(defaults)]);
  const facts = new Map<string, Facts>();
  for (const key of keys) {
    // A submission is validated against Config alone, so Config's word counts where both classes declare a key.
    const isDaemonKey = daemon.some((constant) => constant.key === key) && !config.some((constant) => constant.key === key);
    const constants = (isDaemonKey ? daemon : config).filter((constant) => constant.key === key && isKey(constant));
    const checks = constants.flatMap(({ annotations }) => annotations.flatMap(checksOf));
    facts.set(key, {
      checks: checks.filter((check, index) => checks.findIndex((other) => isDeepStrictEqual(check, other)) === index),
      ...(key in defaults && { default: defaults[key] }),
      ...(constants.length > 0 && constants.every((constant) => has(constant, 'Deprecated')) && { deprecated: true }),
      ...(isDaemonKey && { daemon: true }),
    });
  }
  return facts;
}

function rangesOf(key: string, factsByLine: Map<string, Facts>[]) {
  const ranges: ({ from: string; to: string } & Facts)[] = [];
  Object.keys(lines).forEach((line, index) => {
    const facts = factsByLine[index].get(key);
    if (!facts) return;
    if (isDeepStrictEqual(facts, factsByLine[index - 1]?.get(key))) ranges[ranges.length - 1].to = line;
    else ranges.push({ from: line, to: line, ...facts });
  });
  return ranges;
}

function classpathOf(version: string) {
  const storm = version.startsWith('1.') ? ['storm-core'] : ['storm-client', 'storm-server', 'storm-shaded-deps'];
  // Config's static initialiser asks for a logger, and its methods mention Kryo's Serializer.
  const libraries = ['org.slf4j:slf4j-api:1.7.36', 'com.esotericsoftware:kryo:3.0.3'];
  return publishedJars([...storm.map((name) => `org.apache.storm:${name}:${version}`), ...libraries]).join(path.delimiter);
}

const dumps = execFileSync('java', [path.join(__dirname, 'DumpConfig.java'), ...Object.values(lines).map(classpathOf)], {
  encoding: 'utf8',
  maxBuffer: Infinity,
  stdio: 'pipe',
});
const factsByLine = dumps
  .trim()
  .split('\n')
  .map((dump) => factsByKey(JSON.parse(dump)));
const keys = [...new Set(factsByLine.flatMap((facts) => [...facts.keys()]))].sort();
const rows = keys.map((key) => `    ${JSON.stringify(key)}: ${JSON.stringify(rangesOf(key, factsByLine))}`);
writeFileSync(
  path.resolve(__dirname, '../../server/src/catalogues/storm-config.json'),
  `{\n  "lines": ${JSON.stringify(lines)},\n  "keys": {\n${rows.join(',\n')}\n  }\n}\n`,
);
console.log(`${keys.length} keys in ${factsByLine.length} lines of Storm`);
