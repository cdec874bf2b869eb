import { reread } from '../model/analysis';
import type { Project } from '../model/project';
import { analysesOf } from '../project/analyses';
import type { Fix, Question } from '../rules/rule';
import { edited, overlap, type Edit } from '../syntax/edits';
import { SourceFile } from '../syntax/source';
import { findingsFor, lint, type Finding } from './run';

export interface FixOptions {
  /** Also apply fixes that change how the topology runs. */
  readonly unsafe: boolean;
  /** Leave out fixes that edit any other file. */
  readonly onlyIn?: string;
}

export interface Fixed {
  readonly files: readonly SourceFile[];
  readonly applied: readonly Fix[];
}

const MAX_PASSES = 100;

/** A later fix can bring a finding back, but two fixes must not undo each other for ever. */
const MAX_TRIES = 2;

/** A warning's fix may bring text into effect that nothing has checked yet, so it is tried before it is offered. */
export function offeredFixes({ fixes, severity, analysis }: Finding): (Fix | Question)[] {
  if (severity !== 'warning' || errors(lint(analysis)) > 0) return fixes();
  return fixes().filter((fix) => !('safe' in fix) || errors(lint(reread(analysis, fix.edits))) === 0);
}

function errors(findings: readonly Finding[]): number {
  return findings.filter(({ severity }) => severity === 'error').length;
}

/** Applies fixes one rule at a time and checks again, until none is left. A step that adds an error is taken back. */
export function fixAll(path: string, start: Project, options: FixOptions): Fixed {
  const check = (project: Project): Finding[] => findingsFor(path, analysesOf(path, project));
  const hasSyntaxError = (findings: readonly Finding[]): boolean =>
    findings.some(({ analysis }) => analysis.documents.some(({ gaps, faults }) => gaps.length > 0 && faults.length > 0));
  const files = new Map<string, SourceFile>();
  const applied: Fix[] = [];
  const tries = new Map<string, number>();
  const triesOf = (finding: Finding): number => tries.get(attemptOf(finding)) ?? 0;
  let project = start;
  let findings = check(project);
  for (let pass = 0, batchSize = Infinity; pass < MAX_PASSES; pass++) {
    const batch = nextBatch(
      findings.filter((finding) => triesOf(finding) < MAX_TRIES),
      options,
      batchSize,
    );
    if (batch.size === 0) break;
    const changed = edited([...batch.values()].flatMap(({ edits }) => edits));
    const next = project.withFiles(changed);
    const after = check(next);
    // Text that a syntax error hid may well hold errors of its own.
    const isWorse = errors(after) > errors(findings) && !(hasSyntaxError(findings) && !hasSyntaxError(after));
    batchSize = isWorse ? Math.ceil(batch.size / 2) : Infinity;
    if (isWorse && batch.size > 1) continue;
    for (const finding of batch.keys()) tries.set(attemptOf(finding), isWorse ? MAX_TRIES : triesOf(finding) + 1);
    if (isWorse) continue;
    for (const file of changed) files.set(file.path, file);
    applied.push(...batch.values());
    [project, findings] = [next, after];
  }
  return { files: [...files.values()], applied };
}

function attemptOf({ at, rule, message }: Finding): string {
  return [at.file.path, at.file.positionAt(at.start).line, rule, message].join('\n');
}

/** The best fix of each finding of the first rule that has any, as far as they keep out of each other's way. */
function nextBatch(findings: readonly Finding[], { unsafe, onlyIn }: FixOptions, size: number): Map<Finding, Fix> {
  const batch = new Map<Finding, Fix>();
  const taken: Edit[] = [];
  let rule: string | undefined;
  for (const finding of findings) {
    if (batch.size >= size || finding.rule !== (rule ?? finding.rule)) continue;
    // A hint is an offer, such as a properties file to pair with, and only the user can take it up.
    const isAllowed = (fix: Fix): boolean =>
      (fix.safe || (unsafe && finding.severity !== 'hint' && !fix.conditional)) &&
      fix.edits.every(({ file }) => file.path === (onlyIn ?? file.path));
    const fix = finding.fixes().find((option): option is Fix => 'safe' in option && isAllowed(option));
    if (
      !fix ||
      fix.edits.some((edit) =>
        taken.some((other) => overlap(edit, other) || (edit.file === other.file && edit.start === other.start)),
      )
    )
      continue;
    batch.set(finding, fix);
    taken.push(...fix.edits);
    rule = finding.rule;
  }
  return batch;
}
