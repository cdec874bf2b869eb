import { simpleName } from '../../model/classes';
import { Config } from '../../model/config';
import type { Vertex } from '../../model/topology';
import type { Extent, Window } from '../../model/windows';
import { numberOf, stringOf, type Node } from '../../syntax/nodes';
import { targetOf, type Components } from './objects';
import type { FluxTopology } from './topology';

const MILLISECONDS: Record<string, number> = {
  NANOSECONDS: 1e-6,
  MICROSECONDS: 1e-3,
  MILLISECONDS: 1,
  SECONDS: 1000,
  MINUTES: 60_000,
  HOURS: 3_600_000,
  DAYS: 86_400_000,
};

/** The windows that deployed bolts are given through BaseWindowedBolt's methods. */
export function windowsOf(vertices: readonly Vertex[], sections: FluxTopology['sections'], config: Config): Window[] {
  return vertices.flatMap(({ id, kind, deployed }) => {
    const bolt = kind === 'bolt' && deployed ? sections.bolts.winners.get(id) : undefined;
    const calls = bolt ? bolt.calls.filter(({ method }) => method === 'withWindow' || method === 'withTumblingWindow') : [];
    const [call] = calls;
    if (!call || calls.length > 1) return [];
    const extents = call.args.map((arg) => extentOf(arg, sections.components.winners));
    const [length] = extents;
    const slide =
      extents.length > 1 ? extents[1] : call.method === 'withTumblingWindow' ? length : ({ unit: 'tuples', size: 1 } as const);
    // A count in the topology's config is merged in, and beats the bolt's own duration.
    const counted = (extent: Extent, key: string): Extent => {
      const size = extent.unit === 'ms' ? config.number(`topology.bolts.window.${key}.count`).value : undefined;
      return size ? { unit: 'tuples', size } : extent;
    };
    return length && slide
      ? { boltId: id, call, length: counted(length, 'length'), slide: counted(slide, 'sliding.interval') }
      : [];
  });
}

function extentOf(arg: Node, components: Components): Extent | undefined {
  const target = targetOf(arg, components);
  if (!target) return undefined;
  const { method, args } = target.calls[0];
  const amount = numberOf(args[0]);
  if (amount === undefined) return undefined;
  if (simpleName(target) === 'BaseWindowedBolt$Count') return { unit: 'tuples', size: Math.trunc(amount) };
  const unit = method === 'of' ? 'MILLISECONDS' : (method?.toUpperCase() ?? stringOf(args[1]));
  const factor = simpleName(target) === 'BaseWindowedBolt$Duration' ? MILLISECONDS[unit ?? ''] : undefined;
  return factor === undefined ? undefined : { unit: 'ms', size: Math.trunc(Math.trunc(amount) * factor) };
}
