import * as vscode from 'vscode';
import { CANDIDATES, MEANT, type Candidates, type Meant } from '../../server/src/lsp/current-protocol';
import { inert } from '../../server/src/lsp/protocol';
import { showSource } from './columns';
import { given } from './prompts';
import type { Server } from './server';
import { afterRenames, nameOf, sourceOf } from './uris';

const RECENT_KEY = 'recentTopologies';
const MAX_RECENT = 10;
/** An edit seldom changes which topology is meant, so that is asked in a pause. */
const PAUSE_MS = 300;

/** The one topology that commands, panels and the status bar are about. It goes by the URI of its main file. */
export class CurrentTopology {
  private recent: readonly string[];
  private meant: Meant = { isOurs: false };
  private drawn: readonly string[] = [];
  private looks = 0;
  private timer: NodeJS.Timeout | undefined;

  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the topology, the file in front or what is on show may have changed. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    this.recent = context.workspaceState.get(RECENT_KEY, []);
    server.onStart(() => this.lookSoon(0));
    context.subscriptions.push(
      this.changed,
      vscode.window.onDidChangeActiveTextEditor(() => this.lookSoon(0)),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => opened.length + closed.length > 0 && this.lookSoon(0)),
      // To find that many topologies read a file is costly, and is not repeated while the file is edited.
      server.onChecked(() => (this.meant.topology !== undefined || !this.meant.isOurs) && this.lookSoon(PAUSE_MS)),
      vscode.workspace.onDidRenameFiles((renames) => {
        this.remember(this.recent.map((uri) => afterRenames(uri, renames)));
        this.lookSoon(PAUSE_MS);
      }),
    );
  }

  get uri(): string | undefined {
    return this.meant.topology;
  }

  /** The topology for the status bar, which makes way in an empty window and for a file that is none of ours. */
  get shownUri(): string | undefined {
    const isWanted =
      fileInFront() === undefined ? vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0) : this.meant.isOurs;
    return isWanted ? this.uri : undefined;
  }

  /** The file in front, if it is one of ours. */
  get ownFile(): string | undefined {
    return this.meant.isOurs ? fileInFront() : undefined;
  }

  /** The files on show, and the topologies that are seen without their files. Their clusters are polled. */
  get onShow(): string[] {
    const files = vscode.window.visibleTextEditors.map(({ document }) => sourceOf(document.uri));
    return [...files, ...this.drawn, this.shownUri].filter((uri) => uri !== undefined);
  }

  /** A project's topologies often share one file name, such as remote.yaml. */
  nameOf(topology: string): string {
    return nameOf(topology, this.recent);
  }

  setDrawn(topologies: readonly string[]): void {
    if (topologies.join() === this.drawn.join()) return;
    this.drawn = topologies;
    this.changed.fire();
  }

  /** For a panel that has come to the front with a topology of its own. */
  adopt(topology: string): void {
    this.looks++;
    this.settle({ ...this.meant, topology });
  }

  /** Asks the server anew, as a command must not act on what was in front a moment ago. */
  async look(uri = fileInFront()): Promise<Meant> {
    const look = ++this.looks;
    const meant = await this.server.call<Meant>(MEANT, { uri, recent: this.recent });
    if (look === this.looks) this.settle(meant);
    return meant;
  }

  /** The topology for a command. Where several may be meant, the user is asked. */
  async require(uri = fileInFront()): Promise<string> {
    const { topology: known, isOurs } = await this.look(uri);
    if (known !== undefined) return known;
    const { topologies, readFile } = await this.server.call<Candidates>(CANDIDATES, { uri });
    const [first] = topologies;
    if (first === undefined) throw new Error('No Storm topology was found here. Open one, or run Storm: New Topology.');
    const topology = topologies.length === 1 && !isOurs ? first : await pickAmong(topologies);
    if (!readFile) await showSource(topology);
    this.adopt(topology);
    return topology;
  }

  private lookSoon(delay: number): void {
    clearTimeout(this.timer);
    if (this.server.isRunning) this.timer = setTimeout(() => void this.look().catch(() => undefined), delay);
  }

  private settle(meant: Meant): void {
    const { topology } = meant;
    this.meant = meant;
    if (topology !== undefined && topology !== this.recent[0]) this.remember([topology, ...this.recent]);
    this.changed.fire();
  }

  private remember(topologies: readonly string[]): void {
    this.recent = [...new Set(topologies)].slice(0, MAX_RECENT);
    void this.context.workspaceState.update(RECENT_KEY, this.recent);
  }
}

function fileInFront(): string | undefined {
  const uri = vscode.window.activeTextEditor?.document.uri;
  return uri && sourceOf(uri);
}

async function pickAmong(topologies: readonly string[]): Promise<string> {
  const items = topologies.map((uri) => ({
    uri,
    label: inert(nameOf(uri)),
    description: inert(vscode.workspace.asRelativePath(vscode.Uri.parse(uri)).replace(/\/?[^/]*$/, '')),
  }));
  return given(
    await vscode.window.showQuickPick(items, { placeHolder: 'Which topology?', matchOnDescription: true, ignoreFocusOut: true }),
  ).uri;
}
