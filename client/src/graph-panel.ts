import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { DRAW, type DrawParams, type Drawn } from '../../server/src/lsp/view-protocol';
import { registerFileCommand } from './file-command';
import type { Server } from './server';

/** What the webview sends. It names a place by number, so it cannot ask for any other file to be opened. */
type Message = { readonly view: DrawParams['view'] } | { readonly target: number };

const REDRAW_DELAY_MS = 150;

export function registerGraph(context: vscode.ExtensionContext, server: Server): void {
  let panel: GraphPanel | undefined;
  context.subscriptions.push(
    registerFileCommand('showGraph', async (uri) => {
      await server.call(DRAW, { uri, view: 'placement' });
      panel ??= new GraphPanel(context.extensionUri, server, () => (panel = undefined));
      panel.show(uri);
    }),
    server.onChecked(() => panel?.redrawSoon()),
  );
}

class GraphPanel {
  private readonly panel: vscode.WebviewPanel;
  private params: DrawParams = { uri: '', view: 'flow' };
  private drawn: Drawn | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isOpen = true;

  constructor(
    extensionUri: vscode.Uri,
    private readonly server: Server,
    onClose: () => void,
  ) {
    const localResourceRoots = ['dist', 'media'].map((folder) => vscode.Uri.joinPath(extensionUri, folder));
    this.panel = vscode.window.createWebviewPanel(
      'stormFlux.graph',
      'Topology',
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots },
    );
    this.panel.webview.html = pageOf(this.panel.webview, extensionUri);
    this.panel.webview.onDidReceiveMessage((message: Message) => this.receive(message));
    this.panel.onDidDispose(() => {
      this.isOpen = false;
      onClose();
    });
  }

  show(uri: string): void {
    this.params = { ...this.params, uri };
    this.panel.reveal(undefined, true);
    this.redrawSoon();
  }

  redrawSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.redraw(), REDRAW_DELAY_MS);
  }

  /** While the file is not a topology, as in the middle of an edit, the last drawing stays. */
  private async redraw(): Promise<void> {
    const { params } = this;
    const drawn =
      this.isOpen && this.panel.visible ? await this.server.call<Drawn>(DRAW, params).catch(() => undefined) : undefined;
    if (!drawn || params !== this.params || !this.isOpen) return;
    this.drawn = drawn;
    this.panel.title = `Graph: ${drawn.title}`;
    await this.panel.webview.postMessage({ svg: drawn.svg, style: drawn.style, subject: JSON.stringify(params) });
  }

  private async receive(message: Message): Promise<void> {
    if ('view' in message) {
      this.params = { ...this.params, view: message.view };
      return this.redraw();
    }
    const target = this.drawn?.targets[message.target];
    if (!target) return;
    const { line, character } = target.range.start;
    const viewColumn =
      vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === this.params.uri)?.viewColumn ??
      vscode.ViewColumn.One;
    await vscode.window.showTextDocument(vscode.Uri.parse(target.uri), {
      viewColumn,
      selection: new vscode.Range(line, character, line, character),
    });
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
<button data-zoom="out" aria-label="Zoom out" title="Zoom out (-)">−</button><button data-zoom="in" aria-label="Zoom in" title="Zoom in (+)">+</button><button data-zoom="fit" title="Show all (0)">Fit</button>
</nav>
<main tabindex="0" aria-label="Topology graph. Tab or the arrow keys move between components, Enter opens one, Shift and an arrow pans, and plus and minus zoom."></main>
<script nonce="${nonce}" src="${address('dist/graph.js')}"></script>
</body>
</html>`;
}
