import { join } from 'node:path';
import {
  DocumentHighlightKind,
  LSPErrorCodes,
  ResponseError,
  SymbolKind,
  type DocumentSymbol,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { documentAt } from '../features/navigation/locate';
import { definitionsAt, includeLinks } from '../features/navigation/definitions';
import { namedAt, occurrencesIn, reachOf, topologiesNear, type Named } from '../features/navigation/occurrences';
import { outlineOf, type OutlineItem } from '../features/navigation/outline';
import { renameEdits } from '../features/refactor/rename';
import type { Analysis } from '../sources/analysis';
import { SETTINGS_FILE } from '../sources/detect';
import { Readers } from '../project/readers';
import { withFaithfulFiles } from './encodings';
import { inert } from './protocol';
import { rangeOfSpan, Session } from './session';
import { workspaceEditOf } from './workspace-edit';

const SYMBOL_KINDS: Record<OutlineItem['kind'], SymbolKind> = {
  section: SymbolKind.Namespace,
  setting: SymbolKind.Property,
  include: SymbolKind.File,
  component: SymbolKind.Object,
  vertex: SymbolKind.Class,
  stream: SymbolKind.Event,
};

const MAX_WORKSPACE_SYMBOLS = 1000;

export function serveNavigation(session: Session): void {
  const { connection } = session;
  const reach = (name: Named): Analysis[] => reachOf(name, new Readers(session.workspace())).map(({ analysis }) => analysis);
  const named = (params: TextDocumentPositionParams): Named | undefined => {
    const { path, offset, analyses } = session.cursorAt(params);
    const found = namedAt(path, offset, analyses, session.workspace());
    // A properties file is ours only if a topology uses it.
    return found && (analyses.length > 0 || reach(found).length > 0) ? found : undefined;
  };

  connection.onDefinition((params) => {
    const { path, offset, analyses } = session.cursorAt(params);
    return [...new Set(definitionsAt(path, offset, analyses, session.workspace()))].map((span) => session.locationOf(span));
  });
  connection.onReferences((params) => {
    const name = named(params);
    const found = name && occurrencesIn(name, reach(name));
    return found?.flatMap(({ at, isDefinition }) =>
      isDefinition && !params.context.includeDeclaration ? [] : session.locationOf(at),
    );
  });
  connection.onDocumentHighlight((params) => {
    const { path, offset, analyses } = session.cursorAt(params);
    const name = analyses.length > 0 ? namedAt(path, offset, analyses, session.workspace()) : undefined;
    const here = name && occurrencesIn(name, analyses).filter(({ at }) => at.file.path === path);
    return here?.map(({ at, isDefinition }) => ({
      range: rangeOfSpan(at),
      kind: isDefinition ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
  });
  connection.onPrepareRename((params) => {
    const name = named(params);
    return name && { range: rangeOfSpan(name.at), placeholder: name.name };
  });
  connection.onRenameRequest(async (params) => {
    try {
      const renamed = await withFaithfulFiles(() => {
        const name = named(params);
        return name && { edits: renameEdits(name, params.newName, session.freshWorkspace()) };
      }, session);
      return renamed && workspaceEditOf(renamed.edits, session);
    } catch (error) {
      return new ResponseError(LSPErrorCodes.RequestFailed, inert(`Not renamed: ${(error as Error).message}`));
    }
  });
  connection.onDocumentLinks(({ textDocument }) => {
    const path = session.pathOf(textDocument.uri);
    const links = session.analysesOf(path).flatMap(includeLinks);
    return links
      .filter(({ at }) => at.file.path === path)
      .map(({ at, target }) => ({ range: rangeOfSpan(at), target: session.uriOf(target.path) }));
  });
  connection.onDocumentSymbol(({ textDocument }) => {
    const path = session.pathOf(textDocument.uri);
    const [analysis] = session.analysesOf(path);
    const document = analysis?.flux && documentAt(path, analysis);
    return document && outlineOf(document).map(symbolOf);
  });
  connection.onWorkspaceSymbol(({ query }) => {
    const analyses = session.folders.flatMap((folder) => topologiesNear(join(folder, SETTINGS_FILE), session.workspace()));
    const items = [...new Set(analyses.flatMap(({ documents }) => documents))]
      .flatMap(outlineOf)
      .flatMap(({ children }) => children);
    return items
      .filter(({ name, kind }) => (kind === 'vertex' || kind === 'component') && name.toLowerCase().includes(query.toLowerCase()))
      .slice(0, MAX_WORKSPACE_SYMBOLS)
      .map(({ name, kind, nameSpan }) => ({
        name,
        kind: SYMBOL_KINDS[kind],
        location: session.locationOf(nameSpan),
        containerName: nameSpan.file.name,
      }));
  });
}

function symbolOf({ name, detail, kind, span, nameSpan, children }: OutlineItem): DocumentSymbol {
  return {
    name,
    detail,
    kind: SYMBOL_KINDS[kind],
    range: rangeOfSpan(span),
    selectionRange: rangeOfSpan(nameSpan),
    children: children.map(symbolOf),
  };
}
