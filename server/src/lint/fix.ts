import type { Project } from '../model/project';
import { homeOf, type Step } from '../model/setting';
import { analysesOf } from '../project/analyses';
import { Gate } from '../project/gate';
import type { Fix } from '../rules/rule';
import { edited, overlap } from '../syntax/edits';
import type { SourceFile, Span } from '../syntax/source';
import { errorCount, offerOf, type Offer, type Pick, type Scope } from './offer';
import { findingsFor, type Finding } from './run';

export interface FixOptions {
  /** Also apply fixes that change how the topology runs. */
  readonly unsafe: boolean;
  readonly mayEdit?: (path: string) => boolean;
  /** The main files that the user has named, besides those that read this file. */
  readonly scope?: Scope;
}

export interface Fixed {
  readonly files: readonly SourceFile[];
  /** Titles. */
  readonly applied: readonly string[];
  /** Fixes that were asked for, but reach further than the findings or the files that may be edited. */
  readonly left: readonly Offer[];
}

const MAX_PASSES = 300;

/** A later fix can bring a finding back, but two fixes must not undo each other for ever. */
const MAX_TRIES = 2;

/** Applies fixes one rule at a time and checks again, until none is left. A batch that the gate stops is halved. */
export function fixAll(path: string, start: Project, { unsafe, mayEdit = () => true, scope }: FixOptions): Fixed {
  const check = (project: Project): Finding[] => findingsFor(path, analysesOf(path, project));
  const files = new Map<string, SourceFile>();
  const applied: string[] = [];
  const stopped = new Map<string, Offer | undefined>();
  let isChanged = false;
  const tries = new Map<string, number>();
  const triesOf = (finding: Finding): number => tries.get(attemptOf(finding)) ?? 0;
  let project = start;
  let findings = check(project);
  const mains = new Set(findings.map(({ analysis }) => analysis.file.path));
  const isInScope: Scope = (main) => mains.has(main) || scope?.(main) === true;
  for (let pass = 0, size = Infinity; pass < MAX_PASSES; pass++) {
    const batch = nextBatch(
      findings.filter((finding) => triesOf(finding) < MAX_TRIES),
      unsafe,
      size,
    );
    const [first, second] = batch;
    if (!first && !isChanged) break;
    if (!first) {
      // What the gate stopped may pass now that other fixes are in.
      for (const attempt of stopped.keys()) tries.delete(attempt);
      stopped.clear();
      isChanged = false;
      continue;
    }
    const offer = offerOf(batch, new Gate(first.finding.analysis), isInScope);
    const isAllowed =
      offer &&
      (offer.safe || (unsafe && !offer.isForUser && first.finding.severity !== 'hint')) &&
      offer.edits.every(({ file }) => mayEdit(file.path));
    // A title that tells more than the fix's own is true of that one fix alone.
    const changed = isAllowed && (!second || !offer.saysMore) ? edited(offer.edits) : undefined;
    const next = changed && project.withFiles(changed);
    const after = next && check(next);
    const isTaken = after && !isWorse(findings, after);
    size = isTaken ? size * 2 : Math.ceil(batch.length / 2);
    if (!isTaken && second) continue;
    for (const { finding } of batch) tries.set(attemptOf(finding), isTaken ? triesOf(finding) + 1 : MAX_TRIES);
    if (!isTaken) stopped.set(attemptOf(first.finding), isAllowed ? undefined : offer);
    if (!offer || !changed || !next || !after || !isTaken) continue;
    for (const file of changed) files.set(file.path, file);
    applied.push(...(second ? batch.map(({ fix }) => fix.title) : [offer.title]));
    [project, findings, isChanged] = [next, after, true];
  }
  return { files: [...files.values()], applied, left: [...stopped.values()].filter((offer) => offer !== undefined) };
}

function isWorse(before: readonly Finding[], after: readonly Finding[]): boolean {
  const hasSyntaxError = (findings: readonly Finding[]): boolean =>
    findings.some(({ analysis }) => analysis.documents.some(({ gaps, faults }) => gaps.length > 0 && faults.length > 0));
  // Text that a syntax error hid may well hold errors of its own.
  return errorCount(after) > errorCount(before) && !(hasSyntaxError(before) && !hasSyntaxError(after));
}

function attemptOf({ at, rule, message, analysis }: Finding): string {
  return [analysis.file.path, at.file.path, at.file.positionAt(at.start).line, rule, message].join('\n');
}

/** The best fix of each finding of the first rule that has any, as far as they keep out of each other's way. */
function nextBatch(findings: readonly Finding[], unsafe: boolean, size: number): Pick[] {
  const batch: Pick[] = [];
  const taken: Span[] = [];
  for (const finding of findings) {
    const like = batch[0]?.finding ?? finding;
    if (batch.length >= size || finding.rule !== like.rule || finding.analysis !== like.analysis) continue;
    // A hint is an offer, such as a properties file to pair with, and only the user can take it up.
    const isAllowed = ({ safe, conditional }: Fix): boolean => safe || (unsafe && finding.severity !== 'hint' && !conditional);
    const fix = finding.fixes().find((option): option is Fix => 'safe' in option && isAllowed(option));
    const spans = fix?.steps.flatMap(spanOf) ?? [];
    if (
      !fix ||
      spans.some((span) =>
        taken.some((other) => overlap(span, other) || (span.file === other.file && span.start === other.start)),
      )
    )
      continue;
    batch.push({ finding, fix });
    taken.push(...spans);
  }
  return batch;
}

function spanOf(step: Step): Span[] {
  const span = 'text' in step ? step : (homeOf(step.setting) ?? step.setting.owner?.span);
  return span ? [span] : [];
}
