import type { WorkspaceEdit } from 'vscode-languageserver/node';
import { bullets, escaped, paragraphs, table } from '../features/markdown/format';
import { analyse, type Analysis } from '../sources/analysis';
import type { Topology } from '../model/topology';
import { editsFor, type PlanEdits } from '../project/plan-edits';
import { planFor } from '../tuning/plan/plan';
import type { Plan } from '../tuning/plan/result';
import { rebalanceCommand, rolloutOf, type Rollout } from '../tuning/plan/rollout';
import { COMPONENT_HEADER, componentRows, outcomeText, rolloutText, settingsText, UNWRITABLE } from '../tuning/plan/wording';
import { todaysTraffic, totalLag } from '../tuning/arrivals';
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
      const plan = planFor(analysis.topologies[0] as Topology, analysis.context, request);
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

function choicesFor({ topologies, context: { facts, observation } }: Analysis): PlanChoices {
  const bolts = (topologies[0] as Topology).vertices.filter(({ kind, deployed }) => kind === 'bolt' && deployed !== false);
  const measurements = observation?.measurements;
  return {
    today: (measurements && todaysTraffic(measurements)) || undefined,
    lag: measurements && totalLag(measurements),
    cores: facts.cores && facts.cores * (facts.machines ?? 1),
    boltExecutors: sumOf(bolts, ({ executors }) => executors),
    unmeasured: bolts.some(({ id }) => facts.latencies.has(id)) ? [] : bolts.map(({ id }) => id),
  };
}

/** Edits that need confirmation open unticked in the editor's refactor preview. Ticking only some must break nothing. */
function previewed({ edits, groundwork, reach }: PlanEdits, { goal }: Plan, session: Session): WorkspaceEdit {
  const edit = workspaceEditOf(edits, session, (each) => (groundwork.includes(each) ? 'groundwork' : 'plan'));
  const changeAnnotations = {
    plan: { label: `Plan for ${goal.question}${reach ? ` (${reach})` : ''}`, needsConfirmation: true },
    groundwork: { label: 'New properties' },
  };
  return edit.documentChanges ? { ...edit, changeAnnotations } : edit;
}

function markdownOf(plan: Plan, rollout: Rollout, writing: PlanEdits | undefined): string {
  return paragraphs(
    `## ${escaped(`${plan.topology.name ?? 'Plan'}: ${plan.goal.question}`)}`,
    `**${escaped(outcomeText(plan))}**`,
    table(
      COMPONENT_HEADER,
      componentRows(plan).map((row) => row.map(escaped)),
    ),
    escaped(settingsText(plan)),
    bullets(plan.notes.map(escaped)),
    !writing
      ? UNWRITABLE
      : writing.edits.length === 0
        ? 'The files already say this.'
        : 'To edit the files, tick them in the Refactor Preview and choose Apply.',
    writing?.how && escaped(`What others share is written ${writing.how}.`),
    writing?.reach && `**${escaped(`That ${writing.reach}.`)}**`,
    escaped(rolloutText(rollout) ?? ''),
    // An indented block has no fence for an id to close.
    rollout.rebalance && `    ${rebalanceCommand(rollout.rebalance).replace(/\s+/g, ' ')}`,
  );
}
