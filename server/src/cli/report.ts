import type { Finding } from '../lint/run';
import { SEVERITIES } from '../model/project';
import { count, listed } from '../syntax/words';
import { paint, plain, shownPath, shownPlace } from './terminal';

export function findingData({ at: { file, start, end }, severity, rule, message }: Finding): Record<string, string | number> {
  const [from, to] = [file.positionAt(start), file.positionAt(end)];
  return {
    file: shownPath(file.path),
    line: from.line + 1,
    column: from.character + 1,
    endLine: to.line + 1,
    endColumn: to.character + 1,
    severity,
    rule,
    message,
  };
}

export function jsonReport(findings: readonly Finding[]): string {
  return `${JSON.stringify(findings.map(findingData), undefined, 2)}\n`;
}

export function textReport(findings: readonly Finding[], fileCount: number): string {
  if (fileCount === 0) return 'No Flux topology, spout config or Metron sensor config was found.\n';
  const totals = SEVERITIES.flatMap((severity) => {
    const total = findings.filter((finding) => finding.severity === severity).length;
    return total === 0 ? [] : severity === 'info' ? `${total} info` : count(total, severity);
  });
  const summary = `${listed(totals) || 'No findings'} in ${count(fileCount, 'file')}.`;
  return [
    ...findings.map(describeFinding),
    findings.length > 0 ? `${summary} See a rule's page with: storm-flux explain RULE\n` : `${summary}\n`,
  ].join('\n');
}

export function describeFinding({ at, severity, message, rule, related }: Finding): string {
  const lines = [
    `${paint('bold', shownPlace(at))}: ${paint(severity, severity)}: ${plain(message)} ${paint('faint', `[${rule}]`)}`,
    ...related.slice(0, 3).map((other) => paint('faint', `    ${shownPlace(other.at)}: ${plain(other.message)}`)),
  ];
  return lines.join('\n');
}
