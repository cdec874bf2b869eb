import { join } from 'node:path';
import { effectiveLines } from '../features/resolved/view';
import { draw } from '../features/graph/index';
import { GRAPH_STYLE } from '../features/graph/svg';
import { templatesAt } from '../features/completion/templates';
import { statOf } from '../host/stat';
import { Session } from './session';
import { DRAW, RESOLVE, TEMPLATES, type Drawn, type DrawParams, type EffectiveView } from './view-protocol';

export function serveViews(session: Session): void {
  session.serve(RESOLVE, (uri: string): EffectiveView => {
    const lines = effectiveLines(session.topologyAt(uri));
    return {
      text: lines.map(({ text }) => `${text}\n`).join(''),
      links: lines.flatMap(({ links = [] }, line) =>
        links.map(({ start, end, to }) => ({ line, start, end, target: session.locationOf(to) })),
      ),
      origins: lines.flatMap(({ origin }, line) => (origin ? { line, target: session.locationOf(origin) } : [])),
    };
  });
  session.serve(TEMPLATES, (uri: string) => {
    const path = session.pathOf(uri);
    return templatesAt(statOf(path)?.isDirectory() ? join(path, 'new.flux') : path, session.workspace());
  });
  session.serve(DRAW, ({ uri, view }: DrawParams): Drawn => {
    const { svg, targets } = draw(session.topologyAt(uri), view);
    return { svg, style: GRAPH_STYLE, targets: targets.map((span) => span && session.locationOf(span)) };
  });
}
