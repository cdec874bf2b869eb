import { fix, type Rule } from '../../../rules/rule';
import type { FluxStream } from '../../../sources/flux/topology';
import { setPath } from '../../../syntax/edits';
import { child } from '../../../syntax/nodes';
import { listed, quote } from '../../../words/phrases';
import { onCrawl, type Crawl, type Part } from './crawl';
import { BY_URL, CRAWL, toLedger } from './example';

export const wrongCrawlerStream: Rule = {
  name: 'wrong-crawler-stream',
  severity: 'warning',
  summary: 'A bolt of a crawl reads a stream that does not carry what it needs, most often for want of a `streamId`.',
  why: "Storm accepts a stream that is declared, whatever is on it. A status updater that reads a parser's default stream throws on the first tuple, which has no `status` field. A spout of seeds that is given `true` emits only on `status`, so a bolt on its default stream gets nothing. Tika on the shunt's default stream gets the pages that are parsed already, and none of the others.",
  bad: { ...CRAWL, streams: toLedger(BY_URL) },
  good: CRAWL,
  flux: onCrawl(function* (crawl) {
    for (const stream of crawl.flux.streams) {
      const { fault, meant } = misreadingOf(stream, crawl) ?? {};
      if (fault === undefined) continue;
      yield {
        at: child(child(stream.node, 'grouping'), 'streamId')?.span ?? stream.anchor,
        message: `${fault}${meant === undefined ? '' : ` Add streamId: ${quote(meant)}.`}`,
        fixes: () => [
          meant === undefined
            ? undefined
            : fix(`Read the stream ${quote(meant)}`, setPath(stream.node, ['grouping', 'streamId'], meant)),
        ],
      };
    }
  }),
};

/** What is wrong with the stream that a bolt reads, and the one that it was meant to read. */
export function misreadingOf(
  { from, to = '', streamId }: FluxStream,
  crawl: Crawl,
): { fault: string; meant?: string } | undefined {
  const [source, target] = [crawl.parts.get(from), crawl.parts.get(to)];
  const fields = source?.declared?.get(streamId ?? '');
  if (!source || !fields) return undefined;
  if (streamId === 'default' && crawl.emitsOnlyStatus(source))
    return {
      fault: `${quote(source.id)} emits only on its status stream, so ${quote(to)} gets nothing from the default one.`,
      meant: 'status',
    };
  if (streamId === 'default' && source.role === 'shunt' && target?.name === 'tika.ParserBolt')
    return {
      fault: `The default stream of ${quote(source.id)} has the pages that are parsed already, so ${quote(to)} gets none of the other documents.`,
      meant: 'tika',
    };
  // A spout's scheme may be replaced by one with other fields.
  if (!target || (source.role === 'seeds' && source.definition.calls.length > 1)) return undefined;
  const needed = neededBy(target, crawl);
  const lacking = needed.filter((field) => !fields.includes(field));
  if (lacking.length === 0) return undefined;
  const fault = `${quote(to)} reads the field${lacking.length > 1 ? 's' : ''} ${listed(lacking.map(quote))}, which the ${streamId} stream of ${quote(source.id)} lacks, so it fails on the first tuple.`;
  if (source.role === 'seeds' && lacking.includes('status') && !source.declared?.has('status'))
    return { fault: `${fault} With true among its constructorArgs, the spout emits seeds on the status stream.` };
  const [meant, another] = [...(source.declared ?? [])].filter(([, other]) => needed.every((field) => other.includes(field)));
  return { fault, meant: another || streamId !== 'default' ? undefined : meant?.[0] };
}

/** An indexer reads the text only if it has a field to put it in. */
function neededBy({ role, reads }: Part, crawl: Crawl): readonly string[] {
  const key = 'indexer.text.fieldname';
  const hasField = crawl.lacks(key)
    ? crawl.flux.layers.some(({ holdsOnlyConfig }) => holdsOnlyConfig)
    : crawl.written(key)?.value;
  return role === 'indexer' && !hasField ? reads.filter((field) => field !== 'text') : reads;
}
