import { WORKERS } from '../../../model/config';
import { markOf, type Value } from '../../../model/setting';
import { fix, type Rule } from '../../../rules/rule';
import { relatedSetting } from '../../../rules/setting-problems';
import type { FluxTopology } from '../../../sources/flux/topology';
import { addItem, addKeys, format, replace, type Edit } from '../../../syntax/edits';
import { asMap, child, itemsOf } from '../../../syntax/nodes';
import { listed, quote } from '../../../words/phrases';
import { closest } from '../../../words/spelling';
import { isSurely, NEW_PACKAGE, packageOf, splitName } from '../release';
import { onCrawl } from './crawl';
import { crawlWith } from './example';

const REGISTER = 'topology.kryo.register';
const FALL_BACK = 'topology.fall.back.on.java.serialization';

const registering = (...names: string[]): string =>
  `${WORKERS}: 2\n${REGISTER}:\n${names.map((name) => `  - "${NEW_PACKAGE}.${name}"`).join('\n')}`;

export const unregisteredCrawlerClass: Rule = {
  name: 'unregistered-crawler-class',
  severity: 'warning',
  summary: 'A crawl on several workers does not register `Metadata` or `Status` with Kryo.',
  why: "Tuples are serialised only between workers, so the topology runs on one worker and in local mode. With two, a worker dies on the first tuple that it sends to the other. StormCrawler registers both classes only for topologies that are written in Java. Storm's fall-back to Java serialisation excuses `Status`, but not `Metadata`, which is not serialisable.",
  bad: crawlWith(registering('Metadata')),
  good: crawlWith(registering('Metadata', 'persistence.Status')),
  flux: onCrawl(function* (crawl) {
    const { flux, release } = crawl;
    const workers = flux.config.number(WORKERS);
    const register = flux.config.list(REGISTER);
    const root = packageOf(release);
    if (!root || (workers.value ?? 1) < 2 || register.value === undefined) return;
    if (crawl.written('topology.kryo.decorators') || crawl.written('topology.kryo.factory')?.origin) return;
    const entries = (register.value ?? []).flatMap((item): Value[] =>
      item instanceof Map ? [...(item as ReadonlyMap<Value, Value>).keys()] : [item],
    );
    const registered = entries.filter((entry) => typeof entry === 'string');
    if (registered.length < entries.length) return;

    const sent = flux.streams.flatMap(({ from, streamId = '' }) => crawl.parts.get(from)?.declared?.get(streamId) ?? []);
    const fallBack = flux.config.boolean(FALL_BACK);
    // Storm's default changed within the lines that StormCrawler ran on before 2.2.
    const isStrict = fallBack.assumed ? isSurely(release, '2.2..') : fallBack.value === false;
    const missing = [
      ...(sent.includes('metadata') ? ['Metadata'] : []),
      ...(sent.includes('status') && isStrict ? ['persistence.Status'] : []),
    ]
      // A misspelt or moved name has its own finding.
      .filter((name) => !registered.some((other) => splitName(other)?.name === name || closest(other, [`${root}.${name}`], 2)))
      .map((name) => `${root}.${name}`);
    if (missing.length === 0) return;
    yield {
      at: register.origin?.key ?? (workers.origin && markOf(workers.origin)) ?? flux.anchor,
      message: `With ${workers.value} workers, tuples are serialised, and ${REGISTER} lacks ${listed(missing)}. A worker dies when it sends such a tuple to another.`,
      related: register.origin && relatedSetting(workers),
      fixes: () => [fix(`Register ${listed(missing.map(quote))}`, registration(missing, flux))],
    };
  }),
};

function registration(names: readonly string[], { main, layers, mergedConfig }: FluxTopology): Edit[] | undefined {
  const texts = names.map((name) => format(name, true));
  const entry = mergedConfig.winners.get(REGISTER);
  if (!entry) return main.map && addKeys(main.map, ['config'], [[REGISTER, `[${texts.join(', ')}]`]]);
  const last = itemsOf(entry.value).at(-1);
  if (entry.value.kind === 'list' && entry.value.style !== 'block')
    return last && [replace(last.span.file.span(last.span.end), texts.map((text) => `, ${text}`).join(''))];
  const config = layers
    .map(({ document }) => asMap(child(document?.map, 'config')))
    .find((map) => map?.entries.get(REGISTER) === entry);
  const items = texts.flatMap((text) => (config && addItem(config, REGISTER, [text])) ?? []);
  return items[0] && [{ ...items[0], text: items.map(({ text }) => text).join('') }];
}
