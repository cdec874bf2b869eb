import type { Starter } from '../../model/framework';
import type { Project } from '../../model/project';
import { DEFAULTS_RESOURCE, LIBRARY, NEW_PACKAGE, OLD_PACKAGE, packageOf, releaseNamed } from './release';

const BOLTS = {
  partitioner: 'bolt.URLPartitionerBolt',
  fetcher: 'bolt.FetcherBolt',
  sitemap: 'bolt.SiteMapParserBolt',
  parser: 'bolt.JSoupParserBolt',
  indexer: 'indexing.StdOutIndexer',
  status: 'persistence.MemoryStatusUpdater',
};

const stream = (from: string, to: string, ...grouping: string[]): string =>
  [`  - from: "${from}"`, `    to: "${to}"`, '    grouping:', ...grouping.map((line) => `      ${line}`)].join('\n');

/** A crawl that needs only the core module: it keeps its URLs in memory and prints what it would index. */
export function starterAt(path: string, project: Project): Starter {
  const version = project.versionInBuild(path, LIBRARY);
  const isOnStorm1 = project.contextOf(path).facts.stormVersion?.isIn({ before: '2.0.0' });
  const root = (version && packageOf(releaseNamed(version.text))) ?? (isOnStorm1 ? OLD_PACKAGE : NEW_PACKAGE);
  const bolts = Object.entries(BOLTS).map(([id, name]) => `  - id: "${id}"\n    className: "${root}.${name}"`);
  const streams = [
    stream('seeds', 'partitioner', 'type: SHUFFLE'),
    stream('partitioner', 'fetcher', 'type: FIELDS', 'args: ["key"]'),
    stream('fetcher', 'sitemap', 'type: LOCAL_OR_SHUFFLE'),
    stream('sitemap', 'parser', 'type: LOCAL_OR_SHUFFLE'),
    stream('parser', 'indexer', 'type: LOCAL_OR_SHUFFLE'),
    ...['fetcher', 'sitemap', 'parser', 'indexer'].map((from) =>
      stream(from, 'status', 'type: FIELDS', 'args: ["url"]', 'streamId: "status"'),
    ),
  ];
  const body = `includes:
  - resource: true
    file: "${DEFAULTS_RESOURCE}"
    override: false

config:
  # The URLs are kept in memory, so there can be only one worker.
  topology.workers: 1
  topology.message.timeout.secs: 300
  topology.max.spout.pending: 100
  topology.kryo.register:
    - "${root}.Metadata"
    - "${root}.persistence.Status"
  # Say who you are. The name may have only letters, "_" and "-".
  http.agent.name: "\${1:my-crawler}"
  http.agent.email: "\${2:crawler@example.com}"
  http.content.limit: 65536
  fetcher.threads.number: 50
  # Before you follow links, limit the crawl with urlfilters.config.file.
  parser.emitOutlinks: false

spouts:
  - id: "seeds"
    className: "${root}.spout.MemorySpout"
    constructorArgs:
      - ["\${3:https://example.com/}"]

bolts:
${bolts.join('\n')}

streams:
${streams.join('\n')}
`;
  return { title: 'crawler (StormCrawler)', name: 'crawler', body };
}
