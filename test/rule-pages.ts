// Writes docs/rules/ from the rules themselves. A test fails when the pages are out of date.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { offeredFixes } from '../server/src/lint/offer';
import { ruleGroups, rules } from '../server/src/rules/registry';
import { filesOf } from './support/examples';
import { nameOf, project } from './support/project';

export const FOLDER = join(__dirname, '..', 'docs', 'rules');

const LANGUAGES = { json: 'json', properties: 'properties' };

const listing = ([name, text]) => `\`${name}\`\n\n\`\`\`${LANGUAGES[name.split('.').at(-1)] ?? 'yaml'}\n${text}\`\`\``;

function pageOf(rule) {
  const bad = filesOf(rule.bad);
  const findings = project(bad).findings.filter((finding) => finding.rule === rule.name);
  const reports = findings.map(
    ({ at, message, severity }) => `${nameOf(at.file)}:${at.file.positionAt(at.start).line + 1}: ${severity}: ${message}`,
  );
  const fixes = findings
    .flatMap(offeredFixes)
    .map(({ title, safe }) => `- \`${title}\`${safe ? ' (safe: `--fix` applies it)' : ''}`);
  const changed = Object.entries(filesOf(rule.good)).filter(([name, text]) => bad[name] !== text);
  const parts = [
    `# ${rule.name}`,
    `${rule.summary} Severity: ${rule.severity}.`,
    rule.why,
    '## Reported',
    ...Object.entries(bad).map(listing),
    `\`\`\`text\n${reports.join('\n')}\n\`\`\``,
    ...(fixes.length > 0 ? ['Quick-fixes:', [...new Set(fixes)].join('\n')] : []),
    '## Not reported',
    ...changed.map(listing),
    '[All rules](README.md) · [Turning a rule off](../settings.md#turning-rules-off)',
  ];
  return `${parts.join('\n\n')}\n`;
}

function index() {
  const groups = Object.entries(ruleGroups).map(([heading, members]) => {
    const rows = members.map(({ name, severity, summary }) => `| [${name}](${name}.md) | ${severity} | ${summary} |`);
    return `## ${heading}\n\n| Rule | Severity | Reports |\n| --- | --- | --- |\n${rows.join('\n')}`;
  });
  return `# Rules\n\nAll rules are on by default. [How files are read](../reading.md#severities) explains the severities.\n\n${groups.join('\n\n')}\n`;
}

export function rulePages(): Record<string, string> {
  return { 'README.md': index(), ...Object.fromEntries(rules.map((rule) => [`${rule.name}.md`, pageOf(rule)])) };
}

if (require.main === module) {
  const pages = rulePages();
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(pages)) writeFileSync(join(FOLDER, name), text);
}
