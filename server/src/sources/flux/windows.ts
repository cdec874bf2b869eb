import { simpleName } from '../../model/classes';
import { Config } from '../../model/config';
import type { Vertex } from '../../model/topology';
import type { Extent, Window } from '../../model/windows';
import { headOf, numberOf, stringOf, type Node } from '../../syntax/nodes';
import { targetOf, type Components, type Definition } from './objects';

const MILLISECONDS: Record<string, number> = {
  NANOSECONDS: 1e-6,
  MICROSECONDS: 1e-3,
  MILLISECONDS: 1,
  SECONDS: 1000,
  MINUTES: 60_000,
  HOURS: 3_600_000,
  DAYS: 86_400_000,
};

/** The setters of Storm's HDFS, HBase, Hive, MongoDB and Solr bolts, and of Metron's, that take seconds. */
const FLUSH_SETTER = /^(?:with|set)(?:TickTupleInterval|FlushIntervalSecs)$/;

export function flushesOf({ calls }: Definition): Vertex['flushes'] {
  return calls.flatMap(({ method = '', args: [arg] }) =>
    arg && FLUSH_SETTER.test(method) ? { seconds: numberOf(arg) ?? 0, at: arg.span } : [],
  );
}

/** The window that a bolt is given through BaseWindowedBolt's methods. */
export function windowOf(boltId: string, { calls }: Definition, components: Components, config: Config): Window | undefined {
  const [call, another] = calls.filter(({ method }) => method === 'withWindow' || method === 'withTumblingWindow');
  if (!call || another) return undefined;
  const isTumbling = call.method === 'withTumblingWindow';
  const extents = call.args.map((arg) => extentOf(arg, components));
  const [length] = extents;
  const slide = extents.length > 1 ? extents[1] : isTumbling ? length : ({ unit: 'tuples', size: 1 } as const);
  if (!length || !slide) return undefined;
  // A count in the topology's config is merged in, and beats the bolt's own duration.
  const counted = (extent: Extent, key: string): Extent => {
    const size = extent.unit === 'ms' ? config.number(`topology.bolts.window.${key}.count`).value : undefined;
    return size ? { unit: 'tuples', size } : extent;
  };
  return {
    boltId,
    at: headOf(call.at),
    isTumbling,
    length: counted(length, 'length'),
    slide: counted(slide, 'sliding.interval'),
  };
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
