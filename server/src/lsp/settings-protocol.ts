/** A command of the client, and a notification to it: the project settings have just been edited. */
export const SETTINGS_EDITED = 'stormFlux.settingsEdited';
export interface SettingsEdited {
  readonly uri: string;
  /** The first line that changed, counted from 0. */
  readonly line: number;
  /** What was written, on one line. */
  readonly summary: string;
  /** The file held unsaved edits of the user's, so it must not be saved. */
  readonly wasDirty: boolean;
}
