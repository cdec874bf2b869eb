import { CodeActionKind, type CodeAction, type CodeActionParams, type Command } from 'vscode-languageserver/node';
import { extractProperty } from '../features/extract-property';
import { fixAll, offeredFixes } from '../lint/fix';
import type { Finding } from '../lint/run';
import { suppressionsOf } from '../lint/suppress';
import { SETTINGS_FILE } from '../model/detect';
import { analysesOf } from '../project/analyses';
import type { Fix, Question } from '../rules/rule';
import { difference, type Edit } from '../syntax/edits';
import type { Position } from '../syntax/source';
import { diagnosticOf, openFindings } from './diagnostics';
import { ASK_NUMBER, SAVE_DOCUMENT, type AskNumberParams } from './protocol';
import { Session } from './session';
import { canApply, workspaceEditOf } from './workspace-edit';

export const ANSWER_COMMAND = 'stormFlux.answer';
export const FIX_ALL = `${CodeActionKind.SourceFixAll}.stormFlux`;

/** A selection of a whole file must not compute thousands of fixes. */
const MAX_FINDINGS = 20;

export function codeActions({ textDocument, range, context }: CodeActionParams, session: Session): CodeAction[] {
  const path = session.pathOf(textDocument.uri);
  const wants = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? kind !== FIX_ALL;
  const inFile = openFindings(session).filter(({ at }) => at.file.path === path);
  const onLines = ({ at }: Finding): boolean =>
    at.file.positionAt(at.start).line <= range.end.line && at.file.positionAt(at.end).line >= range.start.line;
  const findings = wants(CodeActionKind.QuickFix) ? inFile.filter(onLines).slice(0, MAX_FINDINGS) : [];
  const options = findings.map((finding) => ({ finding, fixes: offeredFixes(finding) }));
  const hasSafeFix = options.some(({ fixes }) => fixes.some((fix) => 'safe' in fix && fix.safe));
  const actions = [
    ...options.flatMap(({ finding, fixes }) => fixes.flatMap((fix, index) => quickFix(fix, finding, index === 0, session))),
    ...(hasSafeFix && inFile.length > 1 ? fixAllAction(path, CodeActionKind.QuickFix, 2, session) : []),
    ...findings.flatMap((finding) => suppressionsOf(finding).flatMap((fix) => quickFix(fix, finding, false, session))),
    ...(wants(CodeActionKind.RefactorExtract) ? extractAction(path, range.start, session) : []),
    ...(wants(FIX_ALL) ? fixAllAction(path, FIX_ALL, 1, session) : []),
  ];
  return actions.filter(
    (action, index) =>
      actions.findIndex(({ title, edit }) => title === action.title && JSON.stringify(edit) === JSON.stringify(action.edit)) ===
      index,
  );
}

/** Asks the user for the number that a fix needs, then finds the fix again, as the text may have changed meanwhile. */
export async function answer([uri, rule, message, title]: readonly string[], session: Session): Promise<void> {
  const find = (): Question | undefined =>
    openFindings(session)
      .filter(
        (finding) => finding.at.file.path === session.pathOf(uri ?? '') && finding.rule === rule && finding.message === message,
      )
      .flatMap((finding) => finding.fixes())
      .find((fix): fix is Question => 'prompt' in fix && fix.title === title);
  const question = find();
  if (!question) return;
  const params: AskNumberParams = { prompt: question.prompt, fractional: question.fractional ?? false };
  const value = await session.connection.sendRequest<number | null>(ASK_NUMBER, params);
  if (typeof value !== 'number') return;
  const edits = find()?.edits(value);
  if (edits) await applyAndSave(edits, session);
  else
    session.connection.window.showErrorMessage(
      `${value} was not recorded: the file has a syntax error, or its text has changed.`,
    );
}

export async function applyAndSave(edits: readonly Edit[], session: Session): Promise<void> {
  if (edits.length === 0) return;
  await session.connection.workspace.applyEdit(workspaceEditOf(edits, session));
  const save = saveCommand(edits, session);
  if (save) await session.connection.sendNotification(SAVE_DOCUMENT, save.arguments?.[0]);
}

function quickFix(fix: Fix | Question, finding: Finding, isPreferred: boolean, session: Session): CodeAction[] {
  const action = { title: fix.title, kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(finding, session)], isPreferred };
  if ('safe' in fix)
    return canApply(fix.edits, session)
      ? [{ ...action, edit: workspaceEditOf(fix.edits, session), command: saveCommand(fix.edits, session) }]
      : [];
  const command = {
    title: fix.title,
    command: ANSWER_COMMAND,
    arguments: [session.uriOf(finding.at.file.path), finding.rule, finding.message, fix.title],
  };
  return session.options.interactive ? [{ ...action, command }] : [];
}

/** The user did not open the settings file, and would not think to save it. */
function saveCommand(edits: readonly Edit[], session: Session): Command | undefined {
  const settings = edits.find(({ file }) => file.name === SETTINGS_FILE)?.file;
  return settings && session.options.interactive
    ? { title: 'Save', command: SAVE_DOCUMENT, arguments: [session.uriOf(settings.path)] }
    : undefined;
}

function fixAllAction(path: string, kind: string, leastFixes: number, session: Session): CodeAction[] {
  const workspace = session.workspace();
  const before = workspace.read(path);
  const {
    files: [after],
    applied,
  } = fixAll(path, workspace, { unsafe: false, onlyIn: path });
  if (!before || !after || applied.length < leastFixes) return [];
  return [
    {
      title: `Apply ${applied.length === 1 ? 'the safe fix' : `all ${applied.length} safe fixes`} in this file`,
      kind,
      edit: workspaceEditOf([difference(before, after.text)], session),
    },
  ];
}

function extractAction(path: string, position: Position, session: Session): CodeAction[] {
  const active = session.analysesOf(path);
  const offset = session.workspace().read(path)?.offsetAt(position) ?? 0;
  // The other profiles are read only once the active one has something to extract.
  const extraction =
    extractProperty(path, offset, active) &&
    extractProperty(path, offset, [
      ...active,
      ...session
        .projectsOf(path)
        .slice(1)
        .flatMap((project) => analysesOf(path, project)),
    ]);
  return extraction
    ? [{ title: extraction.title, kind: CodeActionKind.RefactorExtract, edit: workspaceEditOf(extraction.edits, session) }]
    : [];
}
