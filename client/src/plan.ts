import * as vscode from 'vscode';
import { inert } from '../../server/src/lsp/protocol';
import type { WorkspaceEdit } from 'vscode-languageclient/node';
import { PLAN, PLAN_CHOICES, type PlanChoices, type PlanParams, type PlanReply } from '../../server/src/lsp/plan-protocol';
import { showSource } from './columns';
import type { CurrentTopology } from './current-topology';
import { registerFileCommand } from './file-command';
import { ask, choose, given } from './prompts';
import { askNumber } from './questions';
import type { Server } from './server';

type Goal = Omit<PlanParams, 'uri'>;

const REPORT = vscode.Uri.from({ scheme: 'storm-flux-plan', path: '/Plan.md' });
const COPY = 'Copy the rebalance command';

/** Asks what to size for, shows the plan beside the file, and offers its edits in the refactor preview. */
export function registerPlan(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  let report = '';
  const plan = async (uri: string): Promise<void> => {
    const choices = await server.call<PlanChoices>(PLAN_CHOICES, uri);
    const goal = await askGoal(choices);
    const latencies = await askLatencies(choices.unmeasured);
    const { markdown, summary, edit, rebalance } = await server.call<PlanReply>(PLAN, { uri, ...goal, latencies });
    report = markdown;
    await showSource(uri);
    // The Markdown preview may show what it last rendered under a URI, so each plan has its own.
    await vscode.commands.executeCommand('markdown.showPreviewToSide', REPORT.with({ query: String(Date.now()) }));
    // The preview's diff opens in the active group, where it would cover the plan.
    await showSource(uri);
    const { protocol2CodeConverter } = await server.start();
    const isApplied = !edit || (await preview(await protocol2CodeConverter.asWorkspaceEdit(edit as WorkspaceEdit), context));
    if (isApplied && rebalance && (await vscode.window.showInformationMessage(inert(summary), COPY)))
      await vscode.env.clipboard.writeText(rebalance);
  };
  context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(REPORT.scheme, {
      provideTextDocumentContent: () => report,
    }),
    registerFileCommand(current, 'plan', plan),
  );
}

/**
 * VS Code previews only where an edit needs confirmation, and then shows that edit unticked.
 * To create a file that exists does nothing and is not listed, so it opens the preview with the rest ticked.
 */
function preview(edit: vscode.WorkspaceEdit, { extensionUri }: vscode.ExtensionContext): Thenable<boolean> {
  edit.createFile(
    vscode.Uri.joinPath(extensionUri, 'package.json'),
    { ignoreIfExists: true },
    { label: 'Plan', needsConfirmation: true },
  );
  return vscode.workspace.applyEdit(edit, { isRefactoring: true });
}

async function number(prompt: string, fractional = true): Promise<number> {
  return given((await askNumber({ prompt, fractional })) ?? undefined);
}

async function askGoal({ today, lag, cores, boltExecutors }: PlanChoices): Promise<Goal> {
  const shown = (value = 0): string => Math.round(value).toLocaleString('en');
  const goals: [isOffered: unknown, label: string, goal: () => Goal | Promise<Goal>][] = [
    [today, `Today's traffic, ${shown(today)} tuples a second`, () => ({})],
    [
      lag,
      `Today's traffic, and drain the lag of ${shown(lag)}...`,
      async () => ({ drainMinutes: await number('Minutes in which to drain the lag') }),
    ],
    [true, 'A number of tuples a second...', async () => ({ target: await number('Tuples a second, over all spouts') })],
    [
      true,
      'The most from a number of executors...',
      async () => ({ executors: await number(`Executors for all bolts together; now ${boltExecutors}`, false) }),
    ],
    [cores, `The most from ${shown(cores)} cores`, () => ({ most: true })],
  ];
  const offered = goals.filter(([isOffered]) => isOffered).map(([, label, goal]) => [label, goal] as const);
  return (await choose('What should the topology be sized for?', offered))();
}

async function askLatencies(bolts: readonly string[]): Promise<Record<string, number> | undefined> {
  const validateInput = (text: string): string | undefined =>
    text.trim() === '' || (Number(text) > 0 && Number(text) < 1e9) ? undefined : 'Enter a number above 0, or nothing.';
  const answers: [string, number][] = [];
  for (const id of bolts) {
    const prompt = `Execute latency of ${id}, in milliseconds; empty leaves it as it is. Declare latencies in .storm-flux.yaml to skip this`;
    const answer = Number(await ask(prompt, { validateInput }));
    if (answer > 0) answers.push([id, answer]);
  }
  return answers.length > 0 ? Object.fromEntries(answers) : undefined;
}
