import type { Analysis } from '../sources/analysis';
import type { Edit } from '../syntax/edits';
import type { Plan } from '../tuning/plan/result';
import { Gate } from './gate';
import { describeNewProperties, describeReach } from './side-effects';

export interface PlanEdits {
  readonly edits: readonly Edit[];
  /** Those that add properties. Alone they change nothing, and the others do not work without them. */
  readonly groundwork: readonly Edit[];
  /** "as the new property enrich.parallelism" */
  readonly how: string | undefined;
  /** "also sets enrich from 2 to 8 in profile prod", where no edit can be kept to the planned topology. */
  readonly reach: string | undefined;
}

/** The edits that make the files say what the plan says. Nothing when a value cannot be edited. */
export function editsFor(plan: Plan, analysis: Analysis): PlanEdits | undefined {
  const gate = new Gate(analysis);
  const passage = gate.pass(plan.changes);
  if (!passage) return undefined;
  const groundwork = passage.edits.filter(({ file, start }) => !gate.readers.isDocument(file) && start === file.text.length);
  return { edits: passage.edits, groundwork, how: describeNewProperties(passage), reach: describeReach(passage, analysis) };
}
