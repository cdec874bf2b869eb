import type { Framework } from '../model/project';
import { stormCrawler } from './stormcrawler';

export const FRAMEWORKS: readonly Framework[] = [stormCrawler];
