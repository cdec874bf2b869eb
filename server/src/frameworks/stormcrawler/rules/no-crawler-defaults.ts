import { nameOf } from '../../../model/topology';
import { fix, type Rule } from '../../../rules/rule';
import { addItem } from '../../../syntax/edits';
import { DEFAULTS_RESOURCE } from '../release';
import { onCrawl } from './crawl';
import { CRAWL } from './example';

const CACHE = 'status.updater.cache.spec';

export const noCrawlerDefaults: Rule = {
  name: 'no-crawler-defaults',
  severity: 'info',
  summary: "A crawl does not include StormCrawler's defaults.",
  why: `Only a topology that is written in Java loads \`${DEFAULTS_RESOURCE}\` by itself. Most keys have a default in the code too, but \`${CACHE}\` has none, and a status updater throws at start-up without it. This is info because the keys may be given at submission or by the cluster.`,
  bad: { ...CRAWL, top: undefined },
  good: CRAWL,
  flux: onCrawl(function* (crawl) {
    const { signs, anchor, main } = crawl.flux;
    const [updater] = crawl.withRole('updater');
    if (!updater || signs.includes.includes(DEFAULTS_RESOURCE) || !crawl.lacks(CACHE)) return;
    if (crawl.flux.config.boolean('status.updater.use.cache').value !== true) return;
    const include = ['resource: true', `file: "${DEFAULTS_RESOURCE}"`, 'override: false'];
    yield {
      at: main.map?.entries.get('includes')?.key.span ?? anchor,
      message: `${DEFAULTS_RESOURCE} is not included. ${nameOf(updater)} does not start without ${CACHE}, which that file sets.`,
      fixes: () => [fix(`Include ${DEFAULTS_RESOURCE}`, main.map && addItem(main.map, 'includes', include))],
    };
  }),
};
