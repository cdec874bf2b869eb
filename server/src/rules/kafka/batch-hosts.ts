import { simpleName } from '../../model/classes';
import { TIMEOUT } from '../../model/config';
import type { Context } from '../../model/context';
import { filesNear } from '../../model/project';
import type { Topology, Vertex } from '../../model/topology';
import { analyseMain, type Analysis } from '../../sources/analysis';
import { YAML_NAME } from '../../sources/detect';
import { targetOf } from '../../sources/flux/objects';
import { PARSER_BOLT } from '../../sources/metron/batches';
import type { Batch } from '../../sources/written';
import { memoized } from '../../syntax/memo';
import { numberOf, type Node } from '../../syntax/nodes';

const WRITER_BOLT = 'BulkMessageWriterBolt';

/** A bolt that holds a writer's batches. */
export interface Host {
  readonly topology: Topology;
  readonly bolt: Vertex;
  /** How many writers in a row share the timeout. */
  readonly divisor: number;
}

export function hostsOf({ writer }: Batch, analysis: Analysis): Host[] {
  if (typeof writer === 'string') return indexingHostsOf(analysis).filter(({ className }) => className === `${writer}writer`);
  return writer.vertices.filter(({ id }) => id === PARSER_BOLT).map((bolt) => ({ topology: writer, bolt, divisor: 1 }));
}

/** The longest that Metron lets a batch wait, in seconds. It goes by the cluster's timeout, and not by the topology's. */
export function longestWait({ facts, keys }: Context, divisor = 1): { seconds: number; isAssumed: boolean } | undefined {
  const declared = facts.clusterConfig.get(TIMEOUT);
  const timeout = declared ?? keys.defaultOf(TIMEOUT, facts.stormVersion);
  if (typeof timeout !== 'number' || timeout <= 0) return undefined;
  return { seconds: Math.max(1, Math.floor(timeout / 2 / divisor) - 1), isAssumed: declared === undefined };
}

/** The project's writer bolts, each with the name of its writer's class in lower case. */
const indexingHostsOf = memoized(({ file, project }: Analysis): (Host & { className: string })[] =>
  filesNear(file.path, YAML_NAME, project).flatMap((path) => {
    const flux = project.read(path)?.text.includes(WRITER_BOLT) ? analyseMain(path, project)?.flux : undefined;
    return (flux?.vertices ?? []).flatMap((bolt) => {
      const argumentOf = (name: RegExp): Node | undefined =>
        bolt.definition.calls.find(({ method = '' }) => name.test(method))?.args[0];
      const writer = flux && targetOf(argumentOf(/^withBulkMessageWriter$/), flux.sections.components.winners);
      if (!writer || simpleName(bolt) !== WRITER_BOLT) return [];
      const divisor = Math.max(1, numberOf(argumentOf(/BatchTimeoutDivisor$/)) ?? 1);
      return { topology: flux, bolt, divisor, className: simpleName(writer).toLowerCase() };
    });
  }),
);
