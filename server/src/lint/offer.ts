import type { Analysis } from '../sources/analysis';
import { SETTINGS_FILE } from '../sources/detect';
import { withoutSecrets } from '../secrets/secrets';
import { hasUnreadText } from '../project/differences';
import type { Effect } from '../project/effects';
import { Gate, unwanted, type Passage } from '../project/gate';
import { isRespelling, type SideEffect } from '../project/intent';
import { describeNewProperties, describeReach } from '../project/side-effects';
import type { Fix, Question } from '../rules/rule';
import type { Edit } from '../syntax/edits';
import { meets, type Span } from '../syntax/source';
import { listed } from '../words/phrases';
import { isError, lint, type Finding } from './run';

/** A fix that has been through the gate. Its title tells all that it changes. */
export interface Offer {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It changes nothing that runs, in any topology or profile. */
  readonly safe: boolean;
  /** Only the user can judge it: it rests on a condition, or changes something that no finding asks for. */
  readonly isForUser: boolean;
  /** The title also names new properties, or others who change. */
  readonly saysMore: boolean;
}

export interface Pick {
  readonly finding: Finding;
  readonly fix: Fix;
}

/** Whether the user means the fixes to reach a main file. */
export type Scope = (main: string) => boolean;

/** Best first. A question passes the gate once it has been answered. */
export function offeredFixes(finding: Finding): (Offer | Question)[] {
  const gate = new Gate(finding.analysis);
  return finding.fixes().flatMap((fix): Offer | Question | [] => {
    if ('safe' in fix) return offerOf([{ finding, fix }], gate) ?? [];
    return { ...fix, title: withoutSecrets(fix.title, finding.analysis) };
  });
}

export function answered(finding: Finding, { title, steps }: Question, answer: number): Offer | undefined {
  const asked = steps(answer);
  return asked && offerOf([{ finding, fix: { title, steps: asked, safe: false } }], new Gate(finding.analysis));
}

/** Several fixes of one analysis as one offer, under the first one's title. Nothing if they would break a topology that works. */
export function offerOf(picks: readonly Pick[], gate: Gate, isInScope: Scope = () => true): Offer | undefined {
  const [first] = picks;
  const needsSame = (analysis: Analysis): boolean => {
    const byPlace = new Map(lint(analysis).map((finding) => [placeKey(finding), finding]));
    return picks.every(({ finding, fix }) => hasFix(byPlace.get(placeKey(finding)), fix));
  };
  const passage = gate.pass(
    picks.flatMap(({ fix }) => fix.steps),
    { places: picks.flatMap(placesOf), isSharedBy: (analysis) => isInScope(analysis.file.path) && needsSame(analysis) },
  );
  if (!first || !passage || passage.effects.some(breaks)) return undefined;
  const safe =
    picks.every(({ fix }) => fix.safe) &&
    passage.isReachKnown &&
    !passage.unshares &&
    passage.effects.every((effect) => isHarmless(effect, passage, needsSame));
  const isAskedFor = ({ reader: { analysis }, difference: { site } }: SideEffect): boolean =>
    isInScope(analysis.file.path) &&
    lint(analysis).some(
      (other) => site && other.rule === first.finding.rule && meets(other.at, site) && hasFix(other, first.fix),
    );
  const isForUser = picks.some(({ fix }) => fix.conditional) || !passage.isReachKnown || !unwanted(passage).every(isAskedFor);
  const saysMore = passage.newProperties.length > 0 || (!safe && passage.sideEffects.length > 0);
  return { title: titleOf(first, passage, safe), edits: passage.edits, safe, isForUser: isForUser && !safe, saysMore };
}

function placeKey({ rule, at: { file, start }, analysis }: Finding): string {
  return `${rule}\0${analysis.project.realPath(file.path)}\0${start}`;
}

function hasFix(finding: Finding | undefined, { title }: Fix): boolean {
  return finding?.fixes().some((fix) => fix.title === title) ?? false;
}

/** A fix that edits text may be about the other places that its finding points at. */
function placesOf({ finding: { at, related }, fix }: Pick): Span[] {
  return fix.steps.some((step) => 'text' in step) ? [at, ...related.map((other) => other.at)] : [at];
}

function breaks({ reader: { analysis }, after }: Effect): boolean {
  const failsByGuess = (findings: readonly Finding[]): boolean => findings.some(({ isCapped }) => isCapped);
  const [old, now] = [lint(analysis), lint(after)];
  return !old.some(isError) && (now.some(isError) || (failsByGuess(now) && !failsByGuess(old)));
}

/** A topology that fails for the fault that is being mended has nothing running that could change. */
function isHarmless(
  { reader, after, differences }: Effect,
  passage: Passage,
  needsSame: (analysis: Analysis) => boolean,
): boolean {
  const { analysis } = reader;
  if (hasUnreadText(after)) return false;
  if (analysis.documents.some(({ faults }) => faults.some(({ kind }) => kind === 'tab'))) return needsSame(analysis);
  const isStray = unwanted(passage).some((sideEffect) => sideEffect.reader === reader);
  return !isStray && differences.every((difference) => difference.isInert || isRespelling(difference));
}

function titleOf({ finding: { at, analysis }, fix }: Pick, passage: Passage, safe: boolean): string {
  const others = passage.edits.flatMap(({ file: { path, name } }) =>
    path === at.file.path || name === SETTINGS_FILE || fix.title.includes(name) ? [] : name,
  );
  const how = describeNewProperties(passage);
  const where = others.length > 0 && [how, `in ${listed([...new Set(others)])}`].filter(Boolean).join(' ');
  const reach = !safe && describeReach(passage, analysis);
  // A menu cuts a long title short, and who else changes matters more than the name of a new property.
  const notes = (how ? [reach, where] : [where, reach]).filter(Boolean);
  return withoutSecrets(notes.length > 0 ? `${fix.title} (${notes.join('; ')})` : fix.title, analysis);
}
