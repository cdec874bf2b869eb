import { filesNear } from '../../model/project';
import { analyse, analyseMain, type Analysis } from '../../sources/analysis';
import { MAIN_NAME } from '../../sources/detect';
import { idsInScope, namesId } from '../../sources/settings-ids';
import { mapsOf, type Mapping } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Example, Rule } from '../rule';
import { replacementFix } from '../text-fixes';

const TOPOLOGY = `name: "orders"
spouts:
  - id: "source"
    className: "com.acme.OrderSpout"
`;

const pinning = (id: string): Example => ({
  instead: ['.storm-flux.yaml', `pinned: [${id}]\n`],
  files: { 'orders.flux': TOPOLOGY },
});

export const unknownIdInSettings: Rule = {
  name: 'unknown-id-in-settings',
  severity: 'warning',
  summary: 'The project settings name a spout or bolt that no topology has.',
  why: 'An entry of `pinned`, `latencies` or `fanOut` for such an id does nothing, so the planner may resize a bolt that was meant to be pinned. Only the topologies that the entry applies to count.',
  bad: pinning('sorce'),
  good: pinning('source'),
  *document(document, analysis) {
    const scopes = analysis.kind === 'settings' ? mapsOf(document).filter((map) => idsInScope(map).length > 0) : [];
    if (scopes.length === 0) return;
    const { file, project } = analysis;
    const mains = filesNear(file.path, MAIN_NAME, project).flatMap((path) => analyseMain(path, project) ?? []);
    const analyses = mains.flatMap(({ file, kind }) => project.profilesOf(file.path).map((each) => analyse(file, kind, each)));
    for (const scope of scopes) {
      const users = analyses.filter(({ context }) => context.scopes.some((other) => isSame(other, scope)));
      if (users.length === 0 || users.some(hasUnknownIds)) continue;
      const ids = [
        ...new Set(users.flatMap(({ topologies }) => topologies.flatMap(({ vertices }) => vertices.map(({ id }) => id)))),
      ];
      const whose = users.every(({ file }) => file === users[0]?.file) ? `${users[0]?.file.name} has no` : 'No topology has a';
      for (const use of idsInScope(scope)) {
        if (ids.some((id) => namesId(use, id))) continue;
        const { node, key } = use;
        const suggestion = closest(node.text, ids);
        yield {
          at: node.span,
          message: `${whose} spout or bolt ${quote(node.text)}, so this entry of ${key} does nothing.${didYouMean(suggestion)}`,
          fixes: () => [replacementFix(node, suggestion)],
        };
      }
    }
  },
};

function isSame({ span: a }: Mapping, { span: b }: Mapping): boolean {
  return a.file.path === b.file.path && a.start === b.start;
}

/** An unread include seldom holds more than config, so it does not count. */
function hasUnknownIds({ flux }: Analysis): boolean {
  if (!flux) return false;
  const { sections, definitions, main } = flux;
  const isPartial = !main.map || main.gaps.length > 0;
  return (
    isPartial ||
    sections.spouts.hasUnknownIds ||
    sections.bolts.hasUnknownIds ||
    definitions.some(({ kind }) => kind === 'topologySource')
  );
}
