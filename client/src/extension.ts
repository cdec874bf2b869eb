import * as vscode from 'vscode';
import { mayBeOurs } from '../../server/src/lsp/startup-protocol';
import { registerCluster } from './cluster';
import { CurrentTopology } from './current-topology';
import { shareFluxFiles } from './flux-language';
import { registerCompletion } from './completion';
import { registerGraphs } from './graphs';
import { registerJava } from './java';
import { registerNewTopology } from './new-topology';
import { registerPlan } from './plan';
import { registerResolved } from './resolved';
import { registerProfiles } from './profiles';
import { registerQuestions } from './questions';
import { registerRulePage } from './rule-page';
import { Server } from './server';

/** A file turns into a topology while it is still short, and long ones are not worth a scan for each keystroke. */
const MAX_LINES_WHILE_TYPING = 500;

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const started = (server = new Server(context));
  const current = new CurrentTopology(context, started);
  registerProfiles(context, started, current);
  registerQuestions(context, started);
  registerCluster(context, started, current);
  registerPlan(context, started, current);
  registerResolved(context, started, current);
  registerGraphs(context, started, current);
  registerJava(context, started, current);
  registerNewTopology(context, started);
  registerCompletion(context, started);
  registerRulePage(context);
  shareFluxFiles(context);

  const consider = (document: vscode.TextDocument): void => {
    if (started.isRunning || !started.handles(document) || !mayBeOurs(document.uri.path, document.getText())) return;
    void started.start();
  };
  vscode.workspace.textDocuments.forEach(consider);
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidChangeTextDocument(
      ({ document }) => document.lineCount <= MAX_LINES_WHILE_TYPING && consider(document),
    ),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
