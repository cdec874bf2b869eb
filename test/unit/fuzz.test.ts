// Seeded damage to every kind of file that we read. Nothing may throw, and no range may leave its file.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { completionsAt } from '../../server/src/features/completion';
import { extractProperty } from '../../server/src/features/extract-property';
import { draw } from '../../server/src/features/graph';
import { tokensIn } from '../../server/src/features/highlights';
import { hoverAt } from '../../server/src/features/hover';
import { liveHints } from '../../server/src/features/live-hints';
import { definitionsAt } from '../../server/src/features/navigation';
import { namedAt, occurrencesIn } from '../../server/src/features/occurrences';
import { placeholderHints } from '../../server/src/features/origin';
import { outlineOf } from '../../server/src/features/outline';
import { resolvedText } from '../../server/src/features/resolved';
import { suppressionsOf } from '../../server/src/lint/suppress';
import { filesOf } from '../support/examples';
import { REPOSITORY } from '../support/folder';
import { project } from '../support/project';

const RUNS = Number(process.env.RUNS ?? 1);

const SPLINTERS = [
  ...'"\'[]{}:,-#&*!|>?%@\\$ \t\n\r\0é\ud83d',
  '${',
  '${n}',
  '{{',
  '\n---\n',
  '- ',
  ': ',
  '<<: ',
  '&a ',
  '*a',
  '!!int ',
  '🚀',
  '\uFEFF',
  '0',
  '-1',
  '99999999999',
  '__proto__',
  'constructor',
  '~',
];

const damage = fc.array(
  fc.record({
    at: fc.nat(9999),
    cut: fc.constantFrom(0, 0, 1, 3, 12, 9999),
    insert: fc.constantFrom('', ...SPLINTERS),
  }),
  { minLength: 1, maxLength: 4 },
);

const damaged = (text, cuts) =>
  cuts.reduce((sofar, { at, cut, insert }) => {
    const offset = (at * 7919) % (sofar.length + 1);
    return sofar.slice(0, offset) + insert + sofar.slice(offset + cut);
  }, text);

const flux = {
  ...filesOf({
    kafka: 'configMethods: [{ name: setProp, args: [a, "${s}"] }]',
    top: 'includes:\n  - file: "c.yaml"',
    config: 'topology.workers: &w ${n}\nacme.list: ${l}',
    bolt: 'parallelism: *w',
    settings:
      'filter: p.properties\nmachines: 2\npartitions: { orders: 3 }\ncluster: { snapshot: s.json }\nprofiles:\n  a: { rules: { no-spout: off } }',
  }),
  'c.yaml': 'config:\n  topology.workers: 3\n  topology.tasks: 4\n',
  'p.properties': 'n=3\ns=a\\u0041\\\n  b\nl=[a, b]\n',
  's.json': readFileSync(join(REPOSITORY, 'examples', 'live', 'orders.snapshot.json'), 'utf8'),
  'pom.xml':
    '<project><dependency><groupId>org.apache.storm</groupId><artifactId>flux-core</artifactId><version>${v}</version></dependency><properties><v>2.4.0</v></properties></project>',
};
const sensor =
  '{"parserClassName": "a.B", "numWorkers": 2, "spoutParallelism": 3, "stormConfig": {"topology.debug": 1}, "spoutConfig": {"spout.pollTimeoutMs": 200}}';

/** The files, the one to damage, and the one that is open. */
const SUBJECTS = [
  ...Object.keys(flux).map((name) => [flux, name, /\.yaml$/.test(name) ? name : 'topology.yaml']),
  [{ 'bro.json': sensor }, 'bro.json', 'bro.json'],
  [
    { 'spout-config.json': '{\n  // c\n  "spout.pollTimeoutMs": 200,\n  "enable.auto.commit": true\n}' },
    'spout-config.json',
    'spout-config.json',
  ],
];

function assertInside(...spans) {
  for (const { file, start, end } of spans.flat(3).filter(Boolean))
    assert.ok(start >= 0 && start <= end && end <= file.text.length, `${start}..${end} is outside ${file.name}`);
}

function useWholeFile({ findings, analyses }) {
  for (const finding of findings) {
    assert.doesNotMatch(finding.message, /\bundefined\b|NaN|\[object/);
    assertInside(
      finding.at,
      finding.related.map(({ at }) => at),
      [...finding.fixes(), ...suppressionsOf(finding)].map((fix) => ('safe' in fix ? fix.edits : fix.edits(2))),
    );
  }
  for (const analysis of analyses) {
    assertInside(liveHints(analysis).map(({ after }) => after));
    if (analysis.topologies.length > 0) assertInside(draw(analysis, 'flow').targets, draw(analysis, 'placement').targets);
    if (analysis.flux) resolvedText(analysis);
    for (const document of analysis.flux ? analysis.documents : []) {
      assertInside(
        tokensIn(document).map(({ at }) => at),
        placeholderHints(document).map(({ after }) => after),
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
