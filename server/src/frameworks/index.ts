import type { Framework } from '../model/framework';
import { stormCrawler } from './stormcrawler';

export const FRAMEWORKS: readonly Framework[] = [stormCrawler];
