// Seeded damage to every kind of file that we read. Nothing may throw, and no range may leave its file.
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { completionsAt } from '../../../server/src/features/completion';
import { extractProperty } from '../../../server/src/features/refactor/extract-property';
import { draw } from '../../../server/src/features/graph';
import { tokensIn } from '../../../server/src/features/navigation/highlights';
import { hoverAt } from '../../../server/src/features/hover/hover';
import { liveHints } from '../../../server/src/features/live/hints';
import { definitionsAt } from '../../../server/src/features/navigation/definitions';
import { namedAt, occurrencesIn } from '../../../server/src/features/navigation/occurrences';
import { placeholderHints } from '../../../server/src/features/hints/origins';
import { outlineOf } from '../../../server/src/features/navigation/outline';
import { resolvedText } from '../../../server/src/features/resolved/values';
import { suppressionsOf } from '../../../server/src/lint/turn-off';
import { offers, project } from '../../support/project';
import { damage, damaged, LEAKED, RUNS } from './damage';
import { SUBJECTS } from './subjects';

function assertInside(...spans) {
  for (const { file, start, end } of spans.flat(3).filter(Boolean))
    assert.ok(start >= 0 && start <= end && end <= file.text.length, `${start}..${end} is outside ${file.name}`);
}

function useWholeFile({ findings, analyses }) {
  for (const finding of findings) {
    assert.doesNotMatch(finding.message, LEAKED);
    assertInside(
      finding.at,
      finding.related.map(({ at }) => at),
      [...offers(finding, 2), ...suppressionsOf(finding)].map(({ edits }) => edits),
    );
  }
  for (const analysis of analyses) {
    assertInside(liveHints(analysis).map(({ after }) => after));
    if (analysis.topologies.length > 0) assertInside(draw(analysis, 'flow').targets, draw(analysis, 'placement').targets);
    if (analysis.flux) resolvedText(analysis);
    for (const document of analysis.flux ? analysis.documents : []) {
      assertInside(
        tokensIn(document).map(({ at }) => at),
        placeholderHints(document, analysis).map(({ after }) => after),
      );
      for (const { span, nameSpan } of outlineOf(document).flatMap((item) => [item, ...item.children]))
        assert.ok(span.start <= nameSpan.start && nameSpan.end <= span.end);
    }
  }
}

function useCursor({ path, analyses, workspace }, offset) {
  const named = namedAt(path, offset, analyses, workspace);
  assertInside(
    hoverAt(path, offset, analyses)?.at,
    completionsAt(path, offset, workspace)?.word,
    definitionsAt(path, offset, analyses, workspace),
    extractProperty(path, offset, analyses)?.edits,
    named && occurrencesIn(named, analyses).map(({ at, rename }) => [at, rename('x')]),
  );
}

describe('damaged files', function () {
  this.timeout(60_000 * RUNS);
  for (const [files, victim, open] of SUBJECTS) {
    const broken = (cuts) => project({ ...files, [victim]: damaged(files[victim], cuts) }, open);

    it(`${victim}: are checked, fixed and drawn`, () => {
      fc.assert(
        fc.property(damage, (cuts) => useWholeFile(broken(cuts))),
        { seed: 3, numRuns: 30 * RUNS },
      );
    });

    if (victim !== open) continue;
    it(`${victim}: answer at every cursor position`, () => {
      const everywhere = (cuts) => {
        const state = broken(cuts);
        for (let offset = 0; offset <= state.files[open].length; offset++) useCursor(state, offset);
      };
      fc.assert(fc.property(damage, everywhere), { seed: 4, numRuns: 2 * RUNS, endOnFailure: true });
    });
  }
});
