import { accessSync, constants, lstatSync, statSync, type Stats } from 'node:fs';
import { attempt } from './attempt';

export function statOf(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** Why a file cannot be read, if something stands under its name. */
export function failureAt(path: string): string | undefined {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    if (!statOf(path)) return 'it is a link that leads nowhere';
    accessSync(path, constants.R_OK);
    return statOf(path)?.isFile() ? undefined : 'it is not a file';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES' ? 'permission is denied' : undefined;
  }
}
