import { Settings } from '../host/settings';
import type { FileStatus } from './protocol';
import { Session } from './session';

export function fileStatus(path: string, session: Session): FileStatus | null {
  const [analysis] = session.analysesOf(path);
  if (!analysis) return null;
  const { profile, facts, filter, settings } = analysis.context;
  const { profiles } = Settings.of(settings.file);
  return {
    profile,
    profiles,
    stormVersion: facts.stormVersion?.text,
    filterName: filter?.name,
    settingsUri: session.uriOf(settings.file.path),
  };
}
