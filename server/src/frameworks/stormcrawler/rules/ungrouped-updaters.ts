import type { Rule } from '../../../rules/rule';
import { quote } from '../../../words/phrases';
import { onCrawl } from './crawl';
import { CRAWL, toLedger } from './example';
import { groupingFix, scatteringOf } from './grouping';

const bolts = `${CRAWL.bolts}\n  parallelism: 2`;

export const ungroupedUpdaters: Rule = {
  name: 'ungrouped-updaters',
  severity: 'warning',
  summary: 'Several status updaters are not grouped by URL.',
  why: 'Each task has its own cache of the URLs that it has seen, and its own batch of writes. When one URL can reach any task, it is stored once for each task, and two updates of it can be written in the wrong order.',
  bad: { ...CRAWL, bolts, streams: toLedger('type: SHUFFLE\n    streamId: "status"') },
  good: { ...CRAWL, bolts },
  flux: onCrawl(function* (crawl) {
    for (const updater of crawl.withRole('updater')) {
      for (const stream of (updater.tasks ?? 1) > 1 ? crawl.streamsTo(updater) : []) {
        const how = scatteringOf(stream, (field) => field === 'status' || field === 'metadata');
        if (how === undefined || stream.from === '__system') continue;
        yield {
          at: stream.origins?.grouping,
          message: `${how} can send one URL to any of the ${updater.tasks} tasks of ${quote(updater.id)}, so their caches miss and its updates may cross. Group by "url".`,
          fixes: () => [groupingFix(stream, 'url')],
        };
      }
    }
  }),
};
