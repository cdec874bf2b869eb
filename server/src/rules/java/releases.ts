import type { Build } from '../../java/bindings';
import { listed } from '../../words/phrases';

/** "Storm 1.0.1 to 1.2.4 and 2.6.4": the runs of bundled releases that `some` makes up. */
export function describeReleases(some: readonly Build[], newestFirst: readonly Build[]): string {
  const runs: string[][] = [[]];
  for (const build of newestFirst.toReversed()) {
    if (some.includes(build)) runs.at(-1)?.push(build.runtime.release);
    else runs.push([]);
  }
  return `Storm ${listed(runs.flatMap((run) => (run.length > 1 ? `${run[0]} to ${run.at(-1)}` : run)))}`;
}
