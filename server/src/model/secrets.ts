import { isSecretPlaceholder, MASK } from '../syntax/secrets';
import { quote } from '../syntax/words';
import type { Analysis } from './analysis';

/** A message may quote a value that a secret property or the environment filled in. */
export function withoutSecrets(text: string, { documents }: Analysis): string {
  return documents
    .flatMap(({ placeholders }) => placeholders.filter(isSecretPlaceholder))
    .reduce((masked, { value = '' }) => (value.length > 3 ? masked.replaceAll(quote(value).slice(1, -1), MASK) : masked), text);
}
