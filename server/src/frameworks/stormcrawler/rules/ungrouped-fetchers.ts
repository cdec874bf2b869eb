import type { Rule } from '../../../rules/rule';
import { quote } from '../../../words/phrases';
import { onCrawl } from './crawl';
import { className, CRAWL } from './example';
import { groupingFix, scatteringOf } from './grouping';

const fetchers = (grouping: string): typeof CRAWL => ({
  ...CRAWL,
  bolt: className('bolt.URLPartitionerBolt'),
  bolts: `- id: "fetch"\n  ${CRAWL.bolt}\n  parallelism: 2\n${CRAWL.bolts}`,
  streams: `- from: "enrich"\n  to: "fetch"\n  grouping:\n    ${grouping}\n${CRAWL.streams.replace('enrich', 'fetch')}`,
});

export const ungroupedFetchers: Rule = {
  name: 'ungrouped-fetchers',
  severity: 'warning',
  summary: 'Several fetchers are not grouped by host.',
  why: 'Each task keeps the delay between requests by itself. When the URLs of one host reach several tasks, the host is asked that many times as often as the settings and its robots.txt allow. `URLPartitionerBolt` adds the field `key` to group by.',
  bad: fetchers('type: SHUFFLE'),
  good: fetchers('type: FIELDS\n    args: ["key"]'),
  flux: onCrawl(function* (crawl) {
    for (const fetcher of crawl.withRole('fetcher')) {
      for (const stream of (fetcher.tasks ?? 1) > 1 ? crawl.streamsTo(fetcher) : []) {
        const how = scatteringOf(stream, (field) => field === 'url' || field === 'metadata');
        if (how === undefined || stream.from === '__system') continue;
        const hasKey = crawl.parts
          .get(stream.from)
          ?.declared?.get(stream.streamId ?? '')
          ?.includes('key');
        yield {
          at: stream.origins?.grouping,
          message: `${how} spreads a host's URLs over the ${fetcher.tasks} tasks of ${quote(fetcher.id)}, so it can be asked ${fetcher.tasks} times as often as the delay allows. Group by ${hasKey ? '"key"' : 'the "key" of a URLPartitionerBolt'}.`,
          fixes: () => [hasKey ? groupingFix(stream, 'key') : undefined],
        };
      }
    }
  }),
};
