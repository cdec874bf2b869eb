import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import { fullMessage, withoutHints, type Distinct } from '../lint/distinct';
import { rules } from '../rules/registry';
import type { Span } from '../syntax/source';
import { fingerprintsOf } from './fingerprints';
import { positionData } from './report';
import { pathInRepository } from './repository-path';
import { plain } from './terminal';

const SARIF_LEVELS = { error: 'error', warning: 'warning', info: 'note', hint: 'note' };
const GITHUB_LEVELS = { error: 'error', warning: 'warning', info: 'notice' };

export function sarifReport(findings: readonly Distinct[]): string {
  const physicalLocation = (at: Span): object => {
    const { line, column, endLine, endColumn } = positionData(at);
    const path = pathInRepository(at.file);
    const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/');
    return { artifactLocation: { uri }, region: { startLine: line, startColumn: column, endLine, endColumn } };
  };
  // SARIF takes square brackets for links, and braces for arguments.
  const message = (text: string): object => ({ text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') });
  const driver = {
    name: 'storm-flux',
    version,
    rules: rules.map(({ name, summary, why, severity }) => ({
      id: name,
      shortDescription: { text: summary },
      fullDescription: { text: `${summary} ${why}` },
      help: { text: why, markdown: why },
      defaultConfiguration: { level: SARIF_LEVELS[severity] },
    })),
  };
  const shown = withoutHints(findings);
  const fingerprints = fingerprintsOf(shown);
  const results = shown.map((finding, index) => ({
    ruleId: finding.rule,
    level: SARIF_LEVELS[finding.severity],
    message: message(fullMessage(finding)),
    locations: [{ physicalLocation: physicalLocation(finding.at) }],
    partialFingerprints: fingerprints[index],
    relatedLocations: finding.related.map((other, id) => ({
      id,
      physicalLocation: physicalLocation(other.at),
      message: message(other.message),
    })),
  }));
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

/** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
export function githubReport(findings: readonly Distinct[]): string {
  const data = (text: string): string => plain(text.replace(/[%\r\n]/g, encodeURIComponent));
  const lines = withoutHints(findings).map((finding) => {
    const { line, column, endLine, endColumn } = positionData(finding.at);
    const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
    const place = `file=${data(pathInRepository(finding.at.file)).replace(/[:,]/g, encodeURIComponent)},line=${line},endLine=${endLine}${columns}`;
    return `::${GITHUB_LEVELS[finding.severity as keyof typeof GITHUB_LEVELS]} ${place},title=${finding.rule}::${data(fullMessage(finding))}\n`;
  });
  return lines.join('');
}
