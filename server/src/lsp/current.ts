import { audienceOfSupport, isTopology, type Audience } from '../project/audience';
import { MAIN_NAME } from '../sources/detect';
import { CANDIDATES, MEANT, type Candidates, type Meant, type MeantParams } from './current-protocol';
import type { Session } from './session';

export function serveCurrent(session: Session): void {
  session.serve(MEANT, ({ uri, recent }: MeantParams): Meant => {
    const audience = uri === undefined ? undefined : audienceOf(session.pathOf(uri), session);
    const known = audience && recent.find((topology) => audience.has(session.pathOf(topology)));
    if (known) return { topology: known, isOurs: true };
    const [only, another] = audience?.mains() ?? [];
    if (only !== undefined) return { topology: another === undefined ? session.uriOf(only) : undefined, isOurs: true };
    if (uri !== undefined && audience && isChecked(session.pathOf(uri), session)) return { isOurs: true };
    const [latest] = recent;
    return { topology: latest && isTopology(session.pathOf(latest), session.workspace()) ? latest : undefined, isOurs: false };
  });
  session.serve(CANDIDATES, ({ uri }: Pick<MeantParams, 'uri'>): Candidates => {
    const readers = uri === undefined ? [] : [...(audienceOf(session.pathOf(uri), session)?.mains() ?? [])];
    const paths = readers.length > 0 ? readers : allTopologies(session);
    return { topologies: paths.sort().map((path) => session.uriOf(path)), readFile: readers.length > 0 };
  });
}

function audienceOf(path: string, session: Session): Audience | undefined {
  const support = audienceOfSupport(path, session.workspace());
  if (support || !(MAIN_NAME.test(path) || session.openPaths.includes(path))) return support;
  const mains = session.analysesOf(path).flatMap(({ file, topologies }) => (topologies.length === 1 ? file.path : []));
  return { has: (main) => mains.includes(main), mains: () => mains };
}

function isChecked(path: string, session: Session): boolean {
  return session.analysesOf(path).length > 0 || session.workspace().isDeclaredFilter(path);
}

function allTopologies(session: Session): string[] {
  const workspace = session.freshWorkspace();
  const listed = session.folders.flatMap((folder) => session.disk.listing(folder).paths).filter((path) => MAIN_NAME.test(path));
  return [...new Set([...session.openPaths, ...listed])].filter((path) => isTopology(path, workspace));
}
