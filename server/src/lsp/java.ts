import { REASONS, uncheckedClasses } from '../features/java/unchecked';
import { Classpaths } from '../host/classpath/classpaths';
import { CLASS_STATUS, JAR_TEXT, type ClassStatus } from './java-protocol';
import type { Session } from './session';

/** Build output is polled, because editors differ in whether they watch it, and one build writes thousands of files. */
const POLL_MS = 1500;

export function serveJava(session: Session): void {
  const classpaths = Classpaths.of(session.disk);
  classpaths.onChange = () => session.forgetAnalyses();
  setInterval(() => session.openPaths.length > 0 && classpaths.refresh(), POLL_MS).unref();

  session.connection.onRequest(JAR_TEXT, (uri: string) => classpaths.fileInJar(session.pathOf(uri))?.text ?? null);
  session.connection.onRequest(CLASS_STATUS, (uri: string): ClassStatus | null => {
    const analysis = session.analysesOf(session.pathOf(uri)).find(({ flux }) => flux);
    if (!analysis) return null;
    const { isReady, size } = analysis.context.classes();
    const unchecked = Array.from(uncheckedClasses(analysis), ([name, reason]) => ({ name, reason: REASONS[reason] }));
    return { isReady, entries: size, unchecked };
  });
}
