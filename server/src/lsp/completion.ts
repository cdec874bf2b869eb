import {
  CompletionItemKind,
  CompletionItemTag,
  CompletionTriggerKind,
  InsertTextFormat,
  type CompletionItem,
  type CompletionList,
  type CompletionParams,
  type Position,
} from 'vscode-languageserver/node';
import { completionsAt } from '../features/completion/index';
import { narrowed, type Narrowed } from '../features/completion/narrowing';
import { literal, withDefaults, type Completion } from '../features/completion/place';
import type { Span } from '../syntax/source';
import { CLOSE_SUGGESTIONS, Keystrokes } from './completion-protocol';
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

/** No word matches this. An empty filter would stand for the label. */
const MATCHES_NOTHING = ' ';

export function serveCompletion(session: Session): void {
  const keystrokes = new Keystrokes();
  let versions = new Map<string, number | null>();
  session.onChange(() => {
    const current = new Map(session.openPaths.map((path) => [path, session.versionOf(path)]));
    if ([...versions].some(([path, version]) => current.has(path) && current.get(path) !== version)) keystrokes.edited();
    versions = current;
  });
  session.connection.onCompletion((params) => completions(params, keystrokes, session));
}

function completions(
  { textDocument, position, context }: CompletionParams,
  keystrokes: Keystrokes,
  session: Session,
): CompletionList | CompletionItem[] | null {
  const workspace = session.workspace();
  const file = workspace.read(session.pathOf(textDocument.uri));
  if (!file) return null;
  const offset = file.offsetAt(position);
  const before = file.text.slice(file.lineStart(offset), offset);
  const isContinued = context?.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
  const isTriggered = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
  const isAskedFor = (keystrokes.wasAskedFor(before) && !isTriggered) || isContinued;
  const found = completionsAt(file.path, offset, workspace, isAskedFor);
  if (!found) return null;

  // Enter after the brace that opens a map is meant to start a line.
  const opensMap = context?.triggerCharacter === '{' && !before.endsWith('${');
  const takesSnippets = session.capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
  const offered = opensMap ? [] : narrowed(found, offset);
  const items = offered.map((completion, index) => itemOf(completion, index, found.word, takesSnippets));
  if (items.length === 0 && isContinued) void session.connection.sendNotification(CLOSE_SUGGESTIONS);
  // VS Code brings no words at a trigger character, and would reuse a late item for the word that follows.
  if (items.length === 0 && session.options.interactive && !isTriggered && before.trim() !== '') items.push(hiddenItem(position));
  // A list that the user opened does not close when it is outgrown, so the editor has to ask at each letter.
  return isAskedFor && session.options.interactive ? { isIncomplete: true, items } : items;
}

function itemOf(completion: Narrowed, index: number, word: Span, takesSnippets: boolean): CompletionItem {
  const { label, kind, detail, documentation, snippet = literal(label), deprecated, filter, alsoEdits } = completion;
  const indent = /^ */.exec(word.file.text.slice(word.file.lineStart(word.start), word.start))?.[0] ?? '';
  return {
    label,
    kind: KINDS[kind],
    detail,
    documentation: documentation ? { kind: 'markdown', value: documentation } : undefined,
    tags: deprecated ? [CompletionItemTag.Deprecated] : undefined,
    sortText: String(index).padStart(5, '0'),
    filterText: filter === '' ? MATCHES_NOTHING : filter,
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    textEdit: {
      range: rangeOfSpan(word),
      newText: takesSnippets ? snippet : withDefaults(snippet).replaceAll('\n', `\n${indent}`),
    },
    additionalTextEdits: alsoEdits?.map((edit) => ({ range: rangeOfSpan(edit), newText: edit.text })),
  };
}

/** VS Code falls back on the words of the open files unless it gets an item. It filters this one out, by the whole line. */
function hiddenItem(position: Position): CompletionItem {
  const range = { start: { line: position.line, character: 0 }, end: position };
  return { label: 'No suggestions', filterText: MATCHES_NOTHING, textEdit: { range, newText: '' } };
}
