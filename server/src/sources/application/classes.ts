import { dirname, join } from 'node:path';
import type { KeySet } from '../../model/catalogue';
import { simpleName, type JavaClass } from '../../model/classes';
import { isJavaName } from '../../syntax/scalars';
import type { ConfigRead } from '../../model/config-reads';
import type { FileContext, Project } from '../../model/project';
import { memoized } from '../../syntax/memo';
import type { SourceFile } from '../../syntax/source';
import { javaSourceIn, type JavaSource, type Text } from './java-source';

/** Storm's keys are catalogued, and Java has none. */
const NOT_THE_APPLICATION = /^(?:java|org\.apache\.storm|backtype\.storm)\./;

type SourceOf = (className: string) => SourceFile | undefined;

/** A set for each of these classes and their superclasses that reads keys, from its source or else its class file. */
export function keysOfClasses(classNames: readonly string[], context: FileContext, project: Project): KeySet[] {
  const classpath = context.classes();
  const sourceOf: SourceOf = (name) => {
    if (NOT_THE_APPLICATION.test(name) || !isJavaName(name)) return undefined;
    const usual = join(
      dirname(context.settings.file.path),
      'src/main/java',
      `${name.replace(/\$.*/, '').replaceAll('.', '/')}.java`,
    );
    return project.read(classpath.sourceOf(name) ?? usual);
  };
  const names = new Set(classNames);
  const sets = new Set<KeySet>();
  for (const name of names) {
    if (NOT_THE_APPLICATION.test(name)) continue;
    const file = sourceOf(name);
    const compiled = !file && classpath.originOf(name) ? classpath.find(name, '') : undefined;
    if (file) sets.add(keysInSource(file, sourceOf));
    else if (compiled) sets.add(keysInClassFile(compiled));
    const source = file && javaSourceIn(file);
    for (const parent of source?.superclass ? meaningsOf(source.superclass, source) : (compiled?.parents.slice(0, 1) ?? []))
      names.add(parent);
  }
  return [...sets];
}

const keysInClassFile = memoized(({ name, configReads }: JavaClass) =>
  setOf(simpleName({ className: name }), configReads?.() ?? []),
);

/** A constant may be in another file, so the set is not kept. */
function keysInSource(file: SourceFile, sourceOf: SourceOf): KeySet {
  const source = javaSourceIn(file);
  const reads = source.reads.flatMap(({ key, checks }) => {
    const text = typeof key === 'string' ? constantOf(key, source, sourceOf) : key;
    return text ? { key: text.value, checks, text } : [];
  });
  return setOf(file.name, reads);
}

function constantOf(written: string, source: JavaSource, sourceOf: SourceOf): Text | undefined {
  const name = written.replace(/.*\./, '');
  if (name === written && source.constants.has(name)) return source.constants.get(name);
  const owners =
    name === written
      ? [
          ...meaningsOf(name, source).map((member) => member.slice(0, -name.length - 1)),
          ...meaningsOf(source.superclass ?? '', source),
        ]
      : meaningsOf(written.slice(0, -name.length - 1), source);
  return owners
    .values()
    .map((owner) => sourceOf(owner))
    .map((file) => file && javaSourceIn(file).constants.get(name))
    .find(Boolean);
}

/** The full names that a name in a source may stand for. */
function meaningsOf(name: string, { imports, packageName }: JavaSource): string[] {
  if (name.includes('.')) return [name];
  const imported = imports.filter((other) => other.endsWith(`.${name}`));
  const wild = imports.flatMap((other) => (other.endsWith('.*') ? other.slice(0, -1) + name : []));
  return imported.length > 0 ? imported : [packageName ? `${packageName}.${name}` : name, ...wild];
}

function setOf(owner: string, reads: readonly (ConfigRead & { readonly text?: Text })[]): KeySet {
  const texts = reads.flatMap(({ text }) => text ?? []).reverse();
  const keys = [...Map.groupBy(reads, ({ key }) => key)].map(([key, ofKey]) => {
    // A class that reads a key in two ways looks at its type first.
    const checks = ofKey.flatMap((read) => read.checks);
    const agree = new Set(checks.map(({ kind }) => kind)).size === 1;
    return [key, [{ checks: agree ? checks.slice(0, 1) : [], hidesDefault: true }]] as const;
  });
  return {
    owner,
    keys: Object.fromEntries(keys),
    descriptions: Object.fromEntries(texts.map(({ value, comment }) => [value, comment])),
    learnt: { definitions: new Map(texts.map(({ value, at }) => [value, at])), isRead: true },
  };
}
