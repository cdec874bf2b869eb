import { join } from 'node:path';

/** The pages ship beside the bundle, so they match its version and open offline. */
export function rulePagePath(rule: string): string {
  return join(__dirname, '..', 'docs', 'rules', `${rule}.md`);
}
