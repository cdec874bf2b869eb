import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { DRAW, type Drawn } from '../../server/src/lsp/view-protocol';
import type { FromPage, GraphState, ToPage } from '../webview/messages';
import { showSource } from './columns';
import type { CurrentTopology } from './current-topology';
import type { Server } from './server';

const REDRAW_DELAY_MS = 150;

/** One panel, which keeps its page drawn as its state and the files change. */
export class GraphPanel {
  private drawn: (Drawn & { readonly subject: string }) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isOpen = true;

  constructor(
    readonly panel: vscode.WebviewPanel,
    public state: GraphState,
    extensionUri: vscode.Uri,
    private readonly server: Server,
    private readonly current: CurrentTopology,
    private readonly toggleLock: () => void,
  ) {
    const localResourceRoots = ['dist', 'media'].map((folder) => vscode.Uri.joinPath(extensionUri, folder));
    panel.webview.options = { enableScripts: true, localResourceRoots };
    panel.webview.html = pageOf(panel.webview, extensionUri);
    panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    panel.onDidChangeViewState(() => this.redrawSoon(0));
    panel.onDidDispose(() => (this.isOpen = false));
    this.retitle();
  }

  change(part: Partial<GraphState>): void {
    const state = { ...this.state, ...part };
    // Another topology of the same name may have come up.
    if (isDeepStrictEqual(state, this.state)) return this.retitle();
    this.state = state;
    this.showState();
  }

  redrawSoon(delay = REDRAW_DELAY_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.redraw(), delay);
  }

  private showState(): void {
    this.retitle();
    this.post({ state: this.state });
    this.redrawSoon(0);
  }

  /** While the file is not a topology, as in the middle of an edit, its last drawing stays under a note. */
  private async redraw(): Promise<void> {
    if (!this.isOpen || !this.panel.visible) return;
    const { state } = this;
    const { uri, view } = state;
    const subject = `${view} ${uri}`;
    const drawn = await this.server.call<Drawn>(DRAW, { uri, view }).catch(() => undefined);
    if (state !== this.state || !this.isOpen) return;
    this.drawn = drawn ? { ...drawn, subject } : this.drawn?.subject === subject ? this.drawn : undefined;
    this.post({
      picture: this.drawn && { svg: this.drawn.svg, style: this.drawn.style, subject },
      note: drawn ? '' : `${this.current.nameOf(uri)} is gone, or is not a topology now.`,
    });
  }

  private retitle(): void {
    const { uri, isLocked } = this.state;
    this.panel.title = `${isLocked ? '[Graph]' : 'Graph:'} ${this.current.nameOf(uri)}`;
  }

  private post(message: ToPage): void {
    void this.panel.webview.postMessage(message);
  }

  private async receive(message: FromPage): Promise<void> {
    switch (message.kind) {
      case 'ready':
        return this.showState();
      case 'toggleLock':
        return this.toggleLock();
      case 'choose':
        return this.change({ view: message.view });
      case 'open': {
        const target = this.drawn?.targets[message.target];
        if (target) await showSource(target.uri, target.range.start);
      }
    }
  }
}

function pageOf(webview: vscode.Webview, extensionUri: vscode.Uri): string {
  const nonce = randomUUID();
  const address = (path: string): string => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, path)).toString();
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<link rel="stylesheet" nonce="${nonce}" href="${address('media/graph.css')}">
<style id="theme" nonce="${nonce}"></style>
</head>
<body>
<nav aria-label="Graph controls">
<button data-view="flow">Streams</button><button data-view="placement">Workers</button>
<span></span>
<button id="lock" title="Keep this topology when another comes to the front">Lock</button>
<button data-zoom="out" aria-label="Zoom out" title="Zoom out (-)">−</button><button data-zoom="in" aria-label="Zoom in" title="Zoom in (+)">+</button><button data-zoom="fit" title="Show all (0)">Fit</button>
</nav>
<p role="status"></p>
<main tabindex="0" aria-label="Topology graph. Tab or the arrow keys move between components, Enter opens one, Shift and an arrow pans, and plus and minus zoom."></main>
<script nonce="${nonce}" src="${address('dist/graph.js')}"></script>
</body>
</html>`;
}
