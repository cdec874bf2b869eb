import type { Analysis } from '../sources/analysis';
import { isCertain, type FluxTopology } from '../sources/flux/topology';
import type { Definition } from '../sources/flux/objects';
import { shellOutputsOf } from '../sources/flux/outputs';
import { plainValueOf } from '../sources/origins';
import { cached, memoized } from '../syntax/memo';
import { stringOf } from '../syntax/nodes';
import { buildsOf, type Builds } from './bindings';
import type { Hierarchy } from './hierarchy';
import { streamsOf } from './interpreter';
import { hasDefaultTranslator, KAFKA_FIELDS } from './kafka-outputs';
import { canBe, WINDOWED_BOLT } from './roles';
import { leavesWindowToFile } from './windows';

export interface Declared {
  /** The fields of each stream; `undefined` where they cannot be read. */
  readonly streams: ReadonlyMap<string, readonly string[] | undefined>;
  /** A windowed bolt may also have a stream for late tuples, which Storm declares for it. */
  readonly open: boolean;
  /** They are a framework's, and its version or the object's settings may make them differ. */
  readonly isAssumed?: boolean;
}

/** What a spout or bolt emits, from the file for a shell one, and otherwise from its class or its framework. */
export function outputsOf(definition: Definition, analysis: Analysis): Declared | undefined {
  const { flux } = analysis;
  if (!flux || !isCertain(flux, definition)) return undefined;
  const shell = shellOutputsOf(definition);
  if (shell) {
    const named = [...shell].map(([stream, fields]) => [stream, fields?.map((field) => stringOf(field) ?? '')] as const);
    return { streams: new Map(named), open: false };
  }
  if (hasDefaultTranslator(definition, flux)) return { streams: new Map([['default', KAFKA_FIELDS]]), open: false };
  const builds = buildsOf(analysis, flux);
  return outputsOfClass(definition, builds) ?? outputsInFramework(definition, flux, builds);
}

function outputsInFramework(
  { className = '', calls }: Definition,
  { classSets }: FluxTopology,
  { classpath }: Builds,
): Declared | undefined {
  for (const set of classSets) {
    const streams = set.outputsOf(className, calls[0].args.map(plainValueOf));
    // A project may have its own copy of a class, under the same name.
    if (!streams || !classpath.isReady || classpath.sourceOf(className)) continue;
    const isAltered = calls.length > 1 || calls[0].via === 'factory';
    return { streams, open: false, isAssumed: !set.isExact || isAltered || classpath.originOf(className) !== undefined };
  }
  return undefined;
}

function outputsOfClass(definition: Definition, builds: Builds): Declared | undefined {
  if (!builds.seeing(definition)) return undefined;
  const answers: Declared[] = [];
  for (const build of builds.likely) {
    const { hierarchy } = build.runtime;
    const instance = build.instanceOf(definition);
    if (!instance) continue;
    const streams = instance.exact && canBe(definition.kind, instance, hierarchy) && streamsIn(hierarchy)(instance.type);
    if (!streams) return undefined;
    const mayHaveLateStream =
      definition.calls.some(({ method }) => method === 'withLateTupleStream') || !leavesWindowToFile(definition, build);
    answers.push({ streams, open: hierarchy.isSubtype(instance.type, WINDOWED_BOLT) !== false && mayHaveLateStream });
  }
  return new Set(answers.map(({ streams }) => JSON.stringify([...streams]))).size === 1 ? answers[0] : undefined;
}

/** The outputs of the spout or bolt that a stream names in `from`. */
export function outputsFrom(id: string | undefined, analysis: Analysis): Declared | undefined {
  const sections = analysis.flux?.sections;
  const source = sections?.spouts.winners.get(id ?? '') ?? sections?.bolts.winners.get(id ?? '');
  return source && outputsOf(source, analysis);
}

const streamsIn = memoized((hierarchy: Hierarchy) => cached((className: string) => streamsOf(className, hierarchy)));
