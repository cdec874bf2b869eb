import { basename } from 'node:path';
import type { Builds } from '../../java/bindings';
import type { Hierarchy } from '../../java/hierarchy';
import { canBe, topologyMethodsOf } from '../../java/roles';
import type { Plugin } from '../../model/catalogue';
import { ABSTRACT, ENUM, has, PUBLIC, STATIC } from '../../model/classes';
import type { Definition } from '../../sources/flux/objects';
import { textOf } from '../../syntax/source';
import type { Completion, Place } from './place';

/** A shaded jar has a hundred thousand classes, so only the likeliest are opened. */
const MAX_OPENED = 600;

/** What the classes of each kind are usually called. */
const USUAL_NAMES: Record<Definition['kind'], RegExp> = {
  spout: /spout/i,
  bolt: /bolt|indexer$/i,
  customClass: /grouping/i,
  'worker hook': /hook/i,
  topologySource: /topology/i,
  component: /^org\.apache\.storm\.(?:kafka|hdfs|spout|tuple|topology\.base)\.|^java\./,
};

/** The classes that can be of a kind, the project's own first. */
export function classCompletions(kind: Definition['kind'], place: Place, builds: Builds): Completion[] {
  const found = classesThat((name, hierarchy) => fits(name, kind, hierarchy), USUAL_NAMES[kind], place, builds);
  const sets = place.analysis.flux?.classSets ?? [];
  const known = kind === 'spout' || kind === 'bolt' ? sets.flatMap((set) => set.namesOf(kind)) : [];
  const unseen = known.filter((name) => !builds.classpath.originOf(name));
  return [...found, ...unseen.map((label): Completion => ({ label, kind: 'class' }))];
}

/** The classes that a config key can name, the stock ones first. With no interface known, those that are named like them. */
export function pluginCompletions({ type, stock = [], isNeeded }: Plugin, place: Place, builds: Builds): Completion[] {
  const lastWords = (type ? [type] : stock).flatMap((name) => /[A-Z][a-z]+$/.exec(name) ?? []);
  const usual = new RegExp(`(?:${lastWords.join('|')})$`);
  const takesAny = !type && (isNeeded || stock.length === 0);
  const isFit = (name: string, hierarchy: Hierarchy): boolean => {
    const found = hierarchy.find(name);
    if (!found || !has(found, PUBLIC) || has(found, ABSTRACT)) return false;
    return takesAny || ((type ? hierarchy.isSubtype(name, type) : undefined) ?? usual.test(name));
  };
  const found = classesThat(isFit, takesAny ? /Serializer$/ : usual, place, builds).filter(({ label }) => !stock.includes(label));
  return [...stock.map((label): Completion => ({ label, kind: 'class' })), ...found];
}

function classesThat(
  isFit: (name: string, hierarchy: Hierarchy) => boolean,
  usual: RegExp,
  { word }: Place,
  { likely, classpath }: Builds,
): Completion[] {
  const runtime = likely[0]?.runtime;
  if (!runtime) return [];
  // An editor filters the list as the user types on, and asks again after each dot.
  const typedPackage = textOf(word).replace(/[^.]*$/, '');
  const typed = textOf(word).slice(typedPackage.length).toLowerCase();
  const { own, others } = classpath.names(runtime.release);
  const isLikely = (name: string): boolean => usual.test(name) || (typed.length > 2 && name.toLowerCase().includes(typed));
  const inPackage = (names: readonly string[]): readonly string[] => names.filter((name) => name.startsWith(typedPackage));
  const rest = inPackage(others);
  const ranked = [...inPackage(own), ...rest.filter(isLikely), ...(rest.length <= MAX_OPENED ? rest : [])];
  return [...new Set(ranked)]
    .slice(0, MAX_OPENED)
    .filter((name) => isFit(name, runtime.hierarchy))
    .map((label) => ({ label, kind: 'class', detail: basename(classpath.originOf(label) ?? '') || undefined }));
}

function fits(name: string, kind: Definition['kind'], hierarchy: Hierarchy): boolean {
  const found = hierarchy.find(name);
  if (!found || !has(found, PUBLIC)) return false;
  const isMade = found.methods.some(
    (method) =>
      has(method, PUBLIC) && (method.name === '<init>' ? !has(found, ABSTRACT) : has(method, STATIC) && method.returns === name),
  );
  if (!isMade || (has(found, ENUM) && kind !== 'component')) return false;
  if (kind === 'topologySource') return topologyMethodsOf(name, hierarchy).length > 0;
  // A class whose ancestors cannot all be seen is judged by its name.
  return canBe(kind, { type: name, exact: true }, hierarchy) ?? USUAL_NAMES[kind].test(name);
}
