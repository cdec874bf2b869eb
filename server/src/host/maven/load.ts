import type * as Maven from './index';

export function maven(): typeof Maven {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on first use
  return require('./index') as typeof Maven;
}
