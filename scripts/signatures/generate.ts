// Writes the bundled signatures from Storm's published jars and a JDK's own classes.
// Needs Maven, and JAVA_HOME set to the newest JDK to hand: a method that a user's older Java lacks is then missed, not misreported.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { SIGNATURES_PATH } from '../../server/src/host/classpath/bundled';
import { openJar } from '../../server/src/host/classpath/jar';
import { readClassFile } from '../../server/src/java/class-file';
import { Hierarchy } from '../../server/src/java/hierarchy';
import { classCreatedBy, streamsOf } from '../../server/src/java/interpreter';
import { ABSTRACT, ENUM, FINAL, has, INTERFACE, PUBLIC, STATIC, SYNTHETIC, VARARGS } from '../../server/src/model/classes';
import { publishedJars } from '../published-jars';
import { isWanted, jarsOf, JDK_CLASSES, RELEASES } from './selection';

const KEPT_FLAGS = PUBLIC | STATIC | FINAL | VARARGS | INTERFACE | ABSTRACT | SYNTHETIC | ENUM;

function extractedJdk() {
  const home = process.env.JAVA_HOME;
  if (!home) throw new Error('Set JAVA_HOME to a JDK.');
  const folder = resolve(__dirname, '../../.cache/signatures', basename(home));
  const options = ['extract', '--dir', folder, '--include', 'regex:/java.base/java/.*', join(home, 'lib', 'modules')];
  if (!existsSync(folder)) execFileSync(join(home, 'bin', 'jimage'), options);
  return join(folder, 'java.base');
}

async function classesOf(release: string, jdk: string) {
  const jars = await Promise.all(publishedJars(jarsOf(release)).map(openJar));
  const read = new Map();
  const hierarchy = new Hierarchy((name) => {
    if (!read.has(name)) {
      const file = `${name.replaceAll('.', '/')}.class`;
      const bytes = existsSync(join(jdk, file)) ? readFileSync(join(jdk, file)) : jars.map((jar) => jar.read(file)).find(Boolean);
      read.set(name, bytes && readClassFile(bytes));
    }
    return read.get(name);
  });
  const published = jars
    .flatMap((jar) => [...jar.names()])
    .filter((file) => file.endsWith('.class'))
    .map((file) => file.slice(0, -'.class'.length).replaceAll('/', '.'))
    .filter((name) => isWanted(name) && has(hierarchy.find(name), PUBLIC));
  // With their ancestors, and the enums that their methods take.
  const names = new Set([...JDK_CLASSES, ...published]);
  for (const name of names) {
    const { parents = [], methods = [] } = hierarchy.find(name) ?? {};
    const enums = methods.filter(isKept).flatMap(({ parameters }) => parameters.filter((type) => hierarchy.constantsOf(type)));
    for (const other of [...parents, ...enums]) names.add(other);
  }
  return { hierarchy, classes: [...names].flatMap((name) => hierarchy.find(name) ?? []) };
}

/** Flux considers even private constructors. */
function isKept(method) {
  return method.name === '<init>' || has(method, PUBLIC);
}

function rowsOf(owner, hierarchy: Hierarchy) {
  const fields = owner.fields.filter((field) => has(field, PUBLIC) && (has(field, ENUM) || !has(field, FINAL)));
  const methods = owner.methods.filter(isKept).map((method) => {
    const { name, flags, parameters, returns } = method;
    const streams = name === 'declareOutputFields' ? streamsOf(owner.name, hierarchy, false) : undefined;
    const more = {
      parameterNames: parameters.length > 0 ? method.parameterNames : undefined,
      creates: has(method, STATIC) ? classCreatedBy({ ...method, owner }, hierarchy) : undefined,
      declares: streams && [...streams],
    };
    return ['method', flags & KEPT_FLAGS, name, parameters, returns, ...(Object.values(more).some(Boolean) ? [more] : [])];
  });
  return [
    ['class', owner.flags & KEPT_FLAGS, owner.parents],
    ...fields.map(({ flags, name, type }) => ['field', flags & KEPT_FLAGS, name, type]),
    ...methods,
  ];
}

async function main() {
  const jdk = extractedJdk();
  /** For each class, the releases that have each row. */
  const table = new Map<string, Map<string, number>>();
  for (const [index, release] of RELEASES.entries()) {
    const { hierarchy, classes } = await classesOf(release, jdk);
    for (const javaClass of classes) {
      const rows = table.get(javaClass.name) ?? new Map();
      for (const row of rowsOf(javaClass, hierarchy).map((parts) => JSON.stringify(parts)))
        rows.set(row, (rows.get(row) ?? 0) | (1 << index));
      table.set(javaClass.name, rows);
    }
  }
  const lines = [...table].map(([name, rows]) => {
    const releases = [...rows.values()].reduce((all, some) => all | some);
    return [name, releases, `[${[...rows].map(([row, bits]) => `[${bits},${row.slice(1)}`).join()}]`].join('\t');
  });
  writeFileSync(SIGNATURES_PATH, `${[RELEASES.join('\t'), ...lines.sort()].join('\n')}\n`);
  console.log(`${table.size} classes of ${RELEASES.length} releases`);
}

void main();
