import type { WorkspaceEdit } from 'vscode-languageserver/node';
import { bullets, escaped, paragraphs, table } from '../features/markdown/format';
import { analyse, isSole, type SoleAnalysis } from '../sources/analysis';
import { editsFor, type PlanEdits } from '../project/plan-edits';
import { planFor } from '../tuning/plan/plan';
import type { Plan } from '../tuning/plan/result';
import { rebalanceCommand, rolloutOf, type Rollout } from '../tuning/plan/rollout';
import { componentRows, outcomeText, rolloutText, settingsText, UNWRITABLE } from '../tuning/plan/wording';
import { todaysTraffic, lagOf } from '../tuning/arrivals';
import { sumOf } from '../tuning/sums';
import { withFaithfulFiles } from './encodings';
import { PLAN, PLAN_CHOICES, type PlanChoices, type PlanParams, type PlanReply } from './plan-protocol';
import type { Session } from './session';
import { workspaceEditOf } from './workspace-edit';

export function servePlan(session: Session): void {
  session.serve(PLAN_CHOICES, (uri: string) => choicesFor(session.topologyAt(uri)));
  session.serve(PLAN, async ({ uri, latencies, ...request }: PlanParams): Promise<PlanReply> => {
    const { plan, analysis, writing, edits } = await withFaithfulFiles(() => {
      const workspace = session.freshWorkspace();
      const open = session.topologyAt(uri);
      const analysis = latencies ? analyse(open.file, open.kind, workspace.with({ overrides: { latencies } })) : open;
      if (!isSole(analysis)) throw new Error('Open a Storm topology first.');
      const plan = planFor(analysis.topologies[0], analysis.context, request);
      const writing = editsFor(plan, analysis);
      return { plan, analysis, writing, edits: writing?.edits ?? [] };
    }, session);
    const rollout = rolloutOf(plan, analysis.context);
    return {
      markdown: markdownOf(plan, rollout, writing),
      summary: outcomeText(plan),
      edit: writing && edits.length > 0 ? previewed(writing, plan, session) : undefined,
      rebalance: rollout.rebalance && rebalanceCommand(rollout.rebalance),
    };
  });
}

function choicesFor({ topologies, context: { facts, observation } }: SoleAnalysis): PlanChoices {
  const bolts = topologies[0].vertices.filter(({ kind, deployed }) => kind === 'bolt' && deployed !== false);
  const measurements = observation?.measurements;
  return {
    today: (measurements && todaysTraffic(measurements)) || undefined,
    lag: measurements && lagOf(measurements),
    cores: facts.cores && facts.cores * (facts.machines ?? 1),
    boltExecutors: sumOf(bolts, ({ executors }) => executors),
    unmeasured: bolts.some(({ id }) => facts.latencies.has(id)) ? [] : bolts.map(({ id }) => id),
  };
}

/** A plan that reaches others needs confirmation, and so opens unticked in the preview. Ticking only some must break nothing. */
function previewed({ edits, groundwork, reach }: PlanEdits, { goal }: Plan, session: Session): WorkspaceEdit {
  const edit = workspaceEditOf(edits, session, (each) => (groundwork.includes(each) ? 'groundwork' : 'plan'));
  const changeAnnotations = {
    plan: { label: `Plan for ${goal.question}${reach ? ` (${reach})` : ''}`, needsConfirmation: reach !== undefined },
    groundwork: { label: 'New properties' },
  };
  return edit.documentChanges ? { ...edit, changeAnnotations } : edit;
}

function markdownOf(plan: Plan, rollout: Rollout, writing: PlanEdits | undefined): string {
  return paragraphs(
    `## ${escaped(`${plan.topology.name ?? 'Plan'}: ${plan.goal.question}`)}`,
    `**${escaped(outcomeText(plan))}**`,
    writing?.reach && `**${escaped(`Writing it ${writing.reach}.`)}** Its edits are unticked until you accept that.`,
    narrowTable(plan),
    escaped(settingsText(plan)),
    bullets(plan.notes.map(escaped)),
    !writing
      ? UNWRITABLE
      : writing.edits.length === 0
        ? 'The files already say this.'
        : 'To edit the files, choose Apply in the Refactor Preview.',
    writing?.how && escaped(`What others share is written ${writing.how}.`),
    escaped(rolloutText(rollout) ?? ''),
    // An indented block has no fence for an id to close.
    rollout.rebalance && `    ${rebalanceCommand(rollout.rebalance).replace(/\s+/g, ' ')}`,
  );
}

/** Beside a file on a laptop there is room for four columns. */
function narrowTable(plan: Plan): string {
  const rows = componentRows(plan).map(([id, executors = '', tasks = '', latency, rate, capacity = '', restriction]) => {
    const details = [latency, `${rate}/s`, restriction].filter(Boolean).join(', ');
    return [`**${escaped(id ?? '')}** ${escaped(details)}`, executors, tasks, capacity];
  });
  return table(['component', 'executors', 'tasks', 'capacity'], rows);
}
