import { Settings } from '../host/settings';
import type { FileStatus } from './protocol';
import { Session } from './session';

export function fileStatus(path: string, session: Session): FileStatus | null {
  const workspace = session.workspace();
  const context = workspace.isDeclaredFilter(path) ? workspace.contextOf(path) : session.analysesOf(path)[0]?.context;
  if (!context) return null;
  const { profile, facts, filter, filterPath, settings } = context;
  const { profiles } = Settings.of(settings.file);
  return {
    profile,
    profiles,
    stormVersion: facts.stormVersion?.text,
    filterName: filter?.name,
    isFilterGuessed: filter !== undefined && filterPath === undefined,
    settingsUri: session.uriOf(settings.file.path),
  };
}
