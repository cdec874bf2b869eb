import * as vscode from 'vscode';
import { beginsAsYaml, FLUX_NAME } from '../../server/src/lsp/startup-protocol';

const OUR_LANGUAGE = 'storm-flux';

interface Manifest {
  readonly contributes?: { readonly languages?: readonly { id: string; extensions?: readonly string[] }[] };
}

/**
 * InfluxDB's queries are also named `.flux`, and VS Code gives them all to whichever extension it loaded last.
 * Where another one wants them, topologies go to our language and the rest to that one.
 */
export function shareFluxFiles(context: vscode.ExtensionContext): void {
  /** The language that each document came with or was given here. Any other is the user's choice. */
  const expected = new WeakMap<vscode.TextDocument, string>();

  const assign = (document: vscode.TextDocument): void => {
    const { languageId, uri } = document;
    const theirs = FLUX_NAME.test(uri.path) ? otherLanguage() : undefined;
    if (theirs === undefined) return;
    if (!expected.has(document)) expected.set(document, languageId);
    if (languageId !== expected.get(document) || ![OUR_LANGUAGE, theirs].includes(languageId)) return;
    const wanted = beginsAsYaml(document.getText()) ? OUR_LANGUAGE : theirs;
    if (wanted === languageId || isAssociatedByUser(document)) return;
    expected.set(document, wanted);
    void vscode.languages.setTextDocumentLanguage(document, wanted);
  };

  vscode.workspace.textDocuments.forEach(assign);
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(assign),
    // A topology keeps its language while its first line is being edited.
    vscode.workspace.onDidChangeTextDocument(({ document }) => document.languageId !== OUR_LANGUAGE && assign(document)),
  );
}

function otherLanguage(): string | undefined {
  return vscode.extensions.all
    .flatMap(({ packageJSON }) => (packageJSON as Manifest).contributes?.languages ?? [])
    .find(({ id, extensions }) => id !== OUR_LANGUAGE && extensions?.includes('.flux'))?.id;
}

function isAssociatedByUser(document: vscode.TextDocument): boolean {
  const globs = Object.keys(vscode.workspace.getConfiguration('files').get('associations', {}));
  const selector = globs.map((glob) => ({ pattern: glob.includes('/') ? glob : `**/${glob}` }));
  return vscode.languages.match(selector, document) > 0;
}
