import { fix, type Fix, type Rule } from '../../../rules/rule';
import { addItem } from '../../../syntax/edits';
import { quote } from '../../../words/phrases';
import { isSurely } from '../release';
import { onCrawl, type Crawl, type Part } from './crawl';
import { CRAWL } from './example';
import { misreadingOf } from './wrong-crawler-stream';

interface Loss {
  readonly streamId: string;
  /** Completes "so ...". */
  readonly what: string;
  /** The bolts that could read it. */
  readonly readers: readonly string[];
  readonly grouping: readonly string[];
}

export const unreadCrawlerStream: Rule = {
  name: 'unread-crawler-stream',
  severity: 'warning',
  summary: 'No bolt reads a `status`, `tika` or `throttle` stream on which a crawl emits.',
  why: 'Storm drops a tuple that no bolt subscribes to, and says nothing. On `status` go the links that were found and the outcome of each fetch: without them the crawl does not grow, and fetches the same URLs again and again. A crawl of fixed seeds that stores no status at all is taken to be meant that way.',
  bad: { ...CRAWL, bolts: undefined, streams: undefined },
  good: CRAWL,
  flux: onCrawl(function* (crawl) {
    const { streams, streamsComplete, vertices } = crawl.flux;
    const ids = new Set(vertices.map(({ id }) => id));
    // A stream from an unknown id may have been meant for the one that is unread.
    if (
      !streamsComplete ||
      streams.some(({ from = '', streamId }) => !(ids.has(from) || from === '__system') || streamId === undefined)
    )
      return;
    for (const part of crawl.parts.values()) {
      const leaving = crawl.streamsFrom(part);
      if (part.kind === 'spout' && leaving.length === 0) continue;
      if (leaving.some((stream) => !part.declared?.has(stream.streamId ?? '') || misreadingOf(stream, crawl))) continue;
      for (const loss of lossesOf(part, crawl)) {
        if (leaving.some(({ streamId }) => streamId === loss.streamId)) continue;
        yield {
          at: part.anchor,
          message: `No bolt reads the ${loss.streamId} stream of ${quote(part.id)}, so ${loss.what}.`,
          fixes: () => [connection(part, loss, crawl)],
        };
      }
    }
  }),
};

function* lossesOf(part: Part, crawl: Crawl): Generator<Loss> {
  if (part.role === 'shunt') {
    const readers = crawl.withRole('parser').flatMap(({ id, name }) => (name === 'tika.ParserBolt' ? id : []));
    yield {
      streamId: 'tika',
      what: 'documents that are not HTML are never parsed',
      readers,
      grouping: ['type: LOCAL_OR_SHUFFLE'],
    };
  }
  const sleep = crawl.flux.config.number('fetcher.max.throttle.sleep').value ?? -1;
  if (part.traits?.requeuesOn && part.declared?.has('throttle') && sleep !== -1) {
    const what = `a URL that would wait over ${sleep} ms is acked and never fetched`;
    yield { streamId: 'throttle', what, readers: [part.id], grouping: ['type: DIRECT'] };
  }
  const stores = new Set(crawl.flux.streams.filter(({ streamId }) => streamId === 'status').map(({ to }) => to));
  const updaters = crawl.withRole('updater').map(({ id }) => id);
  const what = lostStatusOf(part, crawl);
  if (what && (stores.size > 0 || crawl.withRole('updater', 'frontier').length > 0))
    yield { streamId: 'status', what, readers: updaters, grouping: ['type: FIELDS', 'args: ["url"]'] };
}

function lostStatusOf(part: Part, crawl: Crawl): string | undefined {
  switch (part.role) {
    case 'fetcher':
      return 'redirects and failed fetches are never recorded';
    case 'parser':
      return 'the URLs that it finds and its errors are lost';
    case 'indexer': {
      // One bolt is enough to say that a page was fetched, and it may be the project's own.
      const sources = new Set(crawl.streamsTo(part).map(({ from }) => from));
      const beside = crawl.flux.streams
        .filter(({ from, streamId }) => sources.has(from) && streamId === 'default')
        .map(({ to }) => to);
      const isSaid = crawl.flux.streams.some(({ from, streamId }) => {
        const role = crawl.parts.get(from)?.role;
        return streamId === 'status' && (role === 'indexer' || (role === undefined && beside.includes(from)));
      });
      return isSaid ? undefined : 'no page is ever marked as FETCHED, and each is fetched again and again';
    }
    case 'filter':
      return crawl.streamsTo(part).some(({ streamId }) => streamId === 'status') ? 'the URLs that pass it are lost' : undefined;
    case 'frontier':
      return isSurely(crawl.release, '4.0..') ? 'a URL that it refuses is read again and again' : undefined;
    default:
      return undefined;
  }
}

function connection({ id }: Part, { streamId, readers: [to, another], grouping }: Loss, { flux }: Crawl): Fix | undefined {
  if (to === undefined || another !== undefined || !flux.main.map) return undefined;
  const details = [...grouping, `streamId: "${streamId}"`].map((line) => `  ${line}`);
  const lines = [`from: ${JSON.stringify(id)}`, `to: ${JSON.stringify(to)}`, 'grouping:', ...details];
  return fix(`Send it to ${quote(to)}`, addItem(flux.main.map, 'streams', lines));
}
