import { secretsOf, withoutSecrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import { KnownSecrets } from '../../syntax/known-secrets';
import { memoized } from '../../syntax/memo';
import { masked } from '../../syntax/secret-shapes';
import { MASK } from '../../syntax/secrets';
import { escaped } from './format';

const escapedSecretsOf = memoized((analysis: Analysis) => new KnownSecrets([...secretsOf(analysis).texts].map(escaped)));

/** Markdown holds a value as it is between backticks, and escaped elsewhere. */
export function markdownWithoutSecrets(markdown: string, analysis: Analysis): string {
  return withoutSecrets(masked(markdown, escapedSecretsOf(analysis).stretchesIn(`${markdown}\n`), MASK), analysis);
}
