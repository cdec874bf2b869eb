import type { Analysis } from '../sources/analysis';
import type { PlanEdits } from '../project/plan-edits';
import { listed } from '../words/phrases';
import type { Plan, PlannedComponent } from '../tuning/plan/result';
import { rebalanceCommand, rolloutOf } from '../tuning/plan/rollout';
import {
  COMPONENT_HEADER,
  componentRows,
  outcomeText,
  plannedRate,
  rolloutText,
  settingsText,
  UNWRITABLE,
} from '../tuning/plan/wording';
import { columns, paint, plain, shownPath } from './terminal';
import { RESTRICTIONS } from '../tuning/plan/restrictions';

interface Outcome {
  readonly plan: Plan;
  readonly analysis: Analysis;
  readonly writing: PlanEdits | undefined;
  readonly isWritten: boolean;
}

function filesOf({ edits }: PlanEdits): string[] {
  return [...new Set(edits.map(({ file }) => shownPath(file.path)))];
}

export function planJson({ plan, analysis, writing, isWritten }: Outcome): string {
  const { components, goal, before, after, bottleneck } = plan;
  const { rebalance, redeploy = [] } = rolloutOf(plan, analysis.context);
  const byId = (kind: string, value: (component: PlannedComponent) => number): Record<string, number> =>
    Object.fromEntries(
      components.filter(({ vertex }) => vertex.kind === kind).map((component) => [component.vertex.id, value(component)]),
    );
  const rate = plannedRate(plan);
  const data = {
    ...after,
    parallelism: byId('bolt', (bolt) => bolt.after.executors),
    spoutParallelism: byId('spout', (spout) => spout.after.executors),
    target: goal.target,
    utilisation: goal.utilisation,
    reached: plan.reached,
    bottleneck: typeof bottleneck === 'string' ? { kind: bottleneck, id: null } : { kind: 'bolt', id: bottleneck.vertex.id },
    before,
    components: components.map(
      ({ vertex: { id, kind }, before, after, latencyMs, tuplesPerInput, ceiling, restriction, threads }) => ({
        id,
        kind,
        ...after,
        before,
        ...(threads && { threads: { key: threads.setting.name, before: threads.before, after: threads.after } }),
        latencyMs,
        ceiling,
        restriction: restriction && RESTRICTIONS[restriction],
        tuplesPerSecond: tuplesPerInput * rate,
        capacity: Number.isFinite(ceiling) ? rate / ceiling : undefined,
      }),
    ),
    rebalance: rebalance && rebalanceCommand(rebalance),
    redeploy,
    notes: plan.notes,
    files: writing && filesOf(writing),
    sideEffects: writing?.reach,
    written: isWritten,
  };
  // JSON has no undefined.
  return JSON.stringify(data, (_key, value: unknown) => value ?? null, 2);
}

export function planText({ plan, analysis, writing, isWritten }: Outcome): string {
  const rollout = rolloutOf(plan, analysis.context);
  const lines = (...texts: (string | undefined)[]): string => texts.flatMap((text) => (text ? plain(text) : [])).join('\n');
  return [
    `${paint('bold', plain(`${plan.topology.name ?? analysis.file.name}: ${plan.goal.question}`))}\n${plain(outcomeText(plan))}`,
    columns([COMPONENT_HEADER, ...componentRows(plan)]),
    lines(settingsText(plan)),
    lines(...plan.notes.map((note) => `- ${note}`)),
    lines(writingText(writing, isWritten), rolloutText(rollout), rollout.rebalance && `  ${rebalanceCommand(rollout.rebalance)}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function writingText(writing: PlanEdits | undefined, isWritten: boolean): string {
  if (!writing) return UNWRITABLE;
  const { edits, how, reach } = writing;
  if (edits.length === 0) return 'The files already say this.';
  const files = listed(filesOf(writing));
  const main = isWritten ? `Edited ${files}.` : `To edit ${files}, add --write${reach ? ' --shared' : ''}.`;
  return [main, how && `What others share is written ${how}.`, reach && `That ${reach}.`].filter(Boolean).join(' ');
}
