import { buildsOf } from '../../java/bindings';
import { leavesWindowToFile } from '../../java/windows';
import type { Analysis } from '../../sources/analysis';
import { isCertain, type FluxTopology } from '../../sources/flux/topology';
import { headOf } from '../../syntax/nodes';
import type { Problem } from '../rule';

const LENGTH_KEYS = ['topology.bolts.window.length.count', 'topology.bolts.window.length.duration.ms'];

/** Windowed bolts that neither the file nor their class gives a window. */
export function* missingWindows(flux: FluxTopology, analysis: Analysis): Generator<Problem> {
  if (LENGTH_KEYS.some((key) => flux.config.number(key).value !== null)) return;
  for (const { kind, deployed, tasks, definition: bolt } of flux.vertices) {
    if (kind !== 'bolt' || !deployed || !tasks || !isCertain(flux, bolt)) continue;
    if (bolt.calls.some(({ method }) => /^with(?:Tumbling)?Window$/.test(method ?? ''))) continue;
    const build = buildsOf(analysis, flux).seeing(bolt);
    if (build && leavesWindowToFile(bolt, build))
      yield {
        at: headOf(bolt.calls[0].at),
        message:
          'The worker crashes at start-up: this windowed bolt has no window. Call withWindow or withTumblingWindow in its configMethods.',
      };
  }
}
