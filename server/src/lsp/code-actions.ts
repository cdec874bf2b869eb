import { CodeActionKind, CodeActionTriggerKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver/node';
import { extractProperty } from '../features/refactor/extract-property';
import { fixAll } from '../lint/fix';
import { answered, offeredFixes } from '../lint/offer';
import type { Finding } from '../lint/run';
import { suppressionsOf } from '../lint/turn-off';
import type { Question } from '../rules/rule';
import { difference, type Edit } from '../syntax/edits';
import { diagnosticOf, openFindings } from './diagnostics';
import { misreadFiles, whyMisread, withFaithfulFiles } from './encodings';
import { ASK_NUMBER, inert, type AskNumberParams } from './protocol';
import type { Session } from './session';
import { applyAndSave, settingsCommand } from './settings-edits';
import { canApply, workspaceEditOf } from './workspace-edit';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.stormFlux`;

const ANSWER = 'stormFlux.answer';
const REOPEN_AND_APPLY = 'stormFlux.reopenAndApply';

/** Each is given the request and the title of the action, and finds it again, as the text may have changed meanwhile. */
export const COMMANDS = new Map([
  [ANSWER, commandOf(answer)],
  [REOPEN_AND_APPLY, commandOf(reopenAndApply)],
]);

/** A selection of a whole file must not compute thousands of fixes. */
const MAX_FINDINGS = 20;

interface Change {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** What the user may choose to do. */
interface Choice {
  readonly fix: Change | Question;
  readonly kind: string;
  readonly finding?: Finding;
  readonly isPreferred?: boolean;
}

export function codeActions(params: CodeActionParams, session: Session): CodeAction[] {
  const actions = choicesAt(params, session).flatMap((choice) => actionOf(choice, params, session));
  const alike = Map.groupBy(actions, ({ title, edit }) => title + JSON.stringify(edit));
  return [...alike.values()].flatMap(([first]) => first ?? []);
}

function choicesAt({ textDocument, range, context }: CodeActionParams, session: Session): Choice[] {
  const path = session.pathOf(textDocument.uri);
  const file = session.freshWorkspace().read(path);
  const wants = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? kind !== FIX_ALL;
  const inFile = openFindings(session).filter(({ at }) => at.file.path === path);
  const onLines = ({ at }: Finding): boolean =>
    at.file.positionAt(at.start).line <= range.end.line && at.file.positionAt(at.end).line >= range.start.line;
  const findings = wants(CodeActionKind.QuickFix) ? inFile.filter(onLines).slice(0, MAX_FINDINGS) : [];
  const kind = CodeActionKind.QuickFix;
  const fixes = findings.flatMap((finding) =>
    (session.guarded(() => offeredFixes(finding)) ?? []).map((fix, index) => ({ fix, kind, finding, isPreferred: index === 0 })),
  );
  const hasSafeFix = fixes.some(({ fix }) => 'safe' in fix && fix.safe);
  // Extracting reads every profile, which is too much for each move of the cursor.
  const isAsked = wants(CodeActionKind.RefactorExtract) && context.triggerKind !== CodeActionTriggerKind.Automatic;
  const extraction = isAsked ? extractProperty(path, file?.offsetAt(range.start) ?? 0, session.analysesOf(path)) : undefined;
  return [
    ...fixes,
    ...(hasSafeFix && inFile.length > 1 ? allSafeFixes(path, kind, 2, session) : []),
    ...findings.flatMap((finding) => suppressionsOf(finding).map((fix) => ({ fix, kind, finding, isPreferred: false }))),
    ...(extraction ? [{ fix: extraction, kind: CodeActionKind.RefactorExtract }] : []),
    ...(wants(FIX_ALL) ? allSafeFixes(path, FIX_ALL, 1, session) : []),
  ];
}

function allSafeFixes(path: string, kind: string, leastFixes: number, session: Session): Choice[] {
  const workspace = session.workspace();
  const before = workspace.read(path);
  const { files, applied } = fixAll(path, workspace, { unsafe: false, mayEdit: (edited) => edited === path });
  if (!before || !files[0] || applied.length < leastFixes) return [];
  const title = `Apply ${applied.length === 1 ? 'the safe fix' : `all ${applied.length} safe fixes`} in this file`;
  return [{ fix: { title, edits: [difference(before, files[0].text)] }, kind }];
}

function actionOf({ fix, kind, finding, isPreferred }: Choice, params: CodeActionParams, session: Session): CodeAction[] {
  const { title } = fix;
  const action = { title, kind, diagnostics: finding && [diagnosticOf(finding, session)], isPreferred };
  const request = { ...params, context: { ...params.context, diagnostics: [] } };
  const through = (command: string): CodeAction[] => [
    { ...action, command: { title, command, arguments: [request, title, finding?.message] } },
  ];
  if ('prompt' in fix) return session.options.interactive ? through(ANSWER) : [];
  if (!canApply(fix.edits, session)) return [];
  const [misread] = misreadFiles(fix.edits, session);
  if (!misread) return [{ ...action, edit: workspaceEditOf(fix.edits, session), command: settingsCommand(fix.edits, session) }];
  if (session.options.interactive) return through(REOPEN_AND_APPLY);
  return session.capabilities.textDocument?.codeAction?.disabledSupport
    ? [{ ...action, disabled: { reason: whyMisread(misread) } }]
    : [];
}

function commandOf(
  run: (find: () => Choice | undefined, session: Session) => Promise<void>,
): (args: unknown[], session: Session) => Promise<void> {
  return async ([request, title, message], session) => {
    const find = (): Choice | undefined =>
      choicesAt(request as CodeActionParams, session).find(
        ({ fix, finding }) => fix.title === title && finding?.message === (message ?? undefined),
      );
    await run(find, session).catch((error: Error) => session.connection.window.showErrorMessage(inert(error.message)));
  };
}

async function reopenAndApply(find: () => Choice | undefined, session: Session): Promise<void> {
  const change = await withFaithfulFiles(() => [find()?.fix].find((fix) => fix && 'edits' in fix) as Change | undefined, session);
  if (!change) throw new Error('The fix was not applied, as the text has changed.');
  await applyAndSave(change.edits, session);
}

/** Asks the user for the number that a fix needs. The menu could not name the side effects, so they are confirmed now. */
async function answer(find: () => Choice | undefined, session: Session): Promise<void> {
  const question = find()?.fix;
  if (!question || !('prompt' in question)) return;
  const params: AskNumberParams = { prompt: question.prompt, fractional: question.fractional ?? false };
  const value = await session.connection.sendRequest<number | null>(ASK_NUMBER, params);
  if (typeof value !== 'number') return;
  const offer = await withFaithfulFiles(() => {
    const { fix, finding } = find() ?? {};
    return fix && finding && 'prompt' in fix ? answered(finding, fix, value) : undefined;
  }, session);
  if (!offer)
    throw new Error(`${value} was not written: it would break a topology, or the file has a syntax error or has changed.`);
  const isConfirmed =
    !offer.isForUser || (await session.connection.window.showWarningMessage(inert(offer.title), { title: 'Apply' }));
  if (isConfirmed) await applyAndSave(offer.edits, session);
}
