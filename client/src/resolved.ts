import * as vscode from 'vscode';
import { RESOLVE, type EffectiveView, type Place } from '../../server/src/lsp/view-protocol';
import { columnForView, showSource } from './columns';
import { registerComputedFiles } from './computed-files';
import type { CurrentTopology } from './current-topology';
import { registerFileCommand } from './file-command';
import type { Server } from './server';
import { afterRenames, nameOf, RESOLVED_SCHEME } from './uris';

/** A link to the file itself would open it over the view. */
const SHOW_ORIGIN = 'stormFlux.showOrigin';

/** A read-only document with the merged topology, which follows edits and the profile, and leads to each value's source. */
export function registerResolved(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  /** By the URI of the topology. */
  const views = new Map<string, EffectiveView>();
  const selector = { scheme: RESOLVED_SCHEME };

  const textOf = async ({ query }: vscode.Uri): Promise<string> => {
    const view = await server
      .call<EffectiveView>(RESOLVE, query)
      .catch((error: Error) => ({ text: `# ${nameOf(query)} cannot be shown.\n# ${error.message}\n`, links: [], origins: [] }));
    views.set(query, view);
    return view.text;
  };
  const provideDocumentLinks = ({ uri }: vscode.TextDocument): vscode.DocumentLink[] | undefined =>
    views.get(uri.query)?.links.map(({ line, start, end, target }) => ({
      range: new vscode.Range(line, start, line, end),
      target: vscode.Uri.from({ scheme: 'command', path: SHOW_ORIGIN, query: encodeURIComponent(JSON.stringify([target])) }),
      tooltip: 'Go to the source',
    }));
  const provideDefinition = ({ uri }: vscode.TextDocument, position: vscode.Position): vscode.Location | undefined => {
    const target = views.get(uri.query)?.origins.find(({ line }) => line === position.line)?.target;
    const { line = 0, character = 0 } = target?.range.start ?? {};
    return target && new vscode.Location(vscode.Uri.parse(target.uri), new vscode.Position(line, character));
  };

  context.subscriptions.push(
    registerComputedFiles(RESOLVED_SCHEME, textOf, server.onChecked),
    vscode.languages.registerDocumentLinkProvider(selector, { provideDocumentLinks }),
    vscode.languages.registerDefinitionProvider(selector, { provideDefinition }),
    vscode.commands.registerCommand(SHOW_ORIGIN, ({ uri, range }: Place) => showSource(uri, range.start)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === RESOLVED_SCHEME && views.delete(uri.query)),
    vscode.workspace.onDidRenameFiles(followRenames),
    registerFileCommand(current, 'showResolved', async (uri) => {
      await server.call(RESOLVE, uri);
      await vscode.window.showTextDocument(viewOf(uri), { viewColumn: columnForView(), preview: false });
    }),
  );
}

function viewOf(topology: string): vscode.Uri {
  const path = `${vscode.Uri.parse(topology).path.replace(/\.\w+$/, '')}.effective.flux`;
  return vscode.Uri.from({ scheme: RESOLVED_SCHEME, path, query: topology });
}

/** A document's URI is fixed, so the view of a renamed topology is replaced, or only closed if it is behind others. */
async function followRenames(renames: vscode.FileRenameEvent): Promise<void> {
  const outdated = (): { tab: vscode.Tab; topology: string }[] =>
    vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .flatMap((tab) => {
        if (!(tab.input instanceof vscode.TabInputText) || tab.input.uri.scheme !== RESOLVED_SCHEME) return [];
        const topology = afterRenames(tab.input.uri.query, renames);
        return topology === tab.input.uri.query ? [] : { tab, topology };
      });
  for (const { tab, topology } of outdated().filter(({ tab }) => tab.isActive))
    await vscode.window.showTextDocument(viewOf(topology), {
      viewColumn: tab.group.viewColumn,
      preview: false,
      preserveFocus: true,
    });
  // A tab that was listed before an editor opened may no longer be valid.
  await vscode.window.tabGroups.close(
    outdated().map(({ tab }) => tab),
    true,
  );
}
