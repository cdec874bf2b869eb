import type { InlayHint, InlayHintParams } from 'vscode-languageserver/node';
import { liveHints } from '../features/live-hints';
import { documentAt } from '../features/locate';
import { placeholderHints } from '../features/origin';
import { Session } from './session';

export function inlayHints({ textDocument, range }: InlayHintParams, session: Session): InlayHint[] {
  const path = session.pathOf(textDocument.uri);
  const analyses = session.analysesOf(path);
  // An include that several topologies share shows the first one that has figures.
  const analysis = analyses.find(({ context }) => context.observation?.measurements) ?? analyses[0];
  const document = analysis && documentAt(path, analysis);
  return (document ? [...placeholderHints(document), ...liveHints(analysis)] : [])
    .filter(({ after }) => after.file.path === path)
    .map(({ after, label, tooltip }) => ({
      position: after.file.positionAt(after.end),
      label,
      paddingLeft: true,
      tooltip: tooltip ? { kind: 'markdown' as const, value: tooltip } : undefined,
    }))
    .filter(({ position }) => range.start.line <= position.line && position.line <= range.end.line);
}
