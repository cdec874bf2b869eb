import type { Analysis } from '../model/analysis';
import { Secrets, secretsOf } from '../model/secrets';
import { memoized } from '../syntax/memo';
import { secretArgumentsOf } from './java/secret-arguments';

/** For views that list values: with the secrets that only a class file gives away. */
export const allSecretsOf = memoized((analysis: Analysis): Secrets => {
  const values = secretArgumentsOf(analysis);
  return values.length > 0 ? new Secrets(analysis, { values, properties: [] }) : secretsOf(analysis);
});
