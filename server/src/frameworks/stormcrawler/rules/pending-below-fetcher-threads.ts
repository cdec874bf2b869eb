import { PENDING } from '../../../model/config';
import type { Rule } from '../../../rules/rule';
import { relatedSetting, settingFix, spanOfSetting } from '../../../rules/setting-problems';
import { tuplesInFlight } from '../../../tuning/pending';
import { sumOf } from '../../../tuning/sums';
import { count, figure } from '../../../words/figures';
import { THREADS } from '../data/components';
import { onCrawl } from './crawl';
import { crawlWith } from './example';

export const pendingBelowFetcherThreads: Rule = {
  name: 'pending-below-fetcher-threads',
  severity: 'info',
  summary: 'The pending cap lets in fewer URLs than the fetchers have threads.',
  why: 'A thread fetches one URL at a time, and no more URLs are in the topology than the cap times the spout tasks. The other threads never have work. URLs also wait for their host and in later bolts, so the fix leaves room for twice the threads.',
  bad: crawlWith(`${PENDING}: 20\n${THREADS}: 100`),
  good: crawlWith(`${PENDING}: 200\n${THREADS}: 100`),
  flux: onCrawl(function* (crawl) {
    const { config, anchor } = crawl.flux;
    const [pending, each] = [config.number(PENDING), config.number(THREADS)];
    const tasks = sumOf(crawl.withRole('fetcher'), ({ threads, tasks = 0 }) => (threads ? tasks : 0));
    const [cap, threads, inFlight] = [pending.value, tasks * (each.value ?? 0), tuplesInFlight(crawl.flux)];
    if (!cap || !inFlight || inFlight >= threads) return;
    yield {
      at: spanOfSetting(pending, anchor),
      related: relatedSetting(each),
      message: `At most ${count(inFlight, 'URL')} can be in flight (${figure(cap)} × ${count(inFlight / cap, 'spout task')}), so ${figure(threads - inFlight)} of the ${figure(threads)} fetcher threads never have work.`,
      fixes: () => [settingFix(pending, Math.ceil((2 * threads * cap) / inFlight), ', twice what the threads can hold')],
    };
  }),
};
