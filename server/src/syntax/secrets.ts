import type { Node } from './nodes';
import { asMap, child, descendants, itemsOf, stringOf } from './nodes';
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

/** The values of a file that hold a secret, by their own text or by the name that they stand under or after. */
export function secretNodesIn(root: Node | undefined): Set<Node> {
  const secrets = new Set<Node>();
  const hide = (node: Node | undefined): void => descendants(node).forEach((inner) => secrets.add(inner));
  for (const node of descendants(root)) {
    if (isSecret(node, '')) secrets.add(node);
    // As in `put: ["ssl.key.password", "..."]`.
    itemsOf(node).forEach(
      (item, index, items) => looksSecret(stringOf(item) ?? '') && items.length === 2 && index === 0 && hide(items[1]),
    );
    for (const { name, value } of asMap(node)?.written ?? []) if (looksSecret(name)) hide(value);
    if (looksSecret(stringOf(child(node, 'name')) ?? '')) for (const key of ['value', 'args']) hide(child(node, key));
  }
  return secrets;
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
