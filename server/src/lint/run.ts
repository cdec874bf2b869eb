import type { Analysis } from '../sources/analysis';
import { isInJar } from '../model/classes';
import type { Severity } from '../model/context';
import { withoutSecrets } from '../secrets/secrets';
import { describeRange } from '../model/version';
import { rules } from '../rules/registry';
import type { Fix, Problem, Question, Related, Rule } from '../rules/rule';
import { memoized } from '../syntax/memo';
import { covers, firstLineOf, lastIndexAtOrBefore, type Span } from '../syntax/source';
import type { Placeholder } from '../syntax/substitution';
import { isSuppressed } from './suppress';

export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly at: Span;
  readonly message: string;
  readonly related: readonly Related[];
  readonly inert: boolean;
  readonly unchecked: boolean;
  /** It would be an error if the properties file were not a guess. */
  readonly isCapped?: boolean;
  readonly analysis: Analysis;
  /** Best first. They have yet to pass the gate. */
  readonly fixes: () => (Fix | Question)[];
}

type Draft = Finding & { readonly isCause: boolean };

const MAX_FINDINGS_OF_A_RULE = 1000;

/** The findings of every analysis that a file takes part in. For an included file, only those in it. */
export function findingsFor(path: string, analyses: readonly Analysis[]): Finding[] {
  return analyses.flatMap((analysis) => lint(analysis).filter(({ at }) => analysis.file.path === path || at.file.path === path));
}

export const isError = ({ severity }: Pick<Finding, 'severity'>): boolean => severity === 'error';

export const lint = memoized((analysis: Analysis): readonly Finding[] => lintWith(rules, analysis));

export function lintWith(chosen: readonly Rule[], analysis: Analysis): Finding[] {
  const enabled = chosen.filter(({ name }) => analysis.kind === 'settings' || analysis.context.severities.get(name) !== 'off');
  const { unguessed } = analysis;
  const drafts = enabled.flatMap((rule) => {
    const found = draftsOf(rule, analysis);
    return unguessed && found.length > 0 ? hedged(found, draftsOf(rule, unguessed)) : found;
  });
  return oneErrorPerValue(foldConsequences(drafts)).filter((finding) => !isSuppressed(finding.rule, finding.at));
}

function draftsOf(rule: Rule, analysis: Analysis): Draft[] {
  return problemsOf(rule, analysis).flatMap((problem) => draft(rule, problem, analysis) ?? []);
}

/** What is not also found without the guessed properties file rests on the guess, so it is no error and has no safe fix. */
function hedged(found: readonly Draft[], certain: readonly Draft[]): Draft[] {
  const keyOf = (finding: Draft): string => `${finding.severity}\n${placeKey(finding)}`;
  const twins = new Map(certain.map((finding) => [keyOf(finding), finding]));
  return found.map((finding) => {
    const twin = twins.get(keyOf(finding));
    const isSafeAnyway = ({ title }: Fix): boolean =>
      twin?.fixes().some((fix) => 'safe' in fix && fix.safe && fix.title === title) ?? false;
    const fixes: Draft['fixes'] = () =>
      finding.fixes().map((fix) => ('safe' in fix && fix.safe ? { ...fix, safe: isSafeAnyway(fix) } : fix));
    if (twin || finding.severity === 'info' || finding.severity === 'hint') return { ...finding, fixes };
    const message = `${finding.message} This assumes that it is submitted with ${finding.analysis.context.filter?.name}.`;
    return { ...finding, fixes, message, severity: 'warning', isCapped: finding.severity === 'error' };
  });
}

function placeKey({ at }: Finding): string {
  return `${at.file.path}\n${at.start}\n${at.end}`;
}

function problemsOf(rule: Rule, analysis: Analysis): Problem[] {
  const problems: Problem[] = [];
  const collect = (found: Iterable<Problem> | undefined): void => {
    for (const problem of found ?? []) {
      if (problems.length === MAX_FINDINGS_OF_A_RULE)
        problems.push({ ...problem, message: `${problem.message} Further findings of this rule are not listed.` });
      if (problems.length > MAX_FINDINGS_OF_A_RULE) return;
      problems.push(problem);
    }
  };
  try {
    if (rule.document) for (const document of analysis.documents) collect(rule.document(document, analysis));
    if (rule.topology) for (const topology of analysis.parts ?? analysis.topologies) collect(rule.topology(topology, analysis));
    if (analysis.flux) collect(rule.flux?.(analysis.flux, analysis));
    if (rule.kafka) for (const kafka of analysis.kafkas) collect(rule.kafka(kafka, analysis));
    if (rule.config) for (const config of analysis.configs ?? []) collect(rule.config(config, analysis));
    if (rule.consumer) for (const consumer of analysis.consumers ?? []) collect(rule.consumer(consumer, analysis));
    if (rule.spoutConfig) for (const config of analysis.spoutConfigs ?? []) collect(rule.spoutConfig(config, analysis));
  } catch (error) {
    const message = `Not checked: this rule failed, which is a fault in storm-flux. ${String(error)}`;
    problems.push({ at: firstLineOf(analysis.file), severity: 'warning', unchecked: true, message });
  }
  return problems;
}

function draft(rule: Rule, problem: Problem, analysis: Analysis): Draft | undefined {
  const { at = firstLineOf(analysis.file), only, related = [], inert = false, isCause = false, unchecked = false } = problem;
  const { facts, severities } = analysis.context;
  let { severity = rule.severity } = problem;
  let message = withoutSecrets(problem.message, analysis);
  const version = (only?.product ?? 'Storm') === 'Storm' ? facts.stormVersion : undefined;
  if (only && version?.isIn(only) === false) return undefined;
  if (only && !version) {
    message = `On ${describeRange(only, only.product)}: ${message}`;
    if (severity === 'error') severity = 'warning';
  }
  const chosen = analysis.kind === 'settings' ? undefined : severities.get(rule.name);
  if (chosen && chosen !== 'off') severity = chosen;
  if (isInJar(at.file.path) && (severity === 'info' || severity === 'hint')) return undefined;
  const fixes = (): (Fix | Question)[] => (problem.fixes?.() ?? []).filter((fix) => fix !== undefined);
  return {
    rule: rule.name,
    severity,
    at,
    message,
    related: [...related, ...propertiesBehind(at, analysis)].map((other) => ({
      at: other.at,
      message: withoutSecrets(other.message, analysis),
    })),
    inert,
    unchecked,
    isCause,
    analysis,
    fixes,
  };
}

function placeholderWithin(at: Span, { documents }: Analysis): Placeholder | undefined {
  const placeholders = documents.find(({ file }) => file === at.file)?.placeholders ?? [];
  const last = placeholders[lastIndexAtOrBefore(placeholders, at.end - 1, ({ span }) => span.start)];
  return last && covers(at, last.span) ? last : undefined;
}

function propertiesBehind(at: Span, analysis: Analysis): Related[] {
  const property = placeholderWithin(at, analysis)?.property;
  return property ? [{ at: property.valueSpan, message: `${property.name} is set here` }] : [];
}

/** An unfilled placeholder is one mistake, and is as severe as the worst thing that its text goes on to break. */
function foldConsequences(drafts: readonly Draft[]): Finding[] {
  const others = drafts.filter(({ isCause }) => !isCause);
  const folded = new Set<Finding>();
  const causes = drafts
    .filter(({ isCause }) => isCause)
    .map((cause) => {
      const consequences = others.filter(({ at }) => covers(at, cause.at));
      for (const consequence of consequences) folded.add(consequence);
      const error = isError(cause) ? undefined : consequences.find(isError);
      const isChosen = cause.analysis.context.severities.has(cause.rule);
      return error && !isChosen
        ? { ...cause, severity: error.severity, message: `${cause.message} Storm then refuses the value.` }
        : { ...cause, isCapped: [cause, ...consequences].some(({ isCapped }) => isCapped) };
    });
  return [...causes, ...others.filter((finding) => !folded.has(finding))];
}

function oneErrorPerValue(findings: readonly Finding[]): Finding[] {
  const failures = [...findings.filter(isError), ...findings.filter(({ isCapped }) => isCapped)];
  const errors = new Map(failures.reverse().map((finding) => [placeKey(finding), finding]));
  return findings.filter((finding) => (errors.get(placeKey(finding)) ?? finding).rule === finding.rule);
}
