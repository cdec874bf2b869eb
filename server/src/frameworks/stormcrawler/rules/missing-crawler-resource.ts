import { basename } from 'node:path';
import { filesNear } from '../../../model/project';
import { buildsAbove, strayPathOf } from '../../../rules/includes/misplaced-resource';
import type { Rule } from '../../../rules/rule';
import { rewriteFix } from '../../../rules/setting-problems';
import type { Analysis } from '../../../sources/analysis';
import { closest, didYouMean } from '../../../words/spelling';
import { onCrawl, type Part } from './crawl';
import { crawlWith } from './example';

const isJsoup = ({ name }: Part): boolean => name === 'bolt.JSoupParserBolt';
const isFetcher = ({ role }: Part): boolean => role === 'fetcher';
const isParser = ({ name }: Part): boolean => name.endsWith('ParserBolt');

/** The keys that name a resource, with the parts that load it. */
const LOADERS: Readonly<Record<string, (part: Part) => boolean>> = {
  'urlfilters.config.file': (part) => isFetcher(part) || isParser(part) || (part.role === 'filter' && part.args.length === 0),
  'parsefilters.config.file': isParser,
  'jsoup.filters.config.file': isJsoup,
  'parser.tika.config.file': ({ name }) => name === 'tika.ParserBolt',
  'navigationfilters.config.file': isFetcher,
  'playwright.page.actions.config.file': isFetcher,
};

const IN_TIKA_JAR = /^tika-config\.(?:xml|json)$/;

const files = { 'src/main/resources/urlfilters.json': '{}\n' };

export const missingCrawlerResource: Rule = {
  name: 'missing-crawler-resource',
  severity: 'warning',
  summary: 'A file of filters or settings that StormCrawler loads is not among the resources.',
  why: 'Keys such as `urlfilters.config.file` name a resource in the jar, with no folder of the build and no slash before it. They are never opened as files. Without its filters a bolt throws at start-up, and before StormCrawler 4.0 Tika falls back to its own settings. The resource could be in a jar that cannot be seen, so this is a warning. It needs a build file or a resource of nearly that name.',
  bad: { ...crawlWith('urlfilters.config.file: "url-filters.json"'), files },
  good: { ...crawlWith('urlfilters.config.file: "urlfilters.json"'), files },
  flux: onCrawl(function* (crawl, analysis) {
    for (const [key, loads] of Object.entries(LOADERS)) {
      const { value: name, origin } = crawl.written(key) ?? {};
      const isLoaded = crawl.parts.values().some(loads);
      if (!isLoaded || typeof name !== 'string' || !origin?.isFilled || name.trim() === '' || IN_TIKA_JAR.test(name)) continue;
      const { fault, meant } = faultOf(name, analysis) ?? {};
      if (fault === undefined) continue;
      yield {
        at: origin.value,
        message: `StormCrawler loads this file from the jar, ${fault}.${didYouMean(meant)}`,
        fixes: () => [rewriteFix(origin.value, meant, analysis)],
      };
    }
  }),
};

function faultOf(name: string, analysis: Analysis): { fault: string; meant?: string } | undefined {
  const { file, project, context } = analysis;
  const isPath = /^\.?\/|(?:^|\/)src\/main\/resources\//.test(name);
  if (!context.classes().isReady) return undefined;
  const found = isPath ? undefined : project.findInclude(file.path, `/${name}`, true)?.path;
  const paths = found === undefined ? filesNear(file.path, /\.json$/, project) : [];
  const inFolders = paths.flatMap((path) => /[\\/]resources[\\/](.*)/.exec(path)?.[1]?.replaceAll('\\', '/') ?? []);
  // Several modules have it, so it was not found above.
  if (inFolders.includes(name)) return undefined;
  const namesake = inFolders.find((other) => basename(other) === basename(name));
  if (isPath) return { fault: 'by its name within the resource folder, so a path finds nothing', meant: namesake };
  const elsewhere = found ?? (namesake ? undefined : paths.find((path) => basename(path) === basename(name)));
  if (elsewhere !== undefined) {
    const stray = strayPathOf(elsewhere, `/${name}`, analysis);
    return stray === undefined
      ? undefined
      : { fault: `but ${stray} lies outside every resource folder. Move it to src/main/resources` };
  }
  const meant = namesake ?? closest(name, inFolders);
  return meant || buildsAbove(file.path, project).length > 0 ? { fault: `but no resource folder has ${name}`, meant } : undefined;
}
