/** What the VS Code client and the server say to each other beyond standard LSP. The client imports this file. */

export interface InitializationOptions {
  readonly profile?: string;
  /** The client answers ASK_NUMBER and SAVE_DOCUMENT. */
  readonly interactive?: boolean;
}

/** Server to client; the reply is a number, or null when the user cancels. */
export const ASK_NUMBER = 'stormFlux/askNumber';
export interface AskNumberParams {
  readonly prompt: string;
  readonly fractional: boolean;
}

/** A command of the client, with a URI: saves the settings that a fix has just edited. */
export const SAVE_DOCUMENT = 'stormFlux.saveDocument';

/** Client to server, with a URI; the reply is null for a file that is not ours. */
export const FILE_STATUS = 'stormFlux/fileStatus';
export interface FileStatus {
  readonly profile: string | undefined;
  readonly profiles: readonly string[];
  readonly stormVersion: string | undefined;
  readonly filterName: string | undefined;
  readonly settingsUri: string;
}

export const SET_PROFILE = 'stormFlux/setProfile';

/** Server to client: the findings have been updated, so a file's status may have changed. */
export const CHECKED = 'stormFlux/checked';

export const WATCHED_FILES =
  '**/{*.yaml,*.yml,*.flux,*.properties,*.json,*.config,pom.xml,*.gradle,*.gradle.kts,*.toml,.storm-flux.yaml}';

/** A generous first test, so that the server is not started for a workspace with nothing of ours. */
export function mayBeOurs(path: string, text: string): boolean {
  return (
    /\.flux$|spout[^/]*config(?:\.json)?$|\.storm-flux\.yaml$/i.test(path) ||
    /^ *["']?(?:spouts|bolts|topologySource)["']?\s*:|^(?:config|includes|components|streams)\s*:|"parserClassName"|"spout\./m.test(
      text,
    )
  );
}
