import * as vscode from 'vscode';
import { inert, FILE_STATUS, SET_PROFILE, type FileStatus } from '../../server/src/lsp/protocol';
import { PROFILE_KEY, type Server } from './server';

const NEW_SETTINGS = `# Facts for storm-flux. Every key is optional; hover over one to see what it does.
# stormVersion: 2.8.4
# machines: 3
# cores: 8
# profiles:
#   prod:
#     filter: prod.properties
`;

/** The status bar item that shows the active profile, and the commands behind it. */
export function registerProfiles(context: vscode.ExtensionContext, server: Server): void {
  const item = vscode.window.createStatusBarItem('stormFlux.profile', vscode.StatusBarAlignment.Right, 100);
  item.name = 'Storm profile';
  item.command = 'stormFlux.selectProfile';

  const statusOfActiveFile = async (): Promise<FileStatus | null> => {
    const uri = server.activeUri;
    return uri === undefined ? null : server.request(FILE_STATUS, uri);
  };
  const update = async (): Promise<void> => {
    const status = await statusOfActiveFile();
    await vscode.commands.executeCommand('setContext', 'stormFlux.active', status !== null);
    if (!status) return item.hide();
    const { stormVersion, profile, filterName } = status;
    item.text = `$(zap) ${inert(`Storm${stormVersion ? ` ${stormVersion}` : ''}${profile ? ` · ${profile}` : ''}`)}`;
    item.tooltip = [
      `Profile: ${profile ?? 'none'}`,
      `Storm version: ${stormVersion ?? 'not known'}`,
      `Properties: ${filterName ?? 'none'}`,
    ].join('\n');
    item.show();
  };
  const selectProfile = async (name?: string): Promise<void> => {
    const status = await statusOfActiveFile();
    const profile = name ?? (await pickProfile(status));
    if (profile === undefined) return;
    await context.workspaceState.update(PROFILE_KEY, profile);
    await (await server.start()).sendNotification(SET_PROFILE, profile);
  };

  context.subscriptions.push(
    item,
    server.onChecked(update),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.commands.registerCommand('stormFlux.selectProfile', selectProfile),
    vscode.commands.registerCommand('stormFlux.openSettings', async () => openSettings(await statusOfActiveFile())),
  );
}

async function pickProfile(status: FileStatus | null): Promise<string | undefined> {
  const profiles = (status?.profiles ?? []).map((profile) => ({
    profile,
    label: inert(profile),
    description: profile === status?.profile ? 'active' : '',
  }));
  const edit = { profile: undefined, label: '$(gear) Open the project settings', description: '.storm-flux.yaml' };
  const picked = await vscode.window.showQuickPick([...profiles, edit], {
    placeHolder: profiles.length > 0 ? 'Choose a profile' : 'The project has no profiles yet',
  });
  if (picked === edit) await openSettings(status);
  return picked?.profile;
}

async function openSettings(status: FileStatus | null): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const uri = status ? vscode.Uri.parse(status.settingsUri) : folder && vscode.Uri.joinPath(folder, '.storm-flux.yaml');
  if (!uri) return void vscode.window.showInformationMessage('Open a folder or a topology first.');
  const creation = new vscode.WorkspaceEdit();
  creation.createFile(uri, { ignoreIfExists: true, contents: Buffer.from(NEW_SETTINGS) });
  await vscode.workspace.applyEdit(creation);
  await vscode.window.showTextDocument(uri);
}
