import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { CHECKED, type InitializationOptions, type Reply } from '../../server/src/lsp/protocol';

const LANGUAGES = ['storm-flux', 'yaml', 'json', 'jsonc', 'properties', 'java-properties', 'spring-boot-properties'];

/** Files are also matched by name, because other extensions may claim their language. */
const SELECTOR = [
  ...LANGUAGES.flatMap((language) => ['file', 'untitled'].map((scheme) => ({ scheme, language }))),
  { scheme: 'file', pattern: '**/*.{flux,yaml,yml,properties,config}' },
];

export const PROFILE_KEY = 'profile';

/** The language server, which is started only once a file of ours is open. */
export class Server {
  private starting: Promise<LanguageClient> | undefined;
  private readonly listeners: ((client: LanguageClient) => void)[] = [];

  private readonly checked = new vscode.EventEmitter<void>();
  /** The findings have been updated, so a file's status may have changed. */
  readonly onChecked = this.checked.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get isRunning(): boolean {
    return this.starting !== undefined;
  }

  handles(document: vscode.TextDocument): boolean {
    return vscode.languages.match(SELECTOR, document) > 0;
  }

  /** Called just before the server starts, to add handlers for what it sends. */
  onStart(listener: (client: LanguageClient) => void): void {
    this.listeners.push(listener);
  }

  start(): Promise<LanguageClient> {
    return (this.starting ??= this.launch());
  }

  async request<T>(method: string, params: unknown): Promise<T> {
    return (await this.start()).sendRequest<T>(method, params);
  }

  async notify(method: string, params: unknown): Promise<void> {
    await (await this.start()).sendNotification(method, params);
  }

  /** A request that may fail in a way that the user should be told of. */
  async call<T>(method: string, params: unknown): Promise<T> {
    const { result, failure } = await this.request<Reply<T>>(method, params);
    if (failure !== undefined) throw new Error(failure);
    return result as T;
  }

  async stop(): Promise<void> {
    await (await this.starting)?.stop();
  }

  private async launch(): Promise<LanguageClient> {
    const { LanguageClient, TransportKind } = await import('vscode-languageclient/node');
    const client = new LanguageClient(
      'stormFlux',
      'Apache Storm Flux',
      { module: this.context.asAbsolutePath('dist/storm-flux.js'), args: ['lsp'], transport: TransportKind.stdio },
      {
        documentSelector: SELECTOR,
        initializationOptions: (): InitializationOptions => ({
          profile: this.context.workspaceState.get(PROFILE_KEY),
          interactive: true,
        }),
      },
    );
    client.onNotification(CHECKED, () => this.checked.fire());
    for (const listener of this.listeners) listener(client);
    await client.start();
    return client;
  }
}
