import { URI } from 'vscode-uri';
import { rulePagePath } from '../host/rule-pages';
import { SHOW_RULE, type InitializationOptions } from './protocol';

/** Where a finding's rule name leads. VS Code would open the file as source to be edited. */
export function ruleLink(rule: string, { interactive }: InitializationOptions): string {
  if (!interactive) return URI.file(rulePagePath(rule)).toString();
  return URI.from({ scheme: 'command', path: SHOW_RULE, query: JSON.stringify([rule]) }).toString();
}
