import { buildsOf } from '../../java/bindings';
import { isJavaName } from '../../syntax/scalars';
import type { Analysis } from '../../sources/analysis';

/** `unbuilt`: the source is in the project, and is newer than the class or has none. */
type Reason = 'unseen' | 'unbuilt' | 'damaged' | 'unseen-parent';

/** The classes of a topology that are not checked, or only in part, with the reason for each. */
export function uncheckedClasses(analysis: Analysis): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  if (!analysis.flux) return reasons;
  const builds = buildsOf(analysis, analysis.flux);
  const { classpath } = builds;
  for (const definition of analysis.flux.definitions) {
    const { className: name = '' } = definition;
    if (!isJavaName(name)) continue;
    const build = builds.seeing(definition);
    if (!build) reasons.set(name, classpath.sourceOf(name) ? 'unbuilt' : classpath.originOf(name) ? 'damaged' : 'unseen');
    else if (!build.runtime.hierarchy.ancestryOf(name).complete) reasons.set(name, 'unseen-parent');
  }
  return reasons;
}

export const REASONS: Readonly<Record<Reason, string>> = {
  unseen: 'not on the classpath that can be seen',
  unbuilt: 'not built since its source changed',
  damaged: 'its class file cannot be read',
  'unseen-parent': 'a class that it extends cannot be seen',
};
