import { changeSetting, markOf, type Setting } from '../model/setting';
import type { Literal } from '../syntax/scalars';
import type { Span } from '../syntax/source';
import { quote } from '../words/phrases';
import { fix, type Fix, type Problem, type Related, type Surroundings } from './rule';

/** Where a finding about a setting goes: on its value, or on `fallback` when no file states it. */
export function spanOfSetting({ origin }: Setting<Literal>, fallback?: Span): Span | undefined {
  return origin ? markOf(origin) : fallback;
}

export function relatedAt(at: Span | undefined, message: string): Related[] {
  return at ? [{ at, message }] : [];
}

export function relatedSetting(setting: Setting<Literal>): Related[] {
  return relatedAt(spanOfSetting(setting), `${setting.name} is ${String(setting.value)}`);
}

export function settingRemovalFix({ name, origin }: Pick<Setting, 'name' | 'origin'>, { writer }: Surroundings): Fix | undefined {
  return fix(`Remove ${name}`, origin && writer?.remove(origin));
}

/** Rewrites a key, or a value that is no setting of the topology's. */
export function rewriteFix(at: Span | undefined, text: string | undefined, { writer }: Surroundings): Fix | undefined {
  return at && text !== undefined ? fix(`Change to ${quote(text)}`, writer?.replace(at, text)) : undefined;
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
