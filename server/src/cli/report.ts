import { fullMessage, type Distinct } from '../lint/distinct';
import { SEVERITIES } from '../model/context';
import type { Span } from '../syntax/source';
import { count } from '../words/figures';
import { listed } from '../words/phrases';
import { codeFrame } from './code-frame';
import { paint, plain, shownPath, shownPlace } from './terminal';

export function positionData({ file, start, end }: Span): {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
} {
  const [from, to] = [file.positionAt(start), file.positionAt(end)];
  return {
    file: shownPath(file.path),
    line: from.line + 1,
    column: from.character + 1,
    endLine: to.line + 1,
    endColumn: to.character + 1,
  };
}

export function findingData(finding: Distinct): Record<string, unknown> {
  const { at, severity, rule, profiles, mains } = finding;
  const message = fullMessage({ ...finding, profiles: undefined });
  return { ...positionData(at), severity, rule, message, profiles, topologies: mains?.map(shownPath) };
}

export function jsonReport(findings: readonly Distinct[]): string {
  return `${JSON.stringify(findings.map(findingData), undefined, 2)}\n`;
}

export function textReport(findings: readonly Distinct[], fileCount: number): string {
  if (fileCount === 0) return 'No Flux topology, spout config or Metron sensor config was found.\n';
  const totals = SEVERITIES.flatMap((severity) => {
    const total = findings.filter((finding) => finding.severity === severity).length;
    return total === 0 ? [] : severity === 'info' ? `${total} info` : count(total, severity);
  });
  const summary = `${listed(totals) || 'No findings'} in ${count(fileCount, 'file')}.`;
  return [
    ...findings.map((finding) => `${describeFinding(finding)}\n`),
    findings.length > 0 ? `${summary} See a rule's page with: storm-flux explain RULE\n` : `${summary}\n`,
  ].join('\n');
}

export function describeFinding(finding: Distinct): string {
  const { at, severity, rule, related } = finding;
  const heading = `${paint('bold', shownPlace(at))}: ${paint(severity, severity)}: ${plain(fullMessage(finding))} ${paint('faint', `[${rule}]`)}`;
  if (severity === 'hint') return heading;
  const others = related.slice(0, 3).map((other) => paint('faint', `    ${shownPlace(other.at)}: ${plain(other.message)}`));
  return [heading, ...codeFrame(finding), ...others].join('\n');
}
