import { githubReport, sarifReport } from '../../../server/src/cli/ci-reports';
import { dataOfDiff, textOfDiff } from '../../../server/src/cli/diff-report';
import { jsonReport, textReport } from '../../../server/src/cli/report';
import { statusData, statusText } from '../../../server/src/cli/status-report';
import { parseSnapshot } from '../../../server/src/cluster/snapshot';
import { completionsAt } from '../../../server/src/features/completion';
import { diffTopologies } from '../../../server/src/features/resolved/diff';
import { draw } from '../../../server/src/features/graph';
import { graphOf } from '../../../server/src/features/graph/index';
import { dotOf, mermaidOf } from '../../../server/src/features/graph/text-formats';
import { hoverAt } from '../../../server/src/features/hover/hover';
import { placeholderHints } from '../../../server/src/features/hints/origins';
import { outlineOf } from '../../../server/src/features/navigation/outline';
import { effectiveLines } from '../../../server/src/features/resolved/view';
import { resolvedText } from '../../../server/src/features/resolved/values';
import { offeredFixes } from '../../../server/src/lint/offer';
import { topologyText } from '../../support/examples';
import { liveExample } from '../../support/folder';
import { project } from '../../support/project';

const measurements = parseSnapshot(liveExample('orders.snapshot.json'));
const observe = () => ({ state: 'snapshot', source: 'a snapshot', measurements, history: [] });

/** All that the product says about a project, by the name of the output. */
export function outputsOf(files: Record<string, string>): Record<string, string> {
  const { analyses, findings, path, workspace } = project(files, undefined, { observe });
  const [analysis] = analyses;
  const other = project({ 'topology.yaml': topologyText() }).analyses[0];
  const diffs = [diffTopologies(other, analysis), diffTopologies(analysis, other)];
  const { text } = analysis.file;
  const after = (pattern) => [...text.matchAll(pattern)].map((match) => match.index + match[0].length);
  const outputs = {
    check: [textReport(findings, 1), jsonReport(findings), sarifReport(findings), githubReport(findings)],
    fixes: findings.flatMap((finding) => offeredFixes(finding).map(({ title }) => title)),
    resolve: [resolvedText(analysis), ...effectiveLines(analysis).map(({ text }) => text)],
    diff: diffs.map((diff) => [textOfDiff(diff), dataOfDiff(diff)]),
    graph: [draw(analysis, 'flow').svg, draw(analysis, 'placement').svg, mermaidOf(graphOf(analysis)), dotOf(graphOf(analysis))],
    status: [statusText(analysis), statusData(analysis)],
    hints: analysis.documents.flatMap((document) => placeholderHints(document, analysis).map(({ label }) => label)),
    outline: analysis.documents
      .flatMap((document) => outlineOf(document))
      .flatMap((item) => [item, ...item.children])
      .map(({ name, detail }) => [name, detail]),
    hover: analysis.documents.flatMap(({ file }) =>
      [...file.text.matchAll(/\$\{|[\w.]+:|(?<=: )\S/g)].map(({ index }) => hoverAt(file.path, index + 1, analyses)?.markdown),
    ),
    completion: after(analysis.documents.length > 1 ? /\$\{| to: "|^config:\n {2}/gm : /\$\{| to: "/g).map(
      (offset) => completionsAt(path, offset, workspace)?.items,
    ),
  };
  return Object.fromEntries(Object.entries(outputs).map(([name, output]) => [name, JSON.stringify(output)]));
}
