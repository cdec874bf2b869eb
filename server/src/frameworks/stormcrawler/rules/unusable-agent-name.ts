import { nameOf } from '../../../model/topology';
import { markOf } from '../../../model/setting';
import type { Rule } from '../../../rules/rule';
import { rewriteFix } from '../../../rules/setting-problems';
import { quote } from '../../../words/phrases';
import { isSurely } from '../release';
import { onCrawl } from './crawl';
import { CRAWL } from './example';

const NAME = 'http.agent.name';
const OTHER_PARTS = ['version', 'description', 'url', 'email'].map((part) => `http.agent.${part}`);

/** From here on the defaults have no name, and its letters are checked. */
const STRICT = '2.11..';

export const unusableAgentName: Rule = {
  name: 'unusable-agent-name',
  severity: 'warning',
  summary: 'A fetcher has no agent name, or one that StormCrawler refuses.',
  why: 'A fetcher throws at start-up without `http.agent.name`, so its worker restarts for ever. Before StormCrawler 2.11 the defaults file gave a name. From 2.11 the name may have only letters, `_` and `-`. A name that is written and refused is an error. A missing one is a warning, as the cluster may give it, and a form with all five parts left blank is info.',
  bad: { ...CRAWL, config: undefined },
  good: CRAWL,
  flux: onCrawl(function* (crawl, analysis) {
    const { flux, release } = crawl;
    const [fetcher] = crawl.withRole('fetcher');
    if (!fetcher) return;
    if (crawl.lacks(NAME)) {
      if (!isSurely(release, STRICT) && flux.layers.some(({ holdsOnlyConfig }) => holdsOnlyConfig)) return;
      yield { at: fetcher.anchor, message: `${nameOf(fetcher)} does not start without ${NAME}, which no file here sets.` };
      return;
    }
    const { value, origin } = crawl.written(NAME) ?? {};
    if (!origin?.isFilled) return;
    if (value === null || (typeof value === 'string' && value.trim() === '')) {
      const isForm = OTHER_PARTS.every((key) => crawl.written(key)?.value === '');
      yield {
        at: markOf(origin),
        severity: isForm ? 'info' : 'error',
        message: `${nameOf(fetcher)} does not start until ${NAME} is filled in.`,
      };
    } else if (typeof value === 'string' && !/^[a-z_-]+$/i.test(value) && isSurely(release, STRICT)) {
      yield {
        at: origin.value,
        severity: 'error',
        message: `${NAME} may have only letters, "_" and "-", so ${quote(fetcher.id)} does not start. A version belongs in http.agent.version.`,
        fixes: () => [
          rewriteFix(
            origin.value,
            value
              .split('/')[0]
              ?.match(/[a-z_-]+/gi)
              ?.join('-'),
            analysis,
          ),
        ],
      };
    }
  }),
};
