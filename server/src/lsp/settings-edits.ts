import { basename } from 'node:path';
import type { Command, RenameFilesParams } from 'vscode-languageserver/node';
import { movedPathEdits } from '../features/refactor/moved-paths';
import { SETTINGS_FILE } from '../sources/detect';
import { edited, type Edit } from '../syntax/edits';
import { masked, secretStretchesIn } from '../syntax/secret-shapes';
import { MASK } from '../syntax/secrets';
import { listed } from '../words/phrases';
import type { Session } from './session';
import { SETTINGS_EDITED, type SettingsEdited } from './settings-protocol';
import { workspaceEditOf } from './workspace-edit';

const TOO_LONG = /^(.{240}).+/;

/** Applies edits, and has the editor save and show those to the settings. */
export async function applyAndSave(edits: readonly Edit[], session: Session, summary?: string): Promise<void> {
  if (edits.length === 0) return;
  const command = settingsCommand(edits, session, summary);
  // The editor saves the files of a refactoring together, as it does those of a quick-fix.
  const metadata = { isRefactoring: new Set(edits.map(({ file }) => file)).size > 1 };
  const { applied } = await session.connection.workspace.applyEdit({ edit: workspaceEditOf(edits, session), metadata });
  if (!applied) throw new Error(`${edits[0]?.file.name} was not changed, as the editor refused the edit. Try again.`);
  if (command) await session.connection.sendNotification(SETTINGS_EDITED, command.arguments?.[0]);
}

/** The user did not open the settings file, and would neither see an edit to it nor think to save it. */
export function settingsCommand(edits: readonly Edit[], session: Session, summary?: string): Command | undefined {
  const own = edits.filter(({ file }) => file.name === SETTINGS_FILE);
  const [[first], [after]] = [own, edited(own)];
  if (!first || !after || !session.options.interactive) return undefined;
  const [oldLines = [], newLines = []] = [first.file, after].map(({ text }) => text.split(/\r\n?|\n/));
  const start = firstDifference(newLines, oldLines);
  const kept = firstDifference(newLines.toReversed(), oldLines.toReversed());
  // The same line may stand under another profile, so only the stretch that changed is compared.
  const replaced = oldLines.slice(start, oldLines.length - kept);
  const added = newLines
    .slice(start, Math.max(newLines.length - kept, start + newLines.length - oldLines.length))
    .filter((line) => !replaced.includes(line));
  const written = summary ?? [...keysAbove(newLines, start), ...added].join(' ');
  const params: SettingsEdited = {
    uri: session.uriOf(first.file.path),
    line: start,
    summary: masked(written, secretStretchesIn(written), MASK).replace(/\s+/g, ' ').trim().replace(TOO_LONG, '$1…'),
    wasDirty: first.file.text !== (session.disk.read(first.file.path)?.text ?? ''),
  };
  return { title: 'Save', command: SETTINGS_EDITED, arguments: [params] };
}

function firstDifference(lines: readonly string[], others: readonly string[]): number {
  const found = lines.findIndex((line, index) => line !== others[index]);
  return Math.max(0, found);
}

/** The lines that a line is nested in, which say whose fact it is. */
function keysAbove(lines: readonly string[], index: number): string[] {
  const indent = lines[index]?.search(/[^\s#]/) ?? 0;
  const parent = lines.findLastIndex((line, above) => above < index && /^\s*[^\s#]/.test(line) && line.search(/\S/) < indent);
  return parent < 0 ? [] : [...keysAbove(lines, parent), lines[parent]?.replace(/\s#.*/, '') ?? ''];
}

/** The settings name topologies and properties files by their paths, which must follow a rename. */
export async function followRenames({ files }: RenameFilesParams, session: Session): Promise<void> {
  session.disk.forgetListings();
  const moves = files.map(({ oldUri, newUri }) => ({ from: session.pathOf(oldUri), to: session.pathOf(newUri) }));
  const workspace = session.workspace();
  const summary = `the new path of ${listed(moves.map(({ to }) => basename(to)))}`;
  for (const { document } of new Set(moves.map(({ from }) => workspace.settingsOf(from))))
    await applyAndSave(movedPathEdits(document, moves), session, summary).catch((error: Error) =>
      session.connection.window.showErrorMessage(error.message),
    );
}
