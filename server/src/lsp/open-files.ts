import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocuments, type Connection } from 'vscode-languageserver/node';
import type { Disk } from '../host/disk';
import { SourceFile } from '../syntax/source';

/** The files that the editor holds. It keeps a deleted file open, which is gone for us unless it has unsaved edits. */
export class OpenFiles {
  readonly buffers = new Map<string, SourceFile>();
  private readonly documents = new Map<string, TextDocument>();
  /** The text that the disk last had for each. */
  private readonly saved = new Map<string, string>();

  constructor(
    private readonly disk: Disk,
    connection: Connection,
    pathOf: (uri: string) => string,
    onChange: (path: string, isOpenedOrClosed: boolean) => void,
  ) {
    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => {
      const path = pathOf(document.uri);
      const isOpened = !this.buffers.has(path);
      if (isOpened) disk.refresh();
      this.documents.set(path, document);
      this.hold(path, document, true);
      onChange(path, isOpened);
    });
    documents.onDidClose(({ document }) => {
      const path = pathOf(document.uri);
      for (const known of [this.buffers, this.documents, this.saved]) known.delete(path);
      disk.refresh();
      onChange(path, true);
    });
    documents.listen(connection);
  }

  documentOf(path: string): TextDocument | undefined {
    return this.documents.get(path);
  }

  /** Whether one has been deleted from the disk, or has come back. */
  followDisk(): boolean {
    const held = [...this.buffers.keys()].join();
    for (const [path, document] of this.documents) this.hold(path, document, false);
    return held !== [...this.buffers.keys()].join();
  }

  private hold(path: string, document: TextDocument, isEdited: boolean): void {
    const onDisk = this.disk.read(path);
    if (onDisk) this.saved.set(path, onDisk.text);
    if (!onDisk && this.saved.get(path) === document.getText()) this.buffers.delete(path);
    else if (isEdited || !this.buffers.has(path))
      this.buffers.set(path, new SourceFile(path, document.getText(), true, onDisk?.encoding, document));
  }
}
