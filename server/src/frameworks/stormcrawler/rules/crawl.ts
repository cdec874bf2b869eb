import type { Setting, Value } from '../../../model/setting';
import type { Problem } from '../../../rules/rule';
import type { Analysis } from '../../../sources/analysis';
import { isCertain, type FluxStream, type FluxTopology, type FluxVertex } from '../../../sources/flux/topology';
import { plainValueOf } from '../../../sources/origins';
import { memoized } from '../../../syntax/memo';
import { componentOf, discovers, outputsOf } from '../class-set';
import type { Component, Role } from '../data/components';
import { DEFAULTS_RESOURCE, releaseOf, splitName, type Release } from '../release';

/** A spout or bolt of StormCrawler's that will run. */
export interface Part extends FluxVertex, Component {
  /** Its class, within StormCrawler's package. */
  readonly name: string;
  readonly args: readonly Value[];
  readonly declared: ReadonlyMap<string, readonly string[]> | undefined;
}

/** A topology as StormCrawler's rules see it. */
export class Crawl {
  readonly parts: ReadonlyMap<string | undefined, Part>;

  constructor(
    readonly flux: FluxTopology,
    readonly release: Release,
  ) {
    const parts = flux.vertices.flatMap((vertex): Part[] => {
      const component = componentOf(vertex.className, release);
      if (!component || !vertex.deployed || !isCertain(flux, vertex.definition)) return [];
      const args = vertex.definition.calls[0].args.map(plainValueOf);
      const name = splitName(vertex.className)?.name ?? '';
      return [{ ...vertex, ...component, name, args, declared: outputsOf(component, args, release) }];
    });
    this.parts = new Map(parts.map((part) => [part.id, part]));
  }

  withRole(...roles: Role[]): Part[] {
    return [...this.parts.values().filter(({ role }) => roles.includes(role))];
  }

  named(name: string): Part | undefined {
    return this.parts.values().find((part) => part.name === name);
  }

  streamsTo({ id }: Part): FluxStream[] {
    return this.flux.streams.filter(({ to }) => to === id);
  }

  streamsFrom({ id }: Part): FluxStream[] {
    return this.flux.streams.filter(({ from }) => from === id);
  }

  /** A key that the topology sets, where nothing unseen may replace it. */
  written(key: string): Setting<Value> | undefined {
    const { settings, uncertain } = this.flux.config.own;
    return uncertain.has(key) ? undefined : settings.get(key);
  }

  /** Whether the project sets a key, and it does not just come from the defaults file. */
  isChosen(key: string): boolean {
    const file = this.written(key)?.origin?.key.file;
    return file !== undefined && `/${file.name}` !== DEFAULTS_RESOURCE;
  }

  /** Whether neither the topology nor the cluster, as far as it is declared, sets a key. */
  lacks(key: string): boolean {
    const { config, facts } = this.flux;
    return config.own.complete && !config.own.settings.has(key) && !facts.clusterConfig.has(key);
  }

  /** Whether a part declares the default stream, but emits only on the status stream. */
  emitsOnlyStatus(part: Part): boolean {
    if (part.role === 'seeds') return discovers(part.args) === true;
    // The filter emits on the stream that a tuple came on.
    return (
      part.role === 'filter' && this.flux.streamsComplete && this.streamsTo(part).every(({ streamId }) => streamId === 'status')
    );
  }
}

const crawlOf = memoized((flux: FluxTopology) => {
  const release = releaseOf(flux.signs);
  return release && new Crawl(flux, release);
});

/** A check that runs only on the topologies that use StormCrawler. */
export function onCrawl(
  check: (crawl: Crawl, analysis: Analysis) => Iterable<Problem>,
): (flux: FluxTopology, analysis: Analysis) => Iterable<Problem> {
  return (flux, analysis) => {
    const crawl = crawlOf(flux);
    return crawl ? check(crawl, analysis) : [];
  };
}
