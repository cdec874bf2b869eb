import type { Node } from './nodes';
import { propertyNameOf, readsEnvironment, type Placeholder } from './substitution';

export const MASK = '••••••';

/** Names whose values stay out of messages, hovers and output. */
export function looksSecret(name: string): boolean {
  return /passw|pwd|passphrase|secret|token|credential(?!s$)|jaas|payload|(?:api|access|private|account|policy|sas|shared|auth)[._-]?key|(?:^|[._-])(?:pass|key|auth)$|connection[._-]?string/i.test(
    name,
  );
}

/** Text with a password in it, as in a connection string or a JAAS line. */
export function holdsSecret(text: string): boolean {
  return /(?:passw|pwd|secret|token|accesskey|accountkey)\w*\s*=|:\/\/[^/\s]+:[^/\s]+@/i.test(text);
}

export function isSecretPlaceholder(placeholder: Placeholder): boolean {
  return readsEnvironment(placeholder) || looksSecret(propertyNameOf(placeholder)) || holdsSecret(placeholder.value ?? '');
}

/** `name` is the key that holds the value. */
export function isSecret(node: Node, name: string): boolean {
  if (looksSecret(name)) return true;
  return (
    node.kind === 'scalar' &&
    (holdsSecret(node.text) ||
      node.placeholders.some((placeholder) => placeholder.outcome === 'filled' && isSecretPlaceholder(placeholder)))
  );
}
