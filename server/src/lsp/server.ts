import {
  CodeActionKind,
  createConnection,
  StreamMessageReader,
  TextDocumentSyncKind,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import { hoverAt } from '../features/hover/hover';
import { serveClusterRequests } from './cluster-requests';
import { codeActions, COMMANDS, FIX_ALL } from './code-actions';
import { serveCompletion } from './completion';
import { serveCurrent } from './current';
import { publishDiagnostics } from './diagnostics';
import { fileStatus } from './file-status';
import { inlayHints } from './inlay-hints';
import { serveJava } from './java';
import { serveNavigation } from './navigation';
import { Outbox } from './outbox';
import { servePlan } from './plan';
import { FILE_STATUS, SET_PROFILE } from './protocol';
import { legend, semanticTokens } from './semantic-tokens';
import { rangeOfSpan, Session } from './session';
import { serveViews } from './views';
import { watchWorkspace } from './watching';

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['{', '"', '.', '/', '-'] },
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  documentLinkProvider: {},
  documentSymbolProvider: { label: 'Storm' },
  workspaceSymbolProvider: true,
  inlayHintProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorExtract, FIX_ALL] },
  executeCommandProvider: { commands: [...COMMANDS.keys()] },
  semanticTokensProvider: { legend, full: true },
  workspace: {
    workspaceFolders: { supported: true, changeNotifications: true },
    fileOperations: { didRename: { filters: [{ scheme: 'file', pattern: { glob: '**/*' } }] } },
  },
};

export function run(): number {
  const outbox = new Outbox(process.stdout);
  const connection = createConnection(new StreamMessageReader(process.stdin), outbox);
  // An editor that goes away without a word must not leave a poll running.
  process.stdin.on('close', () => process.exit());
  const session = new Session(connection);
  publishDiagnostics(session, outbox);
  serveClusterRequests(session);
  serveCurrent(session);
  serveCompletion(session);
  serveJava(session);
  serveNavigation(session);
  servePlan(session);
  serveViews(session);

  connection.onInitialize((params) => {
    session.initialize(params);
    return { capabilities, serverInfo: { name: 'storm-flux', version } };
  });
  connection.onInitialized(() => watchWorkspace(session));

  connection.onHover((params) => {
    const { path, offset, analyses } = session.cursorAt(params);
    const hover = hoverAt(path, offset, analyses);
    return hover && { range: rangeOfSpan(hover.at), contents: { kind: 'markdown', value: hover.markdown } };
  });
  connection.languages.inlayHint.on((params) => inlayHints(params, session));
  connection.onCodeAction((params) => codeActions(params, session));
  connection.onExecuteCommand(({ command, arguments: args = [] }) => COMMANDS.get(command)?.(args, session));
  connection.onRequest('textDocument/semanticTokens/full', ({ textDocument }: { textDocument: { uri: string } }) =>
    semanticTokens(session.pathOf(textDocument.uri), session),
  );

  connection.onRequest(FILE_STATUS, (uri: string) => fileStatus(session.pathOf(uri), session));
  connection.onNotification(SET_PROFILE, (profile: string) => {
    session.options = { ...session.options, profile };
    session.forgetAnalyses();
  });
  connection.listen();
  return 0;
}
