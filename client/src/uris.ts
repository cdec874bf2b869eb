import { posix } from 'node:path';
import * as vscode from 'vscode';
import { JAR_SCHEME } from '../../server/src/lsp/java-protocol';

/** The effective view, whose query is the URI of its topology. */
export const RESOLVED_SCHEME = 'storm-flux-resolved';

/** The file that an editor stands for. Output, a plan or an old revision stands for none. */
export function sourceOf(uri: vscode.Uri): string | undefined {
  if (uri.scheme === RESOLVED_SCHEME) return uri.query;
  return ['file', 'untitled', JAR_SCHEME].includes(uri.scheme) ? uri.toString() : undefined;
}

export function nameOf(uri: string): string {
  return posix.basename(vscode.Uri.parse(uri).path);
}

/** Where a file is once it, or a folder above it, has been renamed. */
export function afterRenames(uri: string, { files }: vscode.FileRenameEvent): string {
  const renamed = files.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri.toString()}/`));
  return renamed ? renamed.newUri.toString() + uri.slice(renamed.oldUri.toString().length) : uri;
}
