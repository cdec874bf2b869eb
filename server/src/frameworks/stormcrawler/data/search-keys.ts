/** The keys of the Elasticsearch, OpenSearch and Solr modules. ../key-table.ts explains the layout. */
export const SEARCH_KEYS = `
es.*.addresses: The addresses of the cluster.
  ..2.11 list
es.*.bulkActions: Documents that are written in one request.
  ..2.11 int code 50
es.*.cluster.name: The name of the cluster.
  ..1.2 text code "elasticsearch"
es.*.compatibility.mode: Lets the version 7 client talk to Elasticsearch 8.
  2.4..2.11 flag code false
es.*.compression: Compresses requests.
  2.3..2.11 flag code false
es.*.concurrentRequests: Bulk requests that may be under way at once.
  1.3..2.11 int code 1
es.*.connect.timeout: Milliseconds to wait for a connection.
  1.14..2.11 int
es.*.flushInterval: How long documents may wait for their request, with a unit, such as "5s".
  ..2.11 text code "5s"
es.*.password: The cluster's password.
  1.8..2.11 text
es.*.plugins: The plugins of the transport client.
  1.3..1.7 list
es.*.proxy.host: The host of a proxy to the cluster.
  1.17..2.11 text
es.*.proxy.port: The port of that proxy.
  1.17..2.11 int code -1
es.*.proxy.scheme: The scheme of that proxy.
  1.17..2.11 text code "http"
es.*.settings: Settings for the transport client.
  1.3..1.7 map
es.*.sniff: Looks for the cluster's other nodes.
  1.15..2.11 flag code true
es.*.socket.timeout: Milliseconds to wait for a reply.
  1.14..2.11 int
es.*.user: The cluster's user.
  1.8..2.11 text
es.indexer.create: Does not replace a document that is in the index already.
  ..2.11 flag code false
es.indexer.doc.type: The document type.
  ..1.13 text code "doc"
es.indexer.index.name: The name of the index.
  ..1.11 text code "fetcher"
  1.12..2.11 text code "content"
es.indexer.pipeline: The ingest pipeline for documents.
  1.10..2.11 text
es.metrics.blacklist: Prefixes of the metrics to leave out.
  ..1.4 list
es.metrics.doc.type: The document type.
  ..1.13 text code "datapoint"
es.metrics.index.name: The name of the index.
  ..2.11 text code "metrics"
es.metrics.whitelist: Prefixes of the only metrics to keep.
  ..1.4 list
es.status.bucket.field: The field by which the spout groups URLs.
  1.3..1.7 text code "_routing"
  1.8..1.15 text code "metadata.hostname"
  1.16..2.11 text code "key"
es.status.bucket.sort.field: What the URLs of a group are sorted by.
  ..1.15 text code ""
  1.16..2.11 list
es.status.doc.type: The document type.
  ..1.13 text code "status"
es.status.filterQuery: Further conditions on the URLs that the spout reads.
  1.7..1.15 text
  1.16..2.11 list
es.status.global.sort.field: What the groups are sorted by.
  ..2.11 text
es.status.index.name: The name of the index.
  ..2.11 text code "status"
es.status.max.buckets: Groups that one query returns.
  ..2.11 int code 10
es.status.max.buffer.size: URLs that one query returns.
  ..1.4 int code 100
es.status.max.inflight.urls.per.bucket: URLs of one group that may be in flight.
  ..1.4 int code 1
es.status.max.secs.date: Seconds after which the query moves its date up to now.
  ..1.4 int code -1
es.status.max.start.offset: The offset at which paging starts afresh.
  1.5..2.11 int code -1
es.status.max.urls.per.bucket: URLs that one query takes from each group.
  ..2.11 int code 1
es.status.max.urls.per.reload: URLs that HybridSpout reads when a queue runs empty.
  1.15..2.6 int code 10
  2.7..2.11 int
es.status.min.delay.queries: The fewest milliseconds between two queries.
  ..1.10 long code 2000
es.status.query.timeout: Seconds that a query may take; -1 for no limit.
  1.15..2.11 int code -1
es.status.random.sort: Takes URLs in random order.
  ..1.4 flag code true
es.status.recentDate.increase: Minutes that are added to the latest date found, to narrow the next query; -1 turns that off.
  1.5..2.11 int code -1
es.status.recentDate.min.gap: Minutes by which that date must move before the query changes.
  1.5..2.11 int code -1
es.status.reset.fetchdate.after: Seconds after which the query moves its date up to now.
  1.6..1.10 int code -1
es.status.routing: Keeps the URLs of one partition key in one shard.
  ..2.11 flag code false
es.status.routing.fieldname: The field that holds a URL's partition key.
  ..2.11 text
es.status.sample: Groups a sample of the index, which is faster on a large one.
  1.5..2.11 flag code false
es.status.sort.field: What URLs are sorted by.
  ..1.4 text code "nextFetchDate"
es.status.ttl.purgatory: Seconds for which a URL that was acked or failed is not emitted again.
  1.2..1.10 int code 30
opensearch.*.addresses: The addresses of the cluster.
  2.7.. list
opensearch.*.bulkActions: Documents that are written in one request.
  2.7.. int code 50
opensearch.*.compression: Compresses requests.
  2.7.. flag code false
opensearch.*.concurrentRequests: Bulk requests that may be under way at once.
  2.7.. int code 1
opensearch.*.connect.timeout: Milliseconds to wait for a connection.
  2.7.. int
opensearch.*.disable.tls.validation: Accepts any certificate from the cluster.
  3.0.. flag code false
opensearch.*.flushInterval: How long documents may wait for their request, with a unit, such as "5s".
  2.7.. text code "5s"
opensearch.*.password: The cluster's password.
  2.7.. text
opensearch.*.proxy.host: The host of a proxy to the cluster.
  2.7.. text
opensearch.*.proxy.port: The port of that proxy.
  2.7.. int code -1
opensearch.*.proxy.scheme: The scheme of that proxy.
  2.7.. text code "http"
opensearch.*.responseBufferSize: Megabytes that a reply may have.
  3.4..3.7 int code 100
opensearch.*.sniff: Looks for the cluster's other nodes.
  3.0..3.7 flag code true
opensearch.*.socket.timeout: Milliseconds to wait for a reply.
  2.7.. int
opensearch.*.user: The cluster's user.
  2.7.. text
opensearch.indexer.create: Does not replace a document that is in the index already.
  2.7.. flag code false
opensearch.indexer.index.name: The name of the index.
  2.7.. text code "content"
opensearch.indexer.pipeline: The ingest pipeline for documents.
  2.7.. text
opensearch.metrics.date.format: The date pattern that is added to the name of the index.
  3.6.. text
opensearch.metrics.index.name: The name of the index.
  2.7.. text code "metrics"
opensearch.queues.cache.spec: The size of the cache of queues that were stored already.
  3.7.. text code "maximumSize=10000"
opensearch.queues.index.name: The name of the index.
  3.7.. text code "queues"
opensearch.status.bucket.field: The field by which the spout groups URLs.
  2.7.. text code "key"
opensearch.status.bucket.sort.field: What the URLs of a group are sorted by.
  2.7.. list
opensearch.status.filterQuery: Further conditions on the URLs that the spout reads.
  2.7.. list
opensearch.status.global.sort.field: What the groups are sorted by.
  2.7.. text
opensearch.status.index.name: The name of the index.
  2.7.. text code "status"
opensearch.status.max.buckets: Groups that one query returns.
  2.7.. int code 10
opensearch.status.max.urls.per.bucket: URLs that one query takes from each group.
  2.7.. int code 1
opensearch.status.max.urls.per.reload: URLs that HybridSpout reads when a queue runs empty.
  2.7.. int
opensearch.status.query.timeout: Seconds that a query may take; -1 for no limit.
  2.7.. int code -1
opensearch.status.recentDate.increase: Minutes that are added to the latest date found, to narrow the next query; -1 turns that off.
  2.7.. int code -1
opensearch.status.recentDate.min.gap: Minutes by which that date must move before the query changes.
  2.7.. int code -1
opensearch.status.routing: Keeps the URLs of one partition key in one shard.
  2.7.. flag code false
opensearch.status.routing.fieldname: The field that holds a URL's partition key.
  2.7.. text
opensearch.status.sample: Groups a sample of the index, which is faster on a large one.
  2.7.. flag code false
opensearch.status.waitack.cache.spec: The cache of tuples that wait for their bulk request.
  3.5.. text
solr.*.batchUpdateSize: Documents that are written in one request to SolrCloud.
  3.4.. int code 10
solr.*.collection: The name of the collection.
  .. text
solr.*.commit.within: Milliseconds within which Solr commits a write.
  ..3.3 int code -1
solr.*.flushAfterNoUpdatesMillis: Idle milliseconds after which waiting documents are written.
  3.4.. long code 20000
solr.*.queueSize: Requests that the concurrent client may queue.
  1.4..3.3 int code -1
  3.4.. int code 100
solr.*.url: The address of the core.
  ..1.3 text code "localhost"
  1.4.. text
solr.*.zkhost: The ZooKeeper address of SolrCloud.
  .. text
solr.metrics.ttl: How long a metric is kept.
  .. text
solr.metrics.ttl.field: The field that holds a metric's lifetime.
  .. text code "__ttl__"
solr.status.bucket.field: The field by which the spout groups URLs.
  .. text
solr.status.bucket.maxsize: URLs that one query takes from each group.
  ..1.10 int code 100
  1.11.. int code 5
solr.status.max.inflight.urls.per.bucket: URLs of one group that may be in flight.
  ..1.10 int code 1
solr.status.max.results: Groups that one query returns.
  1.11.. int code 10
solr.status.metadata.prefix: The prefix of the fields that hold metadata.
  .. text code "metadata"
solr.status.routing.fieldname: The field that holds a URL's partition key.
  3.1.. text
solr.status.routing.shards: The shards of the status collection. The spout must have as many tasks.
  3.2.. int code 1
`;
