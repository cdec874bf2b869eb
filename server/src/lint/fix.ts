import type { Project } from '../model/project';
import { analysesOf } from '../project/analyses';
import { Gate } from '../project/gate';
import type { Fix } from '../rules/rule';
import { edited, overlap } from '../syntax/edits';
import type { SourceFile, Span } from '../syntax/source';
import { offerOf, type Offer, type Pick, type Scope } from './offer';
import { findingsFor, isError, type Finding } from './run';

interface FixOptions {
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
export function fixAll(path: string, project: Project, options: FixOptions): Fixed {
  const run = new FixRun(path, project, options);
  for (let pass = 0, size = Infinity; pass < MAX_PASSES; pass++) {
    const batch = nextBatch(run.untried, options.unsafe, size);
    if (batch.length > 0) size = run.attempt(batch) ? size * 2 : Math.ceil(batch.length / 2);
    else if (!run.retryStopped()) break;
  }
  return run.result;
}

class FixRun {
  private readonly files = new Map<string, SourceFile>();
  private readonly applied: string[] = [];
  private readonly tries = new Map<string, number>();
  /** Single fixes that were not applied, each with its offer if the user may still take it up. */
  private readonly stopped = new Map<string, Offer | undefined>();
  private readonly isInScope: Scope;
  private findings: Finding[];
  private appliedAtRetry = 0;

  constructor(
    private readonly path: string,
    private project: Project,
    private readonly options: FixOptions,
  ) {
    this.findings = findingsFor(path, analysesOf(path, project));
    const mains = new Set(this.findings.map(({ analysis }) => analysis.file.path));
    this.isInScope = (main) => mains.has(main) || options.scope?.(main) === true;
  }

  get untried(): Finding[] {
    return this.findings.filter(
      (finding) => !this.stopped.has(attemptOf(finding)) && (this.tries.get(attemptOf(finding)) ?? 0) < MAX_TRIES,
    );
  }

  get result(): Fixed {
    return {
      files: [...this.files.values()],
      applied: this.applied,
      left: [...this.stopped.values()].filter((offer) => offer !== undefined),
    };
  }

  attempt(batch: readonly Pick[]): boolean {
    const [{ finding }, second] = batch as [Pick, ...Pick[]];
    const offer = offerOf(batch, new Gate(finding.analysis), this.isInScope);
    const isAllowed = offer !== undefined && this.allows(offer, finding);
    // A title that tells more than the fix's own is true of that one fix alone.
    if (!isAllowed || (second && offer.saysMore) || !this.apply(offer)) {
      if (!second) this.stopped.set(attemptOf(finding), isAllowed ? undefined : offer);
      return false;
    }
    for (const attempt of batch.map((pick) => attemptOf(pick.finding)))
      this.tries.set(attempt, (this.tries.get(attempt) ?? 0) + 1);
    this.applied.push(...(second ? batch.map(({ fix }) => fix.title) : [offer.title]));
    return true;
  }

  /** What the gate stopped may pass once other fixes are in. */
  retryStopped(): boolean {
    if (this.applied.length === this.appliedAtRetry) return false;
    this.appliedAtRetry = this.applied.length;
    this.stopped.clear();
    return true;
  }

  private allows({ safe, isForUser, edits }: Offer, { severity }: Finding): boolean {
    const { unsafe, mayEdit = () => true } = this.options;
    return (safe || (unsafe && !isForUser && severity !== 'hint')) && edits.every(({ file }) => mayEdit(file.path));
  }

  private apply({ edits }: Offer): boolean {
    const changed = edited(edits);
    const project = this.project.withFiles(changed);
    const findings = findingsFor(this.path, analysesOf(this.path, project));
    if (isWorse(this.findings, findings)) return false;
    for (const file of changed) this.files.set(file.path, file);
    [this.project, this.findings] = [project, findings];
    return true;
  }
}

function isWorse(before: readonly Finding[], after: readonly Finding[]): boolean {
  const hasSyntaxError = (findings: readonly Finding[]): boolean =>
    findings.some(({ analysis }) => analysis.documents.some(({ gaps, faults }) => gaps.length > 0 && faults.length > 0));
  // Text that a syntax error hid may well hold errors of its own.
  return after.filter(isError).length > before.filter(isError).length && !(hasSyntaxError(before) && !hasSyntaxError(after));
}

function attemptOf({ at, rule, message, analysis }: Finding): string {
  return [analysis.file.path, at.file.path, at.file.positionAt(at.start).line, rule, message].join('\n');
}

/** The best fix of each finding of the first rule that has any, as far as they keep out of each other's way. */
function nextBatch(findings: readonly Finding[], unsafe: boolean, size: number): Pick[] {
  const batch: Pick[] = [];
  const taken: Span[] = [];
  const isTaken = (span: Span): boolean =>
    taken.some((other) => overlap(span, other) || (span.file === other.file && span.start === other.start));
  for (const finding of findings) {
    const like = batch[0]?.finding ?? finding;
    if (batch.length >= size || finding.rule !== like.rule || finding.analysis !== like.analysis) continue;
    // A hint is an offer, such as a properties file to pair with, and only the user can take it up.
    const isAllowed = ({ safe, conditional }: Fix): boolean => safe || (unsafe && finding.severity !== 'hint' && !conditional);
    const fix = finding.fixes().find((option): option is Fix => 'safe' in option && isAllowed(option));
    if (!fix) continue;
    const spans = fix.steps.flatMap((step) => ('text' in step ? step : (finding.analysis.writer.placeOf(step.setting) ?? [])));
    if (spans.some(isTaken)) continue;
    batch.push({ finding, fix });
    taken.push(...spans);
  }
  return batch;
}
