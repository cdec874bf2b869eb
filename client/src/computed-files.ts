import * as vscode from 'vscode';

/** Read-only files whose text is worked out. VS Code reopens these after a reload, as it does not a content provider's. */
export function registerComputedFiles(
  scheme: string,
  textOf: (uri: vscode.Uri) => Promise<string>,
  onOutdated: vscode.Event<void>,
): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  let mtime = Date.now();
  const refuse = (): never => {
    throw vscode.FileSystemError.NoPermissions();
  };
  const files: vscode.FileSystemProvider = {
    onDidChangeFile: changed.event,
    watch: () => vscode.Disposable.from(),
    stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime, size: 0 }),
    readFile: async (uri) => Buffer.from(await textOf(uri)),
    readDirectory: () => [],
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  const refresh = (): void => {
    mtime++;
    const open = vscode.workspace.textDocuments.filter(({ uri }) => uri.scheme === scheme);
    if (open.length > 0) changed.fire(open.map(({ uri }) => ({ type: vscode.FileChangeType.Changed, uri })));
  };
  return vscode.Disposable.from(
    changed,
    onOutdated(refresh),
    vscode.workspace.registerFileSystemProvider(scheme, files, { isCaseSensitive: true, isReadonly: true }),
  );
}
