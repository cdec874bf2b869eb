import { StreamMessageWriter, type Message } from 'vscode-languageserver/node';

/** A message takes several turns of the event loop to go out. Long work waits for that, or it would hold up a ready reply. */
export class Outbox extends StreamMessageWriter {
  emptied: Promise<unknown> = Promise.resolve();

  override write(message: Message): Promise<void> {
    const written = super.write(message);
    this.emptied = written.catch(() => undefined);
    return written;
  }
}
