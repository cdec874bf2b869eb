import type { Rule } from '../../../rules/rule';
import { beatenByCrawlerDefaults } from './beaten-by-crawler-defaults';
import { fetchQueueOutlastsTimeout } from './fetch-queue-outlasts-timeout';
import { ineffectiveCrawlerSetting } from './ineffective-crawler-setting';
import { missingCrawlerResource } from './missing-crawler-resource';
import { noCrawlerDefaults } from './no-crawler-defaults';
import { pendingBelowFetcherThreads } from './pending-below-fetcher-threads';
import { spoutTasksUnlikeShards } from './spout-tasks-unlike-shards';
import { ungroupedFetchers } from './ungrouped-fetchers';
import { ungroupedUpdaters } from './ungrouped-updaters';
import { unreadCrawlerStream } from './unread-crawler-stream';
import { unregisteredCrawlerClass } from './unregistered-crawler-class';
import { unusableAgentName } from './unusable-agent-name';
import { wrongCrawlerStream } from './wrong-crawler-stream';

export const crawlerRules: readonly Rule[] = [
  beatenByCrawlerDefaults,
  fetchQueueOutlastsTimeout,
  ineffectiveCrawlerSetting,
  missingCrawlerResource,
  noCrawlerDefaults,
  pendingBelowFetcherThreads,
  spoutTasksUnlikeShards,
  ungroupedFetchers,
  ungroupedUpdaters,
  unreadCrawlerStream,
  unregisteredCrawlerClass,
  unusableAgentName,
  wrongCrawlerStream,
];
