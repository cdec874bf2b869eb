/** The keys of the other external modules. ../key-table.ts explains the layout. */
export const MODULE_KEYS = `
cloudsearch.batch.dump: Writes each batch to a temporary file and sends nothing.
  ..3.7 flag code false
cloudsearch.batch.max.time.buffered: Seconds that documents may wait for their batch.
  ..3.7 int code 10
cloudsearch.batch.maxSize: Documents in a batch; -1 for no limit.
  ..3.7 int code -1
cloudsearch.endpoint: The document endpoint of the CloudSearch domain.
  ..3.7 text
cloudsearch.region: The AWS region of the CloudSearch domain.
  ..3.7 text
hdfs.config.key: The key of the map that holds WARCSpout's Hadoop settings.
  2.11.. text code "hdfs"
mysql.buffer.size: URLs that the spout reads with one query.
  ..1.10 int code 100
mysql.min.query.interval: The fewest milliseconds between two queries.
  ..1.10 int code 5000
mysql.password: The database's password.
  ..1.10 text
mysql.table: The table of URLs.
  ..1.10 text
mysql.url: The JDBC URL.
  ..1.10 text code "jdbc:mysql://localhost:3306/crawl"
mysql.user: The database's user.
  ..1.10 text
navigationfilters.config.file: The resource that lists Selenium's navigation filters.
  1.5..3.7 text
playwright.capture.content.on.error: Keeps the page even when its status code is an error.
  3.6.. flag code false
playwright.cdp.url: The DevTools address of a browser to use.
  3.1.. text
playwright.evaluations: JavaScript expressions whose results go into the metadata.
  3.1.. list
playwright.ignore.https.errors: Lets the browser accept bad certificates.
  4.0.. flag code false
playwright.load.event: The event after which a page counts as loaded.
  3.1.. load/domcontentloaded/networkidle code "load"
playwright.override.status.on.content: Reports a page as fetched when it has content despite its status code.
  3.6.. flag code false
playwright.page.actions.config.file: The resource that lists the actions to take on a page.
  3.6.. text
playwright.redirect.metadata.key: The metadata key that marks a page as needing a browser.
  3.6.. text code "fetch.with"
playwright.redirect.metadata.value: The value of that key.
  3.6.. text code "playwright"
playwright.redirect.skip.if.metadata.present: The metadata key that shows a browser to have fetched the page already.
  3.6.. text code "playwright.protocol.end"
playwright.remote.ws: The WebSocket address of a Playwright server.
  3.2.. text
playwright.skip.download: Does not download browsers at start-up.
  3.1.. flag code false
playwright.skip.resource.types: The kinds of resource, such as image, that the browser does not load.
  3.1.. list
s3.bucket: The bucket that caches pages.
  1.4.. text
s3.endpoint: The address of the S3 service.
  1.4.. text
s3.path.style.access: Names the bucket in the path, and not in the host.
  3.7.. flag code false
s3.region: The AWS region of the bucket.
  1.4.. text
selenium.addresses: The addresses of the remote web drivers.
  1.5..3.7 list
selenium.capabilities: The capabilities to ask of a web driver.
  1.5..2.9 map file {"takesScreenshot": false, "loadImages": false, "javascriptEnabled": true}
  2.10..3.7 map
selenium.delegated.protocol: The protocol for URLs that need no browser.
  1.12..2.9 class file ".protocol.httpclient.HttpProtocol"
selenium.implicitlyWait: Milliseconds that the driver waits for an element.
  1.5..2.9 int file 0
selenium.instances.num: Sessions for each driver address.
  1.7..2.1 int file 1
selenium.pageLoadTimeout: Milliseconds that the driver waits for a page.
  1.5..2.9 int file -1
selenium.scriptTimeout: Milliseconds that the driver waits for a script.
  2.2..2.9 int file 0
selenium.setScriptTimeout: Milliseconds that the driver waits for a script.
  1.5..2.1 int file 0
selenium.timeouts: The driver's script, pageLoad and implicit timeouts, in milliseconds.
  2.10..3.4 map file {"script": -1, "pageLoad": -1, "implicit": -1}
  3.5..3.7 map
selenium.tracing: Turns on the driver's tracing.
  2.10..3.4 flag file false
  3.5..3.7 flag code false
sql.connection: The JDBC url, and the driver's properties such as user and password.
  1.11.. map
sql.index.table: The table that the indexer writes.
  1.13.. text
sql.max.urls.per.bucket: URLs that one query takes for each host.
  1.11.. int code 5
sql.metrics.table: The table of metrics.
  1.11.. text code "metrics"
sql.spout.max.results: URLs that one query returns.
  1.11.. int code 100
sql.status.table: The table of URLs.
  1.11.. text code "urls"
sql.update.batch.size: Discovered URLs that are inserted at once.
  1.11.. int code 1000
urlfrontier.address: The host:port of each frontier node. With several, the spout must have one task for each.
  2.5.. list
urlfrontier.backoff.base.secs: Seconds for which a host is first paused.
  3.7.. long code 60
urlfrontier.backoff.decay.secs: Quiet seconds after which a host's pauses start afresh.
  3.7.. long code 1800
urlfrontier.backoff.factor: What each further pause is multiplied by.
  3.7.. float code 2.0
urlfrontier.backoff.jitter: The share by which a pause is varied at random.
  3.7.. float code 0.1
urlfrontier.backoff.max.secs: The longest pause, in seconds.
  3.7.. long code 86400
urlfrontier.backoff.on.exceptions: Pauses a host after a fetch that throws, too.
  3.7.. flag code false
urlfrontier.backoff.status.codes: The HTTP status codes that pause a host.
  3.7.. any
urlfrontier.batch.size: Discovered URLs that are sent in one message.
  4.0.. int code 100
urlfrontier.cache.expireafter.sec: Seconds that the updater waits for the frontier to confirm a URL.
  2.5.. long code 60
urlfrontier.crawlid: The crawl to read and write, where a frontier holds several.
  2.5.. text
urlfrontier.delay.requestable: Seconds before the frontier hands out a URL again. Unset, the message timeout.
  1.18 int
  2.1.. int
urlfrontier.host: The frontier's host.
  1.18 text code "localhost"
  2.1.. text code "localhost"
urlfrontier.max.buckets: Queues that one request takes URLs from.
  1.18 int code 10
  2.1.. int code 10
urlfrontier.max.messages.in.flight: Updates that may be unconfirmed.
  2.2.. int code 100000
urlfrontier.max.retry.after: The longest Retry-After, in seconds, that is obeyed.
  3.7.. long code 86400
urlfrontier.max.urls.per.bucket: URLs that one request takes from each queue.
  1.18 int code 10
  2.1.. int code 10
urlfrontier.port: The frontier's port.
  1.18 int code 7071
  2.1.. int code 7071
urlfrontier.robots.crawl.delay.enabled: Tells the frontier of a long Crawl-delay in a robots.txt.
  3.7.. flag code false
urlfrontier.robots.delay.decay.secs: Seconds for which a delay that was sent is remembered.
  3.7.. long code 1800
urlfrontier.robots.delay.max.secs: The longest Crawl-delay, in seconds, that is sent.
  3.7.. long code 86400
urlfrontier.throttling.time.msec: Milliseconds that the updater waits when too many updates are unconfirmed.
  2.2..2.4 int code 10
  2.5.. long code 10
urlfrontier.tls.client.cert.chain: The file of the client's certificates.
  4.0.. text
urlfrontier.tls.client.private.key: The file of the client's key.
  4.0.. text
urlfrontier.tls.client.private.key.password: The password of that key.
  4.0.. text
urlfrontier.tls.enabled: Connects to the frontier over TLS.
  4.0.. flag code false
urlfrontier.tls.trust.cert.collection: The file of the certificates to trust.
  4.0.. text
urlfrontier.updater.max.messages: Updates that may wait for the frontier to confirm them.
  1.18 int code 10000
  2.1 int code 10000
  2.2.. int code 100000
warc.digest.algorithm: The digest in each WARC record.
  4.0.. text code "sha1"
warc.metadata.keys: The metadata that is written as a WARC metadata record.
  3.2.. list
`;
