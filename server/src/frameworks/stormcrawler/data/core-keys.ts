/** The keys of the core and of the parsers. ../key-table.ts explains the layout. */
export const CORE_KEYS = `
collections.file: The resource with the URL patterns of each collection.
  1.10.. text code "collections.json"
collections.key: The metadata key that gets a page's collections.
  1.10.. text code "collections"
detect.charset.fast: Takes the first character set that is declared, without weighing the others.
  1.18 flag code false
  2.1.. flag code false
detect.charset.maxlength: Bytes that are read to guess a character set; -1 for all.
  1.3..1.7 int file 2048
  1.8.. int file 10000
detect.mimetype: Guesses the type from the content, and does not just trust the server.
  .. flag file true
fast.urlfilter.file: The resource with the rules of FastURLFilter.
  1.10.. text code "fast.urlfilter.json"
feed.filter.hours.since.published: Skips feed entries older than this many hours; -1 keeps all.
  .. int code -1
feed.sniffContent: Recognises a feed by its content where the metadata does not say so.
  .. flag code false
fetchInterval.default: Minutes until a fetched page is due again; -1 for never.
  .. int file 1440
fetchInterval.error: Minutes until a URL with the status ERROR is due again; -1 for never.
  1.0 int file 44640
  1.1.. int file -1
fetchInterval.fetch.error: Minutes until a failed fetch is tried again; -1 for never.
  .. int file 120
fetcher.max.crawl.delay: The longest Crawl-delay, in seconds, that a robots.txt may ask for before its URLs are skipped.
  ..1.8 int code 30
  1.9.. int file 30
fetcher.max.crawl.delay.force: Fetches at fetcher.max.crawl.delay from a site that asks for more, and does not skip it.
  1.9.. flag file false
fetcher.max.queue.size: URLs that may wait for one host. Further tuples are failed; -1 for no limit.
  1.5.. int file -1
fetcher.max.throttle.sleep: Milliseconds that SimpleFetcherBolt may sleep before it requeues the URL on the throttle stream; -1 always sleeps.
  1.10.. long file -1
fetcher.max.urls.in.queues: URLs that one FetcherBolt task may hold before it stops taking tuples; -1 for no limit.
  1.1.. int file -1
fetcher.metrics.time.bucket.secs: Seconds between the fetcher's metrics.
  .. int file 10
fetcher.queue.mode: What URLs share a queue, and so a delay, in the fetcher.
  .. byHost/byDomain/byIP file "byHost"
fetcher.server.delay: Seconds between two requests from one queue. With several threads for each queue, fetcher.server.min.delay applies.
  .. float file 1.0
fetcher.server.delay.force: Keeps fetcher.server.delay even where a robots.txt allows a shorter one.
  1.9.. flag file false
fetcher.server.min.delay: Seconds between two requests from a queue that has several threads.
  .. float file 0.0
fetcher.thread.timeout: Seconds after which one fetch is given up; -1 for no deadline.
  3.6.. long file -1
fetcher.thread.timeout.helpers: Threads for fetches that cannot be cancelled at their deadline. Unset, twice the fetcher's threads.
  4.0.. int
fetcher.threads.number: Fetching threads in each FetcherBolt task. This, and not parallelism, sets how many pages are fetched at once.
  .. int file 10
fetcher.threads.per.queue: Threads that may fetch from one host at once.
  .. int file 1
fetcher.threads.start.delay: Milliseconds between the starts of the fetching threads.
  2.11.. int file 10
fetcher.timeout.queue: Seconds that a URL may wait in its queue before it is dropped unfetched; -1 for no limit.
  1.15.. long file -1
fetcherbolt.queue.debug.filepath: When a file appears at this path, the fetcher logs its queues. {port} stands for the worker's port.
  .. text
file.encoding: The character set in which file: URLs are decoded.
  1.4.. text code "UTF-8"
file.protocol.implementation: The class that fetches file: URLs.
  1.4.. class file ".protocol.file.FileProtocol"
file.protocol.root: The folder to which file: URLs are confined. Unset, none is served.
  4.0.. text
http.accept: The Accept header.
  .. text file "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"
http.accept.language: The Accept-Language header.
  .. text file "en-us,en-gb,en;q=0.7,*;q=0.3"
http.agent: The whole User-Agent header, in place of the one made from its parts. http.agent.name is still needed.
  1.18 text
  2.1.. text
http.agent.description: What the crawler is for, in the User-Agent header.
  ..2.10 text file "built with StormCrawler"
  2.11.. text
http.agent.email: Whom a site's owner can write to, in the User-Agent header.
  ..2.10 text file "someone@someorganization.com"
  2.11.. text
http.agent.name: The crawler's name, in the User-Agent header and for robots.txt. No fetcher starts without it.
  ..2.10 text file "Anonymous Coward"
  2.11.. text
http.agent.url: A page about the crawler, in the User-Agent header.
  ..2.10 text file "http://someorganization.com/"
  2.11.. text
http.agent.version: The crawler's version, in the User-Agent header. Quote it, or YAML reads a number.
  ..2.10 text file "1.0"
  2.11.. text
http.allow.redirects: Follows redirects at once, and does not send their targets to the status stream.
  2.9.. flag file false
http.allow.redirects.max: The most redirects that are followed at once.
  4.0.. int file 5
http.basicauth.hosts: The hosts that get the basic credentials. Unset, none does.
  4.0.. list
http.basicauth.password: The password for basic authentication.
  1.11.. text code ""
http.basicauth.user: The user for basic authentication.
  1.11.. text
http.content.limit: Bytes that are kept of each page; -1 for all.
  ..1.7 int file 65536
  1.8.. int file -1
http.content.partial.as.trimmed: Keeps what arrived before a fetch broke off, marked as trimmed.
  1.14.. flag file false
http.credentials.allow.insecure: Sends credentials even to a server whose identity was not checked.
  4.0.. flag file false
http.credentials.headers: Further headers that are treated as credentials.
  4.0.. list
http.custom.headers: Headers for every request, each as Name=value.
  2.2.. list
http.custom.headers.hosts: The hosts that get those custom headers which hold credentials.
  4.0.. list
http.filter.ipaddress.exclude: Addresses and ranges that are never fetched from.
  3.7 list
  4.0.. list file "localhost,sitelocal,linklocal,anylocal,multicast,100.64.0.0/10,0.0.0.0/8,fc00::/7,::/128"
http.filter.ipaddress.include: The only addresses and ranges that are fetched from.
  3.7.. list
http.protocol.implementation: The class that fetches http: URLs.
  ..3.6 class file ".protocol.httpclient.HttpProtocol"
  3.7.. class file ".protocol.okhttp.HttpProtocol"
http.protocol.versions: The HTTP versions to offer, best first: h2, http/1.1 or h2c.
  1.18 list file
  2.1.. list file
http.proxy: The proxy, as one URL.
  3.0.. text
http.proxy.file: The file of proxies for MultiProxyManager.
  2.2.. text
http.proxy.host: The proxy's host.
  .. text
http.proxy.manager: The class that picks a proxy for each request.
  2.2.. class
http.proxy.pass: The proxy's password.
  1.4.. text
http.proxy.password: The proxy's password, for Playwright only. The other protocols read http.proxy.pass.
  3.1.. text
http.proxy.port: The proxy's port.
  .. int code 8080
http.proxy.rotation: How MultiProxyManager picks the next proxy.
  2.2.. ROUND_ROBIN/RANDOM/LEAST_USED code "ROUND_ROBIN"
http.proxy.type: The kind of proxy, such as HTTP or SOCKS.
  1.8.. text code "HTTP"
http.proxy.user: The proxy's user.
  1.4.. text
http.proxy.username: The proxy's user, for Playwright only. The other protocols read http.proxy.user.
  3.1.. text
http.retry.on.connection.failure: Lets OkHttp try again when a connection fails.
  2.9.. flag file true
http.robots.403.allow: Crawls a site whose robots.txt is forbidden.
  .. flag file true
http.robots.5xx.allow: Crawls a site whose robots.txt gives a server error.
  2.9.. flag file false
http.robots.agents: The names to look for in robots.txt. Unset, http.agent.name.
  ..2.10 text code ""
  2.11.. list
http.robots.content.limit: Bytes that are read of a robots.txt; -1 takes http.content.limit.
  2.2..3.7 int file -1
  4.0.. int file 524288
http.robots.file.skip: Ignores robots.txt.
  1.17.. flag file false
http.robots.headers.skip: Ignores the X-Robots-Tag header.
  1.17.. flag file false
http.robots.meta.skip: Ignores robots meta tags.
  1.17.. flag file false
http.robots.parser.class: The class that fetches and reads robots.txt.
  3.7.. class file ".protocol.HttpRobotRulesParser"
http.robots.redirect.crossorigin.allow: Follows a robots.txt that redirects to another origin.
  4.0.. flag file false
http.robots.redirect.refused.allow: Crawls a site whose robots.txt redirect was not followed.
  4.0.. flag file false
http.skip.robots: Ignores robots.txt.
  ..1.16 flag code false
http.store.headers: Keeps the raw request and response headers in the metadata, as WARC files need.
  1.1.. flag file false
http.store.responsetime: Listed among the defaults, but read by nothing.
  ..1.13 flag file true
http.timeout: Milliseconds to wait for a connection or for data.
  .. int file 10000
http.trust.everything: Accepts any TLS certificate.
  1.11..3.7 flag code true
  4.0.. flag file false
http.use.cookies: Sends the cookies that a URL's metadata holds.
  1.5.. flag code false
http.verify.hostnames: Checks that a certificate is for the host that was asked.
  4.0.. flag file true
https.protocol.implementation: The class that fetches https: URLs.
  ..3.6 class file ".protocol.httpclient.HttpProtocol"
  3.7.. class file ".protocol.okhttp.HttpProtocol"
indexer.canonical.name: The metadata key whose value replaces the URL in the index.
  .. text file "canonical"
indexer.ignore.empty.fields: Leaves empty values out of a document.
  2.7.. flag file false
indexer.md.docid: The metadata key whose value identifies a document, in place of its URL.
  3.7.. text file ""
indexer.md.filter: Indexes only the pages whose metadata has this key=value.
  .. text
indexer.md.mapping: The metadata to index, each as key or key=field.
  .. list file ["parse.title=title", "parse.keywords=keywords", "parse.description=description"]
indexer.text.fieldname: The field for a page's text.
  .. text file "content"
indexer.text.maxlength: Characters of text that are indexed; -1 for all.
  1.8.. int file -1
indexer.url.fieldname: The field for a page's URL.
  .. text file "url"
jsoup.filters.config.file: The resource that lists the JSoup filters.
  1.18 text
  2.1.. text
jsoup.ignore.meta.redirections: Ignores a refresh in a meta tag.
  2.2.. flag code false
jsoup.treat.non.html.as.error: Gives other content than HTML the status ERROR. Turn it off to pass such content on to Tika.
  .. flag file true
max.fetch.errors: Failed fetches in a row after which a URL gets the status ERROR.
  .. int file 3
metadata.persist: The metadata keys that are stored with a URL, and not passed to its links.
  .. list file ["_redirTo", "error.cause", "error.source", "isSitemap", "isFeed"]
metadata.track.depth: Records how many links away from a seed each URL is.
  ..1.2 flag code true
  1.3.. flag file true
metadata.track.path: Records the URLs that led to each URL.
  ..1.2 flag code true
  1.3.. flag file true
metadata.transfer: The metadata keys that are stored with a URL and passed to its links.
  .. list
metadata.transfer.class: The class that decides which metadata is stored and passed on.
  .. class
okhttp.protocol.connection.pool: OkHttp's pool: max.idle.connections, and connection.keep.alive in seconds.
  2.2.. map file {"max.idle.connections": 5, "connection.keep.alive": 300}
parsefilters.config.file: The resource that lists the parse filters.
  .. text
parser.emitOutlinks: Sends the links of a page to the status stream.
  .. flag file true
parser.emitOutlinks.max.per.page: Links that are taken from one page; -1 for all.
  1.13.. int file -1
parser.extract.embedded: Lets Tika parse documents inside documents.
  1.2.. flag code false
parser.htmlmapper.classname: The class by which Tika chooses the HTML elements to keep.
  .. class code "org.apache.tika.parser.html.IdentityHtmlMapper"
parser.mimetype.whitelist: Patterns for the types that Tika parses. Unset, it parses all.
  1.14.. list
parser.tika.config.file: The resource with Tika's settings.
  2.2..3.7 text code "tika-config.xml"
  4.0.. text code "tika-config.json"
parser.tika.pdf.maxpages: Pages that are parsed of a PDF; -1 for all.
  4.0.. int code -1
parser.tika.pipes.jvmargs: Options for the JVMs in which Tika parses under a deadline.
  4.0.. list
parser.tika.pipes.maxfilesperprocess: Documents after which such a JVM is replaced.
  4.0.. int code -1
parser.tika.pipes.plugins.dir: The folder of plugins for those JVMs.
  4.0.. text
parser.tika.text.maxlength: Characters of text that Tika extracts; -1 for all.
  4.0.. int code -1
parser.tika.timeout: The deadline for parsing one document; -1 for none.
  4.0.. long code -1
parser.uppercase.element.names: Writes element names in capitals in the tree that Tika builds.
  ..3.7 flag code true
partition.url.mode: What URLs get the same key from the partitioner.
  .. byHost/byDomain/byIP file "byHost"
priority.buffer.max.time.msec: The time within which SchedulingURLBuffer wants a queue's URLs to be done.
  1.16.. int code 30000
protocol.delegator.config: The protocols of DelegatorProtocol, each with the filters that choose it.
  2.2.. any
protocol.instances.num: Instances of each protocol, among which the hosts are shared.
  2.2.. int file 1
protocol.md.prefix: The prefix of the metadata that a protocol adds, such as response headers.
  1.17.. text file "protocol."
protocols: The URL schemes that are fetched, separated by commas.
  ..1.3 text file "http,https"
  1.4..3.7 text file "http,https,file"
  4.0.. text file "http,https"
redirections.allowed: Sends the target of a redirect to the status stream.
  .. flag code true
robots.cache.spec: The size and lifetime of the cache of robots.txt rules.
  1.9.. text file "maximumSize=10000,expireAfterWrite=6h"
robots.error.cache.spec: The size and lifetime of the cache of failed robots.txt fetches.
  1.9.. text file "maximumSize=10000,expireAfterWrite=1h"
robots.noFollow.strict: Drops links that are marked nofollow, and does not just leave out their anchors.
  .. flag file true
scheduler.adaptive.fetchInterval.max: The longest interval, in minutes, that AdaptiveScheduler gives.
  1.4.. int code 20160
scheduler.adaptive.fetchInterval.min: The shortest interval, in minutes, that AdaptiveScheduler gives.
  1.4.. int code 60
scheduler.adaptive.fetchInterval.rate.decr: The share by which the interval shrinks when a page has changed.
  1.4.. float code 0.5
scheduler.adaptive.fetchInterval.rate.incr: The share by which the interval grows when a page has not changed.
  1.4.. float code 0.5
scheduler.adaptive.setLastModified: Records when a change was seen as the page's last-modified time.
  1.4.. flag code false
scheduler.class: The class that decides when a URL is due again.
  .. class file ".persistence.DefaultScheduler"
sitemap.discovery: Sends the sitemaps that a robots.txt names to the status stream.
  .. flag file false
sitemap.emitOutlinks.max: URLs that are taken from one sitemap; -1 for all.
  4.0.. int file -1
sitemap.extensions: The sitemap extensions to copy into the metadata, such as NEWS or IMAGE.
  1.17.. list file
sitemap.filter.hours.since.modified: Skips sitemap entries older than this many hours; -1 keeps all.
  .. int file -1
sitemap.offset.guess: Bytes in which a sitemap's namespace is looked for.
  1.4.. int code 300
sitemap.schedule.delay: Minutes by which the sitemaps of an index are staggered; -1 for none.
  1.12.. int file -1
sitemap.sniffContent: Recognises a sitemap by its content where the metadata does not say so.
  ..1.13 flag file false
  4.0.. flag file false
sitemap.strict: Takes from a sitemap only the URLs below its own.
  4.0.. flag file false
sitemap.useSax: Reads sitemaps with a streaming parser.
  1.6 flag code false
spout.max.delay.queries: Milliseconds after which the spout queries again, even with URLs left in its buffer.
  1.14.. long code 20000
spout.min.delay.queries: The fewest milliseconds between two queries of the spout.
  1.11.. long code 2000
spout.reset.fetchdate.after: Seconds after which the spout's query moves its date up to now; -1 for never.
  1.11.. int code 120
spout.ttl.purgatory: Seconds for which a URL that was acked or failed is not emitted again.
  1.11.. int code 30
status.updater.cache.spec: The size and lifetime of the cache of URLs that were discovered already.
  ..3.5 text file "maximumSize=10000,expireAfterAccess=1h"
  3.6..3.7 text file "expireAfterAccess=1h,softValues"
  4.0.. text file "maximumSize=1000000,expireAfterAccess=1h"
status.updater.normalise.hosts: Normalises the host of a discovered URL before it is stored.
  4.0.. flag file false
status.updater.unit.round.date: The unit to which the next fetch date is rounded.
  1.12.. ~SECOND/MINUTE/HOUR file "SECOND"
status.updater.use.cache: Does not store a discovered URL that was seen a short time ago.
  .. flag file true
stormcrawler.metrics.version: Which of Storm's two metrics systems is reported to: v1, v2 or both.
  3.6.. text file "v1"
textextractor.class: The class that takes the text from a page.
  3.4.. class
textextractor.exclude.tags: The elements whose text is left out.
  1.13.. list
textextractor.include.pattern: Selectors for the part of a page that holds its text. The first that matches is used.
  1.13.. list
textextractor.llm.api_key: The key for the language model's API.
  3.4.. text
textextractor.llm.listener.clazz: The class that is told of each reply of the model.
  3.4.. class
textextractor.llm.model: The model that extracts the text.
  3.4.. text
textextractor.llm.prompt: The template of the request to the model.
  3.4.. text
textextractor.llm.url: The address of the model's API.
  3.4.. text
textextractor.llm.user_request: A further instruction for the model.
  3.4.. text code ""
textextractor.no.text: Extracts no text.
  1.18 flag code false
  2.1.. flag code false
textextractor.skip.after: Characters after which extraction stops; -1 for no limit.
  2.8.. int file -1
textextractor.system.prompt: The model's system prompt.
  3.4.. text
track.anchors: Records the text of the links to a URL.
  .. flag file true
urlbuffer.class: The class that orders the URLs in a spout's buffer.
  1.15 class file ".persistence.SimpleURLBuffer"
  1.16.. class file ".persistence.urlbuffer.SimpleURLBuffer"
urlfilters.config.file: The resource that lists the URL filters.
  .. text
`;
