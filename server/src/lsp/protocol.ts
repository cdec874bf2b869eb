/** What the VS Code client and the server say to each other beyond standard LSP. The client imports this file. */

export interface InitializationOptions {
  readonly profile?: string;
  /** The client answers ASK_NUMBER, OPEN_AS_LATIN1 and SETTINGS_EDITED. */
  readonly interactive?: boolean;
  /** How often a cluster is read. The default is 10 seconds. */
  readonly pollIntervalMs?: number;
}

/** Server to client; the reply is a number, or null when the user cancels. */
export const ASK_NUMBER = 'stormFlux/askNumber';
export interface AskNumberParams {
  readonly prompt: string;
  readonly fractional: boolean;
}

/** Server to client, with a URI; the reply says whether the editor now holds every byte of the file. */
export const OPEN_AS_LATIN1 = 'stormFlux/openAsLatin1';

/** Client to server, with a URI; the reply is null for a file that is not ours. */
export const FILE_STATUS = 'stormFlux/fileStatus';
export interface FileStatus {
  readonly profile: string | undefined;
  readonly profiles: readonly string[];
  readonly stormVersion: string | undefined;
  readonly filterName: string | undefined;
  readonly isFilterGuessed: boolean;
  readonly settingsUri: string;
}

export const SET_PROFILE = 'stormFlux/setProfile';

/** Server to client: the findings have been updated, so a file's status may have changed. */
export const CHECKED = 'stormFlux/checked';

/** A command of the client, with a rule's name: shows the rule's page rendered. */
export const SHOW_RULE = 'stormFlux.showRule';

/** The answer to a request whose failure is the user's to read, and no fault of the server's. */
export interface Reply<T> {
  readonly result?: T;
  readonly failure?: string;
}

/** Notifications and prompts make links of `[a](b)`, and labels make icons of `$(a)`. Text from elsewhere must do neither. */
export function inert(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u200b(');
}
