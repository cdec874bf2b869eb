import type * as Jars from './index';

export function jars(): typeof Jars {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on first use
  return require('../jars/index') as typeof Jars;
}
