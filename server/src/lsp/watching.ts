import { DidChangeWatchedFilesNotification, FileChangeType, type FileEvent } from 'vscode-languageserver/node';
import type { Session } from './session';
import { followRenames } from './settings-edits';

/** An editor reports nothing outside its folders, and some report nothing at all. */
const POLL_MS = 2000;

/** Keeps the analyses true to the disk and to the editor's folders. */
export function watchWorkspace(session: Session): void {
  const { connection, disk } = session;
  const { workspace } = session.capabilities;
  setInterval(() => session.guarded(() => session.followDisk(false)), POLL_MS).unref();
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const matters = ({ uri, type }: FileEvent): boolean =>
      disk.isOfInterest(session.pathOf(uri), type !== FileChangeType.Changed);
    const relevant = changes.filter(matters);
    for (const { uri } of relevant) disk.changed(session.pathOf(uri));
    if (relevant.some(({ type }) => type !== FileChangeType.Changed)) disk.forgetListings();
    if (relevant.length > 0) session.followDisk(true);
  });
  // A folder that comes or goes is one event under its own name, and a filter or an include may have any name.
  if (workspace?.didChangeWatchedFiles?.dynamicRegistration)
    void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] });
  connection.workspace.onDidRenameFiles((params) => void followRenames(params, session));
  if (!workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    const gone = removed.map(({ uri }) => session.pathOf(uri));
    session.folders = [
      ...session.folders.filter((folder) => !gone.includes(folder)),
      ...added.map(({ uri }) => session.pathOf(uri)),
    ];
    session.forgetAnalyses();
  });
}
