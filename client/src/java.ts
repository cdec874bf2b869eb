import * as vscode from 'vscode';
import { inert } from '../../server/src/lsp/protocol';
import { CLASS_STATUS, JAR_SCHEME, JAR_TEXT, type ClassStatus } from '../../server/src/lsp/java-protocol';
import type { CurrentTopology } from './current-topology';
import type { Server } from './server';
import { keptCurrent, type Face } from './status-item';

const MAX_LISTED = 12;

/** The status bar item that says which classes are not checked, and the read-only view of files inside jars. */
export function registerJava(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  const item = vscode.window.createStatusBarItem('stormFlux.classes', vscode.StatusBarAlignment.Right, 98);
  item.name = 'Storm classes';
  item.command = 'stormFlux.openSettings';

  const describe = async (uri: string): Promise<Face | undefined> => {
    const status = await server.request<ClassStatus | null>(CLASS_STATUS, uri);
    if (status && !status.isReady) return { text: '$(sync~spin) Reading jars', tooltip: undefined };
    if (!status || status.unchecked.length === 0) return undefined;
    const { length } = status.unchecked;
    return { text: `$(info) ${length} ${length === 1 ? 'class' : 'classes'} not checked`, tooltip: tooltipOf(status) };
  };
  const provideTextDocumentContent = async (uri: vscode.Uri): Promise<string> =>
    (await server.request<string | null>(JAR_TEXT, uri.toString())) ?? '# Open the topology that includes this file.\n';

  context.subscriptions.push(
    keptCurrent(item, server, current, describe),
    vscode.workspace.registerTextDocumentContentProvider(JAR_SCHEME, { provideTextDocumentContent }),
  );
}

function tooltipOf({ unchecked, entries }: ClassStatus): string {
  return [
    ...unchecked.slice(0, MAX_LISTED).map(({ name, reason }) => inert(`${name}: ${reason}`)),
    ...(unchecked.length > MAX_LISTED ? [`and ${unchecked.length - MAX_LISTED} more`] : []),
    '',
    `Class folders and jars found: ${entries}. Build the project, or click to set classpath in the project settings.`,
  ].join('\n');
}
