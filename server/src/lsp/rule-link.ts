import { URI } from 'vscode-uri';
import { rulePagePath } from '../host/rule-pages';
import type { InitializationOptions } from './protocol';
import { SHOW_RULE } from './rule-page-protocol';

/** Where a finding's rule name leads. VS Code would open the file as source to be edited. */
export function ruleLink(rule: string, { interactive }: InitializationOptions): string {
  const uri = interactive
    ? URI.from({ scheme: 'command', path: SHOW_RULE, query: JSON.stringify([rule]) })
    : URI.file(rulePagePath(rule));
  return uri.toString();
}
