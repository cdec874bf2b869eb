import { isInJar } from '../../model/classes';
import type { Project } from '../../model/project';
import type { Difference } from '../../project/differences';
import { effectsOf, joinEdits } from '../../project/effects';
import { Readers, type Reader } from '../../project/readers';
import { describeSideEffects, nameOfReader } from '../../project/side-effects';
import { withoutSecrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import { idsInScope, namesId } from '../../sources/settings-ids';
import { setScalar, type Edit } from '../../syntax/edits';
import { stringOf, type Node } from '../../syntax/nodes';
import { placeOf, textOf } from '../../syntax/source';
import { placeholderNamesIn } from '../../syntax/substitution';
import { quote } from '../../words/phrases';
import { occurrencesIn, reachOf, topologiesNear, type Named } from '../navigation/occurrences';

const BETWEEN_WORDS = /[\s"':,[\]{}]/;

/** The edits that rename in every topology and profile, and in the settings. Throws, with the reason, where that cannot be done. */
export function renameEdits(named: Named, newName: string, project: Project): Edit[] {
  const readers = new Readers(project);
  const reach = reachOf(named, readers);
  try {
    const analyses = reach.map(({ analysis }) => analysis);
    requireFreeName(named, newName, analyses);
    if (!readers.areAllKnown(named.at.file)) throw new Error('The project is too large to find every use of the name.');
    if (named.space === 'property') requireProperties(named.name, reach);
    else requireAllIds(named, analyses);
    const parts = [
      ...occurrencesIn(named, analyses).map(({ rename }) => rename(newName)),
      ...(named.space === 'vertex' ? settingsEdits(named.name, newName, analyses, project) : []),
    ];
    const edits = parts.every((part) => part !== undefined) && joinEdits(parts.flat(), project);
    if (!edits) throw new Error(`${quote(named.name)} is put together from placeholders in one place, so it cannot be renamed.`);
    const fixed = edits.find(({ file }) => isInJar(file.path));
    if (fixed) throw new Error(`${quote(named.name)} is used at ${placeOf(fixed)}, which is inside a jar.`);
    requireSameTopologies(named, newName, edits, readers, reach);
    return edits;
  } catch (error) {
    // eslint-disable-next-line preserve-caught-error -- The cause would hold the secrets.
    throw new Error(reach.reduce((text, { analysis }) => withoutSecrets(text, analysis), (error as Error).message));
  }
}

function requireFreeName(named: Named, newName: string, analyses: readonly Analysis[]): void {
  const isProperty = named.space === 'property';
  if (isProperty ? !/^[\w.-]+$/.test(newName) || newName.startsWith('ENV-') : /^\s*$|^__|\$\{|[\r\n]/.test(newName))
    throw new Error(`${quote(newName)} cannot be ${isProperty ? "a placeholder's name" : 'an id'}.`);
  const uses = newName === named.name ? [] : occurrencesIn({ ...named, name: newName }, analyses);
  const taken = uses.find(({ isDefinition }) => isDefinition || isProperty);
  if (taken) throw new Error(`${quote(newName)} is already used, at ${placeOf(taken.at)}.`);
}

/** A properties file that we cannot see would keep the old name. */
function requireProperties(name: string, reach: readonly Reader[]): void {
  const guessed = new Set(
    reach.flatMap(({ analysis, isGuess }) => (isGuess && analysis.context.filter ? analysis.file.path : [])),
  );
  for (const reader of reach) {
    const { file, context, documents } = reader.analysis;
    const isUsed = documents.some(({ placeholders }) => placeholders.some(({ position }) => position !== 'comment'));
    if (context.filter || !isUsed || !placeholderNamesIn(documents).has(name)) continue;
    if (context.filterPath) throw new Error(`${context.unusable[0]} It would keep the name ${quote(name)}.`);
    if (!guessed.has(file.path))
      throw new Error(
        `The properties file of ${nameOfReader(reader, undefined)} is not known, and would keep the name ${quote(name)}. Name it as filter in the settings first.`,
      );
  }
}

function requireAllIds(named: Named, analyses: readonly Analysis[]): void {
  const [firstWord = ''] = named.name.split(/\s/);
  const gaps = analyses.flatMap(({ documents }) => documents.flatMap(({ gaps }) => gaps));
  const broken = gaps.find((gap) => textOf(gap).split(BETWEEN_WORDS).includes(firstWord));
  if (broken) throw new Error(`Fix the syntax error or template at ${placeOf(broken)} first: the name may be used there.`);
  if (!occurrencesIn(named, analyses).some(({ isDefinition }) => isDefinition))
    throw new Error(`${quote(named.name)} is not defined in any file that can be read.`);
  for (const { flux, file, context } of analyses) {
    const uses =
      named.space === 'component'
        ? flux?.definitions.flatMap(({ node, kind, references }) => [
            ...references.map(({ id }) => id),
            ...(kind === 'component' ? [node.entries.get('id')?.value] : []),
          ])
        : [...(flux?.vertices ?? []), ...(flux?.streams ?? [])].flatMap(({ node }) =>
            ['id', 'from', 'to'].map((key) => node.entries.get(key)?.value),
          );
    const unknown = uses?.find((node) => node?.kind === 'unknown');
    const isGuessed = analyses.some(
      (other) => other.file === file && other.context.profile === context.profile && other.context.filter,
    );
    if (unknown && (context.filter || !isGuessed))
      throw new Error(`The id at ${placeOf(unknown.span)} is not known, and may be ${quote(named.name)}.`);
  }
}

/** `pinned`, `latencies` and `fanOut`, where they apply to a topology that has the id. */
function settingsEdits(id: string, newName: string, analyses: readonly Analysis[], project: Project): (Edit[] | undefined)[] {
  const has = ({ topologies }: Analysis): boolean =>
    topologies.some(({ vertices }) => vertices.some((vertex) => vertex.id === id));
  const usesIn = (analysis: Analysis): ReturnType<typeof idsInScope> =>
    has(analysis) ? analysis.context.scopes.flatMap(idsInScope) : [];
  const all = analyses.flatMap(usesIn);
  const uses = new Map(all.filter((use) => namesId(use, id)).map((use) => [use.node, use]));
  const [first] = uses.keys();
  if (!first) return [];
  const taken = all.find((use) => namesId(use, newName));
  if (taken && newName !== id) throw new Error(`${quote(newName)} is already used, at ${placeOf(taken.node.span)}.`);
  const mains = new Set(analyses.map(({ file }) => file.path));
  const readers = new Readers(project);
  for (const { file } of topologiesNear(first.span.file.path, project)) {
    const others = mains.has(file.path) ? [] : readers.ofMain(file.path);
    const shared = others.flatMap(({ analysis }) => usesIn(analysis)).find(({ node }) => uses.has(node));
    if (shared)
      throw new Error(
        `${quote(id)} under ${shared.key}, at ${placeOf(shared.node.span)}, also applies to ${file.name}. Give each topology its own entry under topologies first.`,
      );
  }
  return [...uses.keys()].map((node) => setScalar(node, newName + node.text.slice(id.length)));
}

/** Apart from the name, Flux must build just what it built before. */
function requireSameTopologies(
  { space, name }: Named,
  newName: string,
  edits: readonly Edit[],
  readers: Readers,
  reach: readonly Reader[],
): void {
  const respelt = (text: string): string =>
    text.replace(/\$\{([^{}[]+)/g, (written, found) => (found === name ? `\${${newName}` : written));
  const renamed = (id: string, of: string): string =>
    space === 'property' ? respelt(id) : of === space && id === name ? newName : id;
  const written = (node: Node | undefined): string | undefined => (node?.kind === 'unknown' ? textOf(node.span) : stringOf(node));
  const isRenaming = ({ path, before, after }: Difference): boolean => {
    const isId = path[0] !== 'config' && /^(?:id|from|to|ref|reflist)$/.test(path.findLast((key) => !/^\d+$/.test(key)) ?? '');
    const old = written(before);
    return old !== undefined && (space === 'property' || isId) && renamed(old, space) === written(after);
  };
  const sideEffects = effectsOf(edits, readers, renamed).flatMap(({ reader, after, differences }) =>
    differences.flatMap((difference) =>
      reach.includes(reader) && isRenaming(difference) ? [] : { reader, after, difference, isNeeded: false },
    ),
  );
  if (sideEffects.length > 0)
    throw new Error(`${quote(name)} cannot be renamed alone: that ${describeSideEffects(sideEffects, undefined)}.`);
}
