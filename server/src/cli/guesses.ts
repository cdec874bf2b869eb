import type { Analysis } from '../sources/analysis';
import { plain, shownPath } from './terminal';

const said = new Set<string>();

/** Says once that a properties file is a guess. It goes to standard error, so that JSON and SARIF stay whole. */
export function tellGuess({ file, context, unguessed }: Analysis): void {
  if (!unguessed || !context.filter) return;
  const line = `${shownPath(file.path)} is read with ${shownPath(context.filter.path)}, which is a guess. --filter or the settings overrule it.`;
  if (!said.has(line)) console.error(plain(line));
  said.add(line);
}
