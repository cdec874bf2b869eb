import { editsFor } from '../../server/src/project/plan-edits';
import { planFor } from '../../server/src/tuning/plan/plan';
import { rolloutOf } from '../../server/src/tuning/plan/rollout';
import { project } from './project';

/** Plans the first of these files. `after` is the project with the plan applied. */
export function planned(files: Record<string, string>, request = {}) {
  const before = project(files);
  const [analysis] = before.analyses;
  const plan = planFor(analysis.topologies[0], analysis.context, request);
  const sizesOf = (kind) =>
    Object.fromEntries(
      plan.components.filter(({ vertex }) => vertex.kind === kind).map(({ vertex, after }) => [vertex.id, after.executors]),
    );
  return {
    plan,
    sizes: sizesOf('bolt'),
    spouts: sizesOf('spout'),
    throughput: plan.after.throughput,
    notes: plan.notes.join('\n'),
    rollout: rolloutOf(plan, analysis.context),
    get after() {
      const edits = editsFor(plan, analysis)?.edits;
      if (!edits) throw new Error('The plan cannot be written.');
      return before.after(edits);
    },
  };
}
