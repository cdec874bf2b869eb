import * as vscode from 'vscode';
import { inert, FILE_STATUS, SET_PROFILE, type FileStatus } from '../../server/src/lsp/protocol';
import { showSource } from './columns';
import type { CurrentTopology } from './current-topology';
import { registerCommand } from './file-command';
import { PROFILE_KEY, type Server } from './server';
import { keptCurrent, type Face } from './status-item';

const NEW_SETTINGS = `# Facts for storm-flux. Every key is optional; hover over one to see what it does.
# stormVersion: 2.8.4
# machines: 3
# cores: 8
# profiles:
#   prod:
#     filter: prod.properties
`;

/** The status bar item that shows the current topology and its profile, and the commands behind it. */
export function registerProfiles(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  const item = vscode.window.createStatusBarItem('stormFlux.profile', vscode.StatusBarAlignment.Right, 100);
  item.name = 'Storm profile';
  item.command = 'stormFlux.selectProfile';

  const statusOf = async (uri: string | undefined): Promise<FileStatus | null> =>
    uri === undefined ? null : server.request(FILE_STATUS, uri);
  const describe = async (uri: string): Promise<Face | undefined> => {
    const status = await statusOf(uri);
    if (!status) return undefined;
    const { stormVersion, profile, filterName, isFilterGuessed } = status;
    const guess = isFilterGuessed ? `${filterName} (guessed)` : undefined;
    const topology = current.uri && current.nameOf(current.uri);
    const text = `$(zap) ${inert([`Storm${stormVersion ? ` ${stormVersion}` : ''}`, profile, topology, guess].filter(Boolean).join(' · '))}`;
    const tooltip = [
      `Topology: ${current.uri ? vscode.workspace.asRelativePath(vscode.Uri.parse(current.uri)) : 'a command will ask which'}`,
      `Profile: ${profile ?? 'none'}`,
      `Storm version: ${stormVersion ?? 'not known'}`,
      `Properties: ${filterName ?? 'none'}${isFilterGuessed ? ', which is a guess. Name a filter in the settings to overrule it.' : ''}`,
    ].join('\n');
    return { text, tooltip };
  };
  /** Profiles belong to the settings, so a topology is asked for only where none lie in the first folder. */
  const projectStatus = async (): Promise<FileStatus | null> =>
    (await statusOf((await current.look()).topology ?? current.ownFile)) ?? (await statusOf(rootSettings()?.toString()));
  const selectProfile = async (name: unknown): Promise<void> => {
    const profile =
      typeof name === 'string' ? name : await pickProfile((await projectStatus()) ?? (await statusOf(await current.require())));
    if (profile === undefined) return;
    await context.workspaceState.update(PROFILE_KEY, profile);
    await server.notify(SET_PROFILE, profile);
  };

  context.subscriptions.push(
    keptCurrent(item, server, current, describe, () => current.shownUri ?? current.ownFile),
    current.onDidChange(() => vscode.commands.executeCommand('setContext', 'stormFlux.active', current.ownFile !== undefined)),
    registerCommand('selectProfile', selectProfile),
    registerCommand('openSettings', async () => openSettings(await projectStatus())),
  );
}

function rootSettings(): vscode.Uri | undefined {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder && vscode.Uri.joinPath(folder, '.storm-flux.yaml');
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
  const uri = status ? vscode.Uri.parse(status.settingsUri) : rootSettings();
  if (!uri) return void vscode.window.showInformationMessage('Open a folder or a topology first.');
  const creation = new vscode.WorkspaceEdit();
  creation.createFile(uri, { ignoreIfExists: true, contents: Buffer.from(NEW_SETTINGS) });
  await vscode.workspace.applyEdit(creation);
  await showSource(uri.toString());
}
