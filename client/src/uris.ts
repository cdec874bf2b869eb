import * as vscode from 'vscode';
import { JAR_SCHEME } from '../../server/src/lsp/java-protocol';

/** The effective view, whose query is the URI of its topology. */
export const RESOLVED_SCHEME = 'storm-flux-resolved';

/** The file that an editor stands for. Output, a plan or an old revision stands for none. */
export function sourceOf(uri: vscode.Uri): string | undefined {
  if (uri.scheme === RESOLVED_SCHEME) return uri.query;
  return ['file', 'untitled', JAR_SCHEME].includes(uri.scheme) ? uri.toString() : undefined;
}

/** A file's name. Where one of the others has the same, the nearest folder that tells them apart goes before it. */
export function nameOf(uri: string, others: readonly string[] = []): string {
  const partsOf = (each: string): string[] => vscode.Uri.parse(each).path.split('/').reverse();
  const [name = '', ...folders] = partsOf(uri);
  const namesakes = others.filter((other) => other !== uri && partsOf(other)[0] === name).map(partsOf);
  const depth = folders.findIndex((folder, index) => namesakes.every((parts) => parts[index + 1] !== folder));
  return namesakes.length === 0 || depth < 0 ? name : `${folders[depth]}/${depth > 0 ? '…/' : ''}${name}`;
}

/** Where a file is once it, or a folder above it, has been renamed. */
export function afterRenames(uri: string, { files }: vscode.FileRenameEvent): string {
  const renamed = files.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri.toString()}/`));
  return renamed ? renamed.newUri.toString() + uri.slice(renamed.oldUri.toString().length) : uri;
}
