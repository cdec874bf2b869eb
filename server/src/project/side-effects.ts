import { dirname } from 'node:path';
import { pathFrom } from '../model/paths';
import { secretsOf, withoutSecrets } from '../secrets/secrets';
import type { Analysis } from '../sources/analysis';
import type { Node } from '../syntax/nodes';
import { textOf } from '../syntax/source';
import { listed, quote } from '../words/phrases';
import type { Difference } from './differences';
import type { Passage } from './gate';
import type { SideEffect } from './intent';
import type { Reader } from './readers';

const MAX_NAMED = 4;

export function describeNewProperties({ newProperties: names }: Passage): string | undefined {
  return names.length > 0
    ? `as the new ${names.length > 1 ? 'properties' : 'property'} ${listed(names, 'and', MAX_NAMED)}`
    : undefined;
}

/** Nothing when the edits change only what was asked for. */
export function describeReach({ sideEffects, isReachKnown }: Passage, origin: Analysis): string | undefined {
  if (sideEffects.length > 0) return describeSideEffects(sideEffects, origin);
  return isReachKnown ? undefined : 'may also change other topologies, as the project is too large to search';
}

/** "also sets y from 16 to 4, and removes topology.max.spout.pending in profile prod" */
export function describeSideEffects(sideEffects: readonly SideEffect[], origin: Analysis | undefined): string {
  const readersByChange = new Map<string, Set<string>>();
  for (const sideEffect of sideEffects) {
    const text = describe(sideEffect);
    readersByChange.set(text, (readersByChange.get(text) ?? new Set<string>()).add(nameOfReader(sideEffect.reader, origin)));
  }
  const others = (names: Iterable<string>): string => listed([...new Set(names)].filter(Boolean), 'and', MAX_NAMED);
  const parts = [...readersByChange].map(([text, names]) =>
    others(names) ? `${text} ${names.has('') ? 'here and ' : ''}in ${others(names)}` : text,
  );
  const unlisted = others([...readersByChange.values()].slice(MAX_NAMED).flatMap((names) => [...names]));
  return `also ${listed(parts, 'and', MAX_NAMED)}${unlisted && `, which reach ${unlisted}`}`;
}

/** What sets a reader apart from the analysis at hand. */
export function nameOfReader({ analysis: { file, context }, isGuess }: Reader, origin: Analysis | undefined): string {
  const isOtherMain = file.path !== origin?.file.path;
  const main = origin ? pathFrom(dirname(origin.file.path), file.path) : file.name;
  const profile =
    context.profile !== origin?.context.profile && context.profile !== undefined ? `profile ${context.profile}` : '';
  const isOtherFilter = context.filter?.path !== origin?.context.filter?.path && (isGuess || (!isOtherMain && !profile));
  const filter = isOtherFilter && context.filter ? `${isOtherMain ? '' : `${main} `}with ${context.filter.name}` : '';
  return [isOtherMain ? main : '', isOtherMain && profile ? `under ${profile}` : profile, filter].filter(Boolean).join(' ');
}

function describe({ reader: { analysis }, after: reread, difference }: SideEffect): string {
  const { before, after, counts } = difference;
  const [from, to] = counts ?? [valueOf(before, analysis), valueOf(after, reread)];
  const subject = subjectOf(difference);
  let text = `sets ${subject}${from === undefined ? '' : ` from ${from}`} to ${to}`;
  if (before && !after) text = `removes ${subject}`;
  else if (to === undefined) text = `${counts ? 'may resize' : before ? 'changes' : 'adds'} ${subject}`;
  return withoutSecrets(withoutSecrets(text, analysis), reread);
}

function subjectOf({ path: [section = '', id, key] }: Difference): string {
  if (id === undefined || section === 'config') return id ?? section;
  if (!['spouts', 'bolts', 'components', 'streams', 'includes'].includes(section)) return section;
  const isSize = key === 'parallelism' || key === 'executors';
  if (key === undefined) return `the ${section.slice(0, -1)} ${id}`;
  return isSize ? id : `the ${key} of ${id}`;
}

/** Nothing for a value that is long or secret. */
function valueOf(node: Node | undefined, analysis: Analysis): string | undefined {
  if (!node || node.kind === 'map' || node.kind === 'list' || secretsOf(analysis).hides(node)) return undefined;
  if (node.kind === 'unknown') return quote(textOf(node.span));
  return node.type === 'string' ? quote(node.text) : node.text || 'nothing';
}
