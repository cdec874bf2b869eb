import { join } from 'node:path';
import type {
  ClientCapabilities,
  Connection,
  InitializeParams,
  Location,
  Range,
  TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { Disk } from '../host/disk';
import { Workspace, type WorkspaceOptions } from '../host/workspace';
import { isSole, type Analysis, type SoleAnalysis } from '../sources/analysis';
import { isInJar } from '../model/classes';
import { analysesOf, standsAlone } from '../project/analyses';
import type { SourceFile, Span } from '../syntax/source';
import { JAR_SCHEME } from './java-protocol';
import { OpenFiles } from './open-files';
import type { InitializationOptions, Reply } from './protocol';

interface Remembered {
  readonly analyses: readonly Analysis[];
  /** Every file that went into them. */
  readonly inputs: ReadonlyMap<string, SourceFile | undefined>;
}

interface Cursor {
  readonly path: string;
  readonly offset: number;
  readonly analyses: readonly Analysis[];
}

/** In an editor that reports no file events, the project is searched again after this long. */
const RELIST_MS = 2000;

/** The server's state: the open buffers, and their analyses for as long as those hold. */
export class Session {
  readonly disk = new Disk();
  capabilities: ClientCapabilities = {};
  options: InitializationOptions = {};
  folders: string[] = [];
  observe: WorkspaceOptions['observe'];

  readonly open: OpenFiles;
  /** Editors differ in how they encode a URI, and expect their own spelling back. */
  private readonly uris = new Map<string, string>();
  private readonly remembered = new Map<string, Remembered>();
  private listedAt = Date.now();
  private readonly listeners: (() => void)[] = [];

  constructor(readonly connection: Connection) {
    const onChange = (path: string, isOpenedOrClosed: boolean): void => {
      this.uris.set(path, this.open.documentOf(path)?.uri ?? this.uriOf(path));
      // It may come to include a file that is judged by its includers.
      for (const [other, { analyses }] of isOpenedOrClosed ? this.remembered : [])
        if (other === path || !standsAlone(other, analyses)) this.remembered.delete(other);
      this.announce();
    };
    this.open = new OpenFiles(this.disk, connection, (uri) => this.pathOf(uri), onChange);
  }

  initialize({ capabilities, workspaceFolders, rootUri, initializationOptions }: InitializeParams): void {
    this.capabilities = capabilities;
    this.options = (initializationOptions ?? {}) as InitializationOptions;
    this.folders = (workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])).map((uri) => URI.parse(uri).fsPath);
  }

  get openPaths(): string[] {
    return [...this.open.buffers.keys()];
  }

  workspace(onRead?: WorkspaceOptions['onRead']): Workspace {
    return new Workspace({
      disk: this.disk,
      folders: this.folders,
      scope: this.folders,
      buffers: this.open.buffers,
      profile: this.options.profile,
      observe: this.observe,
      onRead,
    });
  }

  /** The project for an edit, which must reach every file that is on the disk now. */
  freshWorkspace(): Workspace {
    const isWatched = this.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration;
    if (!isWatched && Date.now() - this.listedAt > RELIST_MS) {
      this.disk.forgetListings();
      this.listedAt = Date.now();
    }
    this.followDisk(false);
    return this.workspace();
  }

  /** Takes up changes to the disk that affect an open file. `isKnown` says that the editor has reported some. */
  followDisk(isKnown: boolean): void {
    this.disk.refresh();
    const hasComeOrGone = this.open.followDisk();
    const current = this.workspace();
    const stale = [...this.remembered.values()].flatMap(({ inputs }) =>
      [...inputs].filter(([path, file]) => !this.open.buffers.has(path) && current.read(path) !== file),
    );
    for (const [path] of stale) this.disk.changed(path);
    if (stale.some(([path, file]) => !file || !current.read(path))) this.disk.forgetListings();
    if (isKnown || stale.length > 0 || hasComeOrGone) this.forgetAnalyses();
  }

  analysesOf(path: string): readonly Analysis[] {
    const known = this.remembered.get(path);
    const current = this.workspace();
    if (known && [...known.inputs].every(([input, file]) => current.read(input) === file)) return known.analyses;
    const inputs = new Map<string, SourceFile | undefined>();
    const recording = this.workspace((input, file) => inputs.set(input, file));
    const analyses = analysesOf(path, recording);
    if (this.open.buffers.has(path)) this.remembered.set(path, { analyses, inputs });
    return analyses;
  }

  /** The analysis of the one topology that a file belongs to, for commands. */
  topologyAt(uri: string): SoleAnalysis {
    const analysis = this.analysesOf(this.pathOf(uri)).find(isSole);
    if (!analysis) throw new Error('Open a Storm topology first.');
    return analysis;
  }

  /** Serves a request of our own client, which shows the message of any error to the user. */
  serve<P, R>(method: string, handler: (params: P) => R | Promise<R>): void {
    this.connection.onRequest(method, async (params: P): Promise<Reply<R>> => {
      try {
        return { result: await handler(params) };
      } catch (error) {
        return { failure: (error as Error).message };
      }
    });
  }

  cursorAt({ textDocument, position }: TextDocumentPositionParams): Cursor {
    const path = this.pathOf(textDocument.uri);
    return { path, offset: this.workspace().read(path)?.offsetAt(position) ?? 0, analyses: this.analysesOf(path) };
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** For changes that are not to a file that was read: a new file, the profile, the folders. */
  forgetAnalyses(): void {
    this.remembered.clear();
    this.refreshHints();
    this.announce();
  }

  refreshHints(): void {
    if (this.capabilities.workspace?.inlayHint?.refreshSupport)
      this.connection.sendRequest('workspace/inlayHint/refresh').catch(() => undefined);
  }

  /** For work outside a request, where an exception would end the server. */
  guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.connection.console.error(error instanceof Error ? String(error.stack) : String(error));
      return undefined;
    }
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  /** An untitled buffer is taken to be in the first folder, so that the project's settings apply to it. */
  pathOf(uri: string): string {
    const parsed = URI.parse(uri);
    return parsed.scheme === 'file' || parsed.scheme === JAR_SCHEME
      ? parsed.fsPath
      : join(this.folders[0] ?? process.cwd(), `${parsed.scheme} ${parsed.path.replace(/[\\/]/g, ' ')}`);
  }

  uriOf(path: string): string {
    const scheme = isInJar(path) ? JAR_SCHEME : 'file';
    return this.uris.get(path) ?? URI.file(path).with({ scheme }).toString();
  }

  versionOf(path: string): number | null {
    return this.open.documentOf(path)?.version ?? null;
  }

  locationOf(span: Span): Location {
    return { uri: this.uriOf(span.file.path), range: rangeOfSpan(span) };
  }
}

export function rangeOfSpan({ file, start, end }: Span): Range {
  return { start: file.positionAt(start), end: file.positionAt(end) };
}
