import { dirname } from 'node:path';
import { pathFrom } from '../model/paths';
import { rules } from '../rules/registry';
import { count } from '../words/figures';
import { listed } from '../words/phrases';
import type { Finding } from './run';

/** A finding as it is shown: once, however many topologies and profiles have it. */
export type Distinct = Finding & {
  /** The main files that it is about, when it stands in a file that they include. */
  readonly mains?: readonly string[];
  /** The profiles under which it is found, when that is not all of them. */
  readonly profiles?: readonly string[];
};

/** In file order. */
export function distinct(findings: readonly Distinct[]): Distinct[] {
  const byIdentity = new Map<string, Distinct>();
  for (const finding of findings) {
    const { at, analysis, severity, message, profiles } = finding;
    const identity = [at.file.path, at.start, severity, message, profiles].join('\n');
    const own = finding.mains ?? (at.file.path === analysis.file.path ? [] : [analysis.file.path]);
    const mains = new Set([...(byIdentity.get(identity)?.mains ?? []), ...own]);
    byIdentity.set(identity, { ...(byIdentity.get(identity) ?? finding), mains: mains.size > 0 ? [...mains].sort() : undefined });
  }
  return [...byIdentity.values()].sort(({ at: a }, { at: b }) =>
    a.file.path === b.file.path ? a.start - b.start : a.file.path < b.file.path ? -1 : 1,
  );
}

/** Hints are offers to someone at an editor, and only noise in a report. */
export function withoutHints(findings: readonly Distinct[]): Distinct[] {
  return findings.filter(({ severity }) => severity !== 'hint');
}

/** For a report on many files: a missing fact is said where it first comes up in its project. */
export function factsOnce(findings: readonly Distinct[]): Distinct[] {
  const asking = new Set(rules.flatMap(({ name, asksForFact }) => (asksForFact ? name : [])));
  const groups = Map.groupBy(findings, (finding) => {
    const { rule, severity, unchecked, message, profiles, analysis } = finding;
    const isFact = asking.has(rule) && severity === 'hint' && !unchecked;
    return isFact ? [analysis.context.settings.file.path, message, profiles].join('\n') : finding;
  });
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return first ?? [];
    return { ...first, message: `${first.message} That goes for ${count(others.length, 'other place')} too.` };
  });
}

/** The message, with the topologies and profiles that it is about. */
export function fullMessage({ message, mains = [], profiles = [], analysis }: Distinct): string {
  const names = mains.map((main) => pathFrom(dirname(analysis.context.settings.file.path), main));
  const scopes = [
    names.length > 0 && `${names.length > 1 ? 'topologies' : 'topology'} ${listed(names, 'and', 4)}`,
    profiles.length > 0 && `${profiles.length > 1 ? 'profiles' : 'profile'} ${listed(profiles)}`,
  ].filter(Boolean);
  return scopes.length > 0 ? `${message} (${scopes.join('; ')})` : message;
}
