import type { Plugin } from '../../model/catalogue';
import { HELPERS } from './data/helpers';
import { mayBe, PACKAGES, type Release } from './release';

/** The keys that name a class, each with the way to tell StormCrawler's own classes for it. */
const STOCK: Readonly<Record<string, RegExp>> = {
  'file.protocol.implementation': /FileProtocol$/,
  'http.protocol.implementation': /(?<!File)Protocol$/,
  'https.protocol.implementation': /(?<!File)Protocol$/,
  'http.proxy.manager': /ProxyManager$/,
  'scheduler.class': /Scheduler$/,
  'textextractor.class': /TextExtractor$/,
  'urlbuffer.class': /URLBuffer$/,
  'topology.kryo.register': /^Metadata$|\.Status$/,
  'topology.metrics.consumer.register': /MetricsConsumer$/,
};

export function pluginsOf(release: Release): Record<string, Plugin> {
  const roots = [...PACKAGES].filter(([, lines]) => mayBe(release, lines)).map(([root]) => root);
  const present = Object.keys(HELPERS).filter((name) => mayBe(release, HELPERS[name] ?? '..'));
  const stockOf = (pattern: RegExp): string[] =>
    roots.flatMap((root) => present.filter((name) => pattern.test(name)).map((name) => `${root}.${name}`));
  return Object.fromEntries(Object.entries(STOCK).map(([key, pattern]) => [key, { stock: stockOf(pattern) }]));
}
