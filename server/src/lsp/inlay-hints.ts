import { InlayHintKind, type InlayHint, type InlayHintParams } from 'vscode-languageserver/node';
import { fitLine } from '../features/hints/fit';
import { parameterHints } from '../features/java/hints';
import { liveHints } from '../features/live/hints';
import { documentAt } from '../features/navigation/locate';
import { escaped } from '../features/markdown/format';
import { markdownWithoutSecrets } from '../features/markdown/masked';
import { placeholderHints } from '../features/hints/origins';
import type { Analysis } from '../sources/analysis';
import { withoutSecrets } from '../secrets/secrets';
import { Session } from './session';

interface Candidate extends Omit<InlayHint, 'label' | 'tooltip'> {
  /** Longest first. */
  readonly wordings: readonly string[];
  readonly tooltip?: string;
}

export function inlayHints({ textDocument, range }: InlayHintParams, session: Session): InlayHint[] {
  const path = session.pathOf(textDocument.uri);
  const analyses = session.analysesOf(path);
  // An include that several topologies share shows the first one that has figures.
  const analysis = analyses.find(({ context }) => context.observation?.measurements) ?? analyses[0];
  const document = analysis && documentAt(path, analysis);
  if (!document) return [];
  const values = [...placeholderHints(document, analysis), ...liveHints(analysis)]
    .filter(({ after }) => after.file.path === path)
    .map(({ after, label, shorter = [], tooltip }): Candidate => ({
      position: after.file.positionAt(after.end),
      wordings: [label, ...shorter],
      paddingLeft: true,
      tooltip,
    }));
  const names = parameterHints(analysis)
    .filter(({ before }) => before.file.path === path)
    .map(({ before, name }): Candidate => ({
      position: before.file.positionAt(before.start),
      wordings: [`${name}:`],
      kind: InlayHintKind.Parameter,
      paddingRight: true,
    }));
  // On a full line, the names give way.
  const shown = [...values, ...names].filter(({ position: { line } }) => range.start.line <= line && line <= range.end.line);
  const lines = Map.groupBy(shown, ({ position }) => position.line);
  return [...lines.values()].flatMap((candidates) => hintsOfLine(candidates, analysis));
}

function hintsOfLine(candidates: readonly Candidate[], analysis: Analysis): InlayHint[] {
  // Masked first, because a secret that is cut is no longer recognised.
  const masked = candidates.map(({ wordings }) => wordings.map((wording) => withoutSecrets(wording, analysis)));
  const labels = fitLine(masked);
  return candidates.slice(0, labels.length).map(({ position, kind, paddingLeft, paddingRight, tooltip }, index) => {
    const [label = '', whole = ''] = [labels[index], masked[index]?.[0]];
    const value = tooltip ? markdownWithoutSecrets(tooltip, analysis) : label !== whole && escaped(whole);
    return { position, label, kind, paddingLeft, paddingRight, tooltip: value ? { kind: 'markdown', value } : undefined };
  });
}
