/** For keys that were removed, the one that took their place. Those of Elasticsearch also have OpenSearch's of the same name. */
export const SUCCESSORS: Readonly<Record<string, string>> = {
  'es.status.max.secs.date': 'spout.reset.fetchdate.after',
  'es.status.min.delay.queries': 'spout.min.delay.queries',
  'es.status.reset.fetchdate.after': 'spout.reset.fetchdate.after',
  'es.status.ttl.purgatory': 'spout.ttl.purgatory',
  'http.skip.robots': 'http.robots.file.skip',
  'mysql.buffer.size': 'sql.spout.max.results',
  'mysql.min.query.interval': 'spout.min.delay.queries',
  'mysql.password': 'sql.connection',
  'mysql.table': 'sql.status.table',
  'mysql.url': 'sql.connection',
  'mysql.user': 'sql.connection',
  'selenium.delegated.protocol': 'protocol.delegator.config',
  'selenium.implicitlyWait': 'selenium.timeouts',
  'selenium.instances.num': 'protocol.instances.num',
  'selenium.pageLoadTimeout': 'selenium.timeouts',
  'selenium.scriptTimeout': 'selenium.timeouts',
  'selenium.setScriptTimeout': 'selenium.scriptTimeout',
};

/** Names that StormCrawler never read, mostly those of Apache Nutch for the same thing. */
export const FALSE_KEYS: Readonly<Record<string, string>> = {
  'db.fetch.interval.default': 'fetchInterval.default',
  'db.max.outlinks.per.page': 'parser.emitOutlinks.max.per.page',
  'fetcher.threads': 'fetcher.threads.number',
  'fetcher.threads.fetch': 'fetcher.threads.number',
  'fetcher.threads.per.host': 'fetcher.threads.per.queue',
};
