import type { Traits } from '../../../model/framework';
import type { LineSpan } from '../lines';

export const THREADS = 'fetcher.threads.number';

export type Role = 'seeds' | 'frontier' | 'fetcher' | 'parser' | 'shunt' | 'indexer' | 'updater' | 'filter' | 'other';

export interface Output {
  readonly stream: string;
  readonly fields: readonly string[];
  readonly lines: LineSpan;
}

/** A spout or bolt of StormCrawler's. */
export interface Component {
  readonly role: Role;
  readonly lines: LineSpan;
  /** The fields that it reads from every tuple, on every line. */
  readonly reads: readonly string[];
  /** Not known for a class that inherits them from another library. */
  readonly outputs: readonly Output[] | undefined;
  readonly traits?: Traits;
}

const on = (stream: string, fields: string, lines = '..'): Output => ({ stream, fields: fields.split(' '), lines });

const URLS = on('default', 'url metadata');
const PAGES = on('default', 'url content metadata');
const TEXTS = on('default', 'url content metadata text');
const STATUS = on('status', 'url metadata status');

function component(role: Role, lines: LineSpan, reads: string, outputs?: readonly Output[], traits?: Traits): Component {
  return { role, lines, reads: reads ? reads.split(' ') : [], outputs, traits };
}

const SHARDED = { keepsTasks: true };

/** A spout of seeds declares the status stream only when its constructor is given `true`. */
const seeds = (traits?: Traits): Component => component('seeds', '..', '', [URLS, { ...STATUS, lines: '1.13..' }], traits);
const frontier = (lines: LineSpan): Component => component('frontier', lines, '', [URLS, { ...STATUS, lines: '4.0..' }], SHARDED);
const parser = (output: Output): Component => component('parser', '..', 'url content metadata', [output, STATUS]);
const indexer = (lines: LineSpan, reads = 'url metadata text'): Component => component('indexer', lines, reads, [STATUS]);
const sink = (lines: LineSpan, reads = ''): Component => component('other', lines, reads, []);
const DELETIONS = [on('deletion', 'url', '1.5..1.12'), on('deletion', 'url metadata', '1.13..')];
const updater = (lines: LineSpan, deletions = DELETIONS): Component =>
  component('updater', lines, 'url metadata status', [...deletions, on('queue', 'key metadata', '3.7..')]);

/** By their names within StormCrawler's package. */
export const COMPONENTS: Readonly<Record<string, Component>> = {
  'aws.bolt.CloudSearchIndexerBolt': indexer('..3.7'),
  'aws.s3.S3CacheChecker': component('other', '1.4..', 'url metadata', [URLS, on('cached', 'url content metadata')]),
  'bolt.FeedParserBolt': parser(PAGES),
  'bolt.FetcherBolt': component('fetcher', '..', 'url', [PAGES, STATUS], { threadsKey: THREADS }),
  'bolt.JSoupParserBolt': parser(TEXTS),
  'bolt.SimpleFetcherBolt': component('fetcher', '..', 'url', [PAGES, STATUS, on('throttle', 'url metadata', '1.10..')], {
    requeuesOn: 'throttle',
  }),
  'bolt.SiteMapParserBolt': parser(PAGES),
  'bolt.StatusStreamBolt': component('other', '..1.1', '', [STATUS]),
  'bolt.URLFilterBolt': component('filter', '1.4..', 'url metadata status', [STATUS, { ...STATUS, stream: 'default' }]),
  'bolt.URLPartitionerBolt': component('other', '..', 'url', [on('default', 'url key metadata')]),
  'elasticsearch.bolt.DeletionBolt': sink('1.5..2.11', 'url'),
  'elasticsearch.bolt.IndexerBolt': indexer('..2.11'),
  'elasticsearch.metrics.StatusMetricsBolt': sink('1.4..2.11'),
  'elasticsearch.persistence.AggregationSpout': frontier('..2.11'),
  'elasticsearch.persistence.CollapsingSpout': frontier('1.5..2.11'),
  'elasticsearch.persistence.ElasticSearchSpout': frontier('..1.4'),
  'elasticsearch.persistence.HybridSpout': frontier('1.15..2.11'),
  'elasticsearch.persistence.SamplerAggregationSpout': frontier('..1.4'),
  'elasticsearch.persistence.ScrollSpout': component('other', '1.14..2.11', '', [STATUS], SHARDED),
  'elasticsearch.persistence.StatusUpdaterBolt': updater('..2.11'),
  'indexing.DummyIndexer': indexer('1.1..', 'url metadata'),
  'indexing.StdOutIndexer': indexer('..', 'url metadata'),
  'opensearch.bolt.DeletionBolt': sink('2.7..', 'url'),
  'opensearch.bolt.IndexerBolt': indexer('2.7..'),
  'opensearch.metrics.StatusMetricsBolt': sink('2.7..'),
  'opensearch.persistence.AggregationSpout': frontier('2.7..'),
  'opensearch.persistence.HybridSpout': frontier('2.7..'),
  'opensearch.persistence.QueueBolt': sink('3.7..', 'key'),
  'opensearch.persistence.StatusUpdaterBolt': updater('2.7..'),
  'persistence.MemoryStatusUpdater': updater('..'),
  'persistence.StdOutStatusUpdater': updater('..'),
  'protocol.playwright.bolt.JsRenderingRedirectionBolt': component('parser', '3.6..', 'url content metadata text', [
    TEXTS,
    STATUS,
  ]),
  'solr.bolt.DeletionBolt': sink('2.9..', 'url'),
  'solr.bolt.IndexerBolt': indexer('..'),
  'solr.persistence.SolrSpout': frontier('..'),
  'solr.persistence.StatusUpdaterBolt': updater('..', [on('deletion', 'url metadata', '3.1..')]),
  'spout.FileSpout': seeds(),
  'spout.MemorySpout': seeds(SHARDED),
  'sql.IndexerBolt': indexer('1.13..', 'url metadata'),
  'sql.SQLSpout': frontier('..'),
  'sql.StatusUpdaterBolt': updater('..'),
  'tika.ParserBolt': parser(TEXTS),
  'tika.RedirectionBolt': component('shunt', '1.2..', 'url content metadata text', [TEXTS, { ...TEXTS, stream: 'tika' }]),
  'urlfrontier.QueueRegulatorBolt': sink('3.7..', 'key metadata'),
  'urlfrontier.Spout': frontier('1.18..'),
  'urlfrontier.StatusUpdaterBolt': updater('1.18..'),
  'warc.WARCHdfsBolt': component('other', '1.2..', 'url content metadata'),
  'warc.WARCSpout': component('other', '1.17..', '', [PAGES, STATUS]),
};

export function componentNamed(name: string): Component | undefined {
  return Object.hasOwn(COMPONENTS, name) ? COMPONENTS[name] : undefined;
}
