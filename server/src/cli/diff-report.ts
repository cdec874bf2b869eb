import type { Change, TopologyDiff } from '../features/resolved/diff';
import { listed } from '../words/phrases';
import { findingData } from './report';
import { plain } from './terminal';

export const NO_DIFFERENCE = 'Nothing that runs is different.';

export function dataOfDiff({ newFindings, goneFindings, ...rest }: TopologyDiff): object {
  return { ...rest, newFindings: newFindings.map(findingData), goneFindings: goneFindings.map(findingData) };
}

export function differs({ effects, values, newFindings, goneFindings }: TopologyDiff): boolean {
  return [effects, values, newFindings, goneFindings].some(({ length }) => length > 0);
}

export function textOfDiff(diff: TopologyDiff): string {
  const caveat = diff.notCompared.length > 0 && `Not compared: ${listed(diff.notCompared)}.`;
  if (!differs(diff)) return caveat ? `No difference in what can be read. ${caveat}` : NO_DIFFERENCE;
  return caveat ? `${sectionsOf(diff)}\n\n${caveat}` : sectionsOf(diff);
}

function sectionsOf({ effects, values, newFindings, goneFindings }: TopologyDiff): string {
  const findings = [
    ...newFindings.map(({ severity, message }) => `+ ${severity}: ${message}`),
    ...goneFindings.map(({ severity, message }) => `- ${severity}: ${message}`),
  ];
  const sections = { 'What runs': effects.map(changeText), Values: values.map(changeText), Findings: findings };
  return Object.entries(sections)
    .flatMap(([title, lines]) => (lines.length > 0 ? ['', title, ...lines.map(plain)] : []))
    .join('\n');
}

function changeText({ subject, before, after }: Change): string {
  if (before === undefined) return `+ ${subject}: ${after}`;
  return after === undefined ? `- ${subject}: ${before}` : `  ${subject} ${before} → ${after}`;
}
