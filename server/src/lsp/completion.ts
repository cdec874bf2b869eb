import {
  CompletionItemKind,
  CompletionItemTag,
  InsertTextFormat,
  type CompletionItem,
  type CompletionParams,
} from 'vscode-languageserver/node';
import { completionsAt } from '../features/completion/index';
import { literal, withDefaults, type Completion } from '../features/completion/place';
import { rangeOfSpan, Session } from './session';

const KINDS: Record<Completion['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  id: CompletionItemKind.Reference,
  variable: CompletionItemKind.Variable,
  file: CompletionItemKind.File,
  snippet: CompletionItemKind.Snippet,
  class: CompletionItemKind.Class,
  method: CompletionItemKind.Method,
};

export function completions(params: CompletionParams, session: Session): CompletionItem[] | null {
  const path = session.pathOf(params.textDocument.uri);
  const workspace = session.workspace();
  const offset = workspace.read(path)?.offsetAt(params.position) ?? 0;
  const found = completionsAt(path, offset, workspace);
  if (!found) return null;
  const range = rangeOfSpan(found.word);
  const takesSnippets = session.capabilities.textDocument?.completion?.completionItem?.snippetSupport;
  const indent = /^ */.exec(found.word.file.text.slice(found.word.file.lineStart(offset), offset))?.[0] ?? '';
  return found.items.map(({ label, kind, detail, documentation, snippet = literal(label), deprecated }, index) => ({
    label,
    kind: KINDS[kind],
    detail,
    documentation: documentation ? { kind: 'markdown', value: documentation } : undefined,
    tags: deprecated ? [CompletionItemTag.Deprecated] : undefined,
    sortText: String(index).padStart(5, '0'),
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    textEdit: { range, newText: takesSnippets ? snippet : withDefaults(snippet).replaceAll('\n', `\n${indent}`) },
  }));
}
