import type { Problem, Rule } from '../../../rules/rule';
import { rewriteFix, settingFix, settingRemovalFix, spanOfSetting } from '../../../rules/setting-problems';
import type { Analysis } from '../../../sources/analysis';
import { quote } from '../../../words/phrases';
import { isSurely, mayBe } from '../release';
import { onCrawl, type Crawl } from './crawl';
import { crawlWith } from './example';

const DELAY = 'fetcher.server.delay';
const MIN_DELAY = 'fetcher.server.min.delay';
const PER_QUEUE = 'fetcher.threads.per.queue';
const NON_HTML = 'jsoup.treat.non.html.as.error';
const SNIFF = 'sitemap.sniffContent';

const config = `${PER_QUEUE}: 4\n${DELAY}: 5.0`;

export const ineffectiveCrawlerSetting: Rule = {
  name: 'ineffective-crawler-setting',
  severity: 'warning',
  summary: 'A StormCrawler setting is undone by another, or by the classes in use.',
  why: `With several threads for each queue, the fetcher waits for \`${MIN_DELAY}\`, which is 0, and not for \`${DELAY}\`. While \`${NON_HTML}\` is true, which is its default, no document gets past the HTML parser to Tika. The OpenSearch module reads no \`es.\` key, and the other way round. The sitemap parser does not read \`${SNIFF}\` from 1.14 to 3.7.`,
  bad: crawlWith(config),
  good: crawlWith(`${config}\n${MIN_DELAY}: 1.0`),
  flux: onCrawl(function* (crawl, analysis) {
    yield* ignoredDelay(crawl);
    yield* starvedTika(crawl);
    yield* otherEngine(crawl, analysis);
    const sniff = crawl.written(SNIFF);
    const parser = crawl.named('bolt.SiteMapParserBolt');
    if (sniff?.origin && parser && isSurely(crawl.release, '1.14..3.7'))
      yield {
        at: sniff.origin.key,
        inert: true,
        message: `${SNIFF} does nothing: from StormCrawler 1.14 to 3.7, ${quote(parser.id)} always looks at the content.`,
        fixes: () => [settingRemovalFix(sniff, analysis)],
      };
  }),
};

function* ignoredDelay(crawl: Crawl): Generator<Problem> {
  const [delay, least, threads] = [DELAY, MIN_DELAY, PER_QUEUE].map((key) => crawl.flux.config.number(key));
  if (!delay?.value || !least || !crawl.named('bolt.FetcherBolt') || (threads?.value ?? 1) < 2 || least.value !== 0) return;
  if (!crawl.isChosen(DELAY) || crawl.isChosen(MIN_DELAY)) return;
  yield {
    at: delay.origin?.key,
    message: `${DELAY} is ignored, because ${PER_QUEUE} is ${threads?.value}. The delay is then ${MIN_DELAY}, which is 0, so requests to a host follow each other with no pause.`,
  };
}

function* starvedTika(crawl: Crawl): Generator<Problem> {
  const setting = crawl.flux.config.boolean(NON_HTML);
  for (const shunt of setting.value ? crawl.withRole('shunt') : []) {
    const sources = crawl.streamsTo(shunt).map(({ from }) => crawl.parts.get(from));
    if (!sources.every((source) => source?.name === 'bolt.JSoupParserBolt')) continue;
    yield {
      at: crawl.isChosen(NON_HTML) ? spanOfSetting(setting) : shunt.anchor,
      message: `${NON_HTML} is true, so ${quote(sources[0]?.id ?? '')} gives PDFs and other documents the status ERROR, and none reaches Tika through ${quote(shunt.id)}.`,
      fixes: () => [settingFix(setting, false)],
    };
  }
}

/** Where only one of the two modules exists, the general rule on versions reports the other's keys. */
function* otherEngine(crawl: Crawl, analysis: Analysis): Generator<Problem> {
  const { signs, config, keys } = crawl.flux;
  const uses = (module: string): boolean => signs.classNames.some((name) => name.includes(module));
  if (!mayBe(crawl.release, '2.7..2.11') || uses('.elasticsearch.') === uses('.opensearch.')) return;
  const [wrong, right] = uses('.opensearch.') ? ['es.', 'opensearch.'] : ['opensearch.', 'es.'];
  for (const { name, origin } of config.own.settings.values()) {
    const meant = name.replace(wrong, right);
    // A metrics consumer is named in the config, and may well write to the other engine.
    if (!name.startsWith(wrong) || name.includes('.metrics.') || !keys.has(meant) || config.own.settings.has(meant)) continue;
    yield {
      at: origin?.key,
      message: `${name} does nothing: the spouts and bolts here read ${meant}.`,
      fixes: () => [rewriteFix(origin?.key, meant, analysis)],
    };
  }
}
