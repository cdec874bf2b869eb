import { TIMEOUT } from '../../../model/config';
import { ackersOf } from '../../../model/topology';
import type { Rule } from '../../../rules/rule';
import { relatedSetting, settingFix, spanOfSetting } from '../../../rules/setting-problems';
import { timeoutMs, tuplesInFlight } from '../../../tuning/pending';
import { count, seconds } from '../../../words/figures';
import { onCrawl } from './crawl';
import { crawlWith } from './example';

const SIZE = 'fetcher.max.queue.size';

const config = (size: number): string => `${TIMEOUT}: 300\nfetcher.server.delay: 5.0\n${SIZE}: ${size}`;

export const fetchQueueOutlastsTimeout: Rule = {
  name: 'fetch-queue-outlasts-timeout',
  severity: 'warning',
  summary: "A host's full queue in the fetcher takes longer than the message timeout.",
  why: `The fetcher takes one URL from a host's queue after each delay. A URL at the back of a full queue times out while it waits, so the spout emits it again and the page is fetched twice. This is checked only where \`${SIZE}\` is set, and not where \`fetcher.timeout.queue\` drops such URLs in time.`,
  bad: crawlWith(config(100)),
  good: crawlWith(config(30)),
  flux: onCrawl(function* (crawl) {
    const { flux } = crawl;
    const limit = (key: string): number => {
      const { value } = flux.config.number(key);
      return value && value > 0 ? value : Infinity;
    };
    const [size, timeout, perQueue] = [
      flux.config.number(SIZE),
      timeoutMs(flux),
      flux.config.number('fetcher.threads.per.queue').value,
    ];
    if (!crawl.named('bolt.FetcherBolt') || limit(SIZE) === Infinity || !timeout || !perQueue || ackersOf(flux) === 0) return;
    const delay = flux.config.number(perQueue > 1 ? 'fetcher.server.min.delay' : 'fetcher.server.delay');
    const waiting = Math.min(limit(SIZE), limit('fetcher.max.urls.in.queues'), tuplesInFlight(flux) ?? Infinity);
    const delayMs = (delay.value ?? 0) * 1000;
    // Several threads can each take a URL whenever the delay is over.
    const drain = (waiting * delayMs) / perQueue;
    if (drain <= timeout || limit('fetcher.timeout.queue') * 1000 <= timeout) return;
    const fitting = Math.floor((timeout * perQueue) / 2 / delayMs);
    yield {
      at: spanOfSetting(size, flux.anchor),
      related: [...relatedSetting(delay), ...relatedSetting(flux.config.number(TIMEOUT))],
      message: `${count(waiting, 'URL')} of one host, ${seconds(delayMs)} apart, take ${seconds(drain)}, but time out after ${seconds(timeout)}.`,
      fixes: () => [
        fitting > 0 ? settingFix(size, fitting, ', which drains in half the timeout') : undefined,
        settingFix(flux.config.number(TIMEOUT), Math.ceil((2 * drain) / 1000), ', twice the time to drain'),
      ],
    };
  }),
};
