import { join } from 'node:path';
import { GRAPH_STYLE } from '../features/graph/svg';
import { resolvedText } from '../features/resolved';
import { templates } from '../features/templates';
import { statOf } from '../host/disk';
import { Session } from './session';
import { DRAW, RESOLVE, TEMPLATES, type Drawn, type DrawParams } from './view-protocol';

export function serveViews(session: Session): void {
  session.serve(RESOLVE, (uri: string) => resolvedText(session.topologyAt(uri)));
  session.serve(TEMPLATES, (uri: string) => {
    const path = session.pathOf(uri);
    return templates(
      session.workspace().contextOf(statOf(path)?.isDirectory() ? join(path, 'new.flux') : path).facts.stormVersion,
    );
  });
  session.serve(DRAW, async ({ uri, view }: DrawParams): Promise<Drawn> => {
    const { draw } = await import('../features/graph/index.js');
    const analysis = session.topologyAt(uri);
    const { svg, targets } = draw(analysis, view);
    return {
      title: analysis.topologies[0]?.name ?? analysis.file.name,
      svg,
      style: GRAPH_STYLE,
      targets: targets.map((span) => session.locationOf(span)),
    };
  });
}
