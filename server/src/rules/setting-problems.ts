import { changeSetting, type Setting } from '../model/setting';
import { spanOfValue } from '../sources/origins';
import type { Literal } from '../syntax/edits';
import type { Span } from '../syntax/source';
import { fix, type Fix, type Problem, type Related } from './rule';

/** Where a finding about a setting goes: on its value, or on `fallback` when no file states it. */
export function spanOfSetting({ entry }: Setting<Literal>, fallback: Span): Span {
  return entry ? spanOfValue(entry) : fallback;
}

export function relatedSetting({ entry, name, value }: Setting<Literal>): Related[] {
  return entry ? [{ at: spanOfValue(entry), message: `${name} is ${String(value)}` }] : [];
}

export function settingFix(setting: Setting<Literal>, value: Literal, note = ''): Fix | undefined {
  return fix(`Set ${setting.name} to ${String(value)}${note}`, changeSetting(setting, value));
}

/**
 * A fault that rests on one of Storm's defaults is not certain, because the cluster's storm.yaml may change it.
 * Spread this into a problem that would otherwise be an error.
 */
export function unlessAssumed(message: string, ...settings: Setting[]): Pick<Problem, 'message' | 'severity'> {
  const assumed = settings.find((setting) => setting.assumed);
  return assumed
    ? { severity: 'warning', message: `${message} This assumes that the cluster keeps Storm's default for ${assumed.name}.` }
    : { message };
}
