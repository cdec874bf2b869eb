import { InlayHintKind, type InlayHint, type InlayHintParams } from 'vscode-languageserver/node';
import { parameterHints } from '../features/java/hints';
import { liveHints } from '../features/live-hints';
import { documentAt } from '../features/locate';
import { markdownWithoutSecrets } from '../features/masked-markdown';
import { placeholderHints } from '../features/origin';
import { withoutSecrets } from '../model/secrets';
import { Session } from './session';

export function inlayHints({ textDocument, range }: InlayHintParams, session: Session): InlayHint[] {
  const path = session.pathOf(textDocument.uri);
  const analyses = session.analysesOf(path);
  // An include that several topologies share shows the first one that has figures.
  const analysis = analyses.find(({ context }) => context.observation?.measurements) ?? analyses[0];
  const document = analysis && documentAt(path, analysis);
  if (!document) return [];
  const names = parameterHints(analysis)
    .filter(({ before }) => before.file.path === path)
    .map(({ before, name }): InlayHint => ({
      position: before.file.positionAt(before.start),
      label: `${name}:`,
      kind: InlayHintKind.Parameter,
      paddingRight: true,
    }));
  const values = [...placeholderHints(document, analysis), ...liveHints(analysis)]
    .filter(({ after }) => after.file.path === path)
    .map(({ after, label, tooltip }) => ({
      position: after.file.positionAt(after.end),
      label: withoutSecrets(label, analysis),
      paddingLeft: true,
      tooltip: tooltip ? { kind: 'markdown' as const, value: markdownWithoutSecrets(tooltip, analysis) } : undefined,
    }));
  return [...names, ...values].filter(({ position }) => range.start.line <= position.line && position.line <= range.end.line);
}
