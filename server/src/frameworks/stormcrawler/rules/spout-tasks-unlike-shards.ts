import { join } from 'node:path';
import { ancestorsOf } from '../../../model/paths';
import { nameOf } from '../../../model/topology';
import { fix, type Rule } from '../../../rules/rule';
import { relatedAt, spanOfSetting } from '../../../rules/setting-problems';
import type { Analysis } from '../../../sources/analysis';
import type { SourceFile, Span } from '../../../syntax/source';
import { resize } from '../../../tuning/resize';
import { count } from '../../../words/figures';
import { isSurely } from '../release';
import { onCrawl, type Crawl, type Part } from './crawl';
import { className, CRAWL } from './example';

/** The number of tasks that a spout must have. */
interface Demand {
  readonly tasks: number;
  /** Completes "but ...". */
  readonly because: string;
  readonly at?: Span;
  /** Its `open` throws. */
  readonly throws: boolean;
  /** The number is a default, which the cluster may change. */
  readonly isAssumed?: boolean;
}

const SOLR_SHARDS = 'solr.status.routing.shards';
const FRONTIER_NODES = 'urlfrontier.address';

const files = { 'src/main/resources/status.mapping': '{ "settings": { "index": { "number_of_shards": 10 } } }\n' };
const spout = (tasks: number): string => `${className('opensearch.persistence.AggregationSpout')}\nparallelism: ${tasks}`;

export const spoutTasksUnlikeShards: Rule = {
  name: 'spout-tasks-unlike-shards',
  severity: 'warning',
  summary: "A crawl's spout does not have one task for each shard of its store.",
  why: `With several tasks, each task of an OpenSearch or Elasticsearch spout reads the shard with its own number. Too few leave shards that are never crawled, and too many ask for shards that do not exist. One task reads them all. The shards are taken from \`status.mapping\` or the project's \`IndexInit\` script, so the real index may differ. It is an error where the spout checks the number and throws: Solr's against \`${SOLR_SHARDS}\`, URLFrontier's against \`${FRONTIER_NODES}\`, and \`MemorySpout\` against 1.`,
  bad: { ...CRAWL, files, spout: spout(4) },
  good: { ...CRAWL, files, spout: spout(10) },
  flux: onCrawl(function* (crawl, analysis) {
    for (const spout of crawl.withRole('frontier', 'seeds')) {
      const demand = demandOn(spout, crawl, analysis);
      const { tasks, tasksFrom, anchor } = spout;
      if (!demand || !tasks || tasks === demand.tasks) continue;
      const outcome = demand.throws
        ? 'It throws at start-up.'
        : tasks < demand.tasks
          ? `The URLs in ${count(demand.tasks - tasks, 'shard')} are never fetched.`
          : `The queries of ${count(tasks - demand.tasks, 'task')} fail.`;
      yield {
        at: spanOfSetting(tasksFrom, anchor),
        severity: demand.throws && !demand.isAssumed ? 'error' : undefined,
        message: `${nameOf(spout)} has ${count(tasks, 'task')}, but ${demand.because}. ${outcome}`,
        related: relatedAt(demand.at, 'The number is set here'),
        fixes: () => [fix(`Give it ${count(demand.tasks, 'task')}`, resize(spout, demand.tasks, demand.tasks, crawl.flux))],
      };
    }
  }),
};

function demandOn(spout: Part, crawl: Crawl, analysis: Analysis): Demand | undefined {
  const { name, tasks = 1 } = spout;
  if (name === 'spout.MemorySpout' || (name === 'solr.persistence.SolrSpout' && isSurely(crawl.release, '..3.1')))
    return { tasks: 1, because: 'its class allows only one', throws: true };
  if (name === 'solr.persistence.SolrSpout') {
    const { value, origin } = crawl.flux.config.number(SOLR_SHARDS);
    const because = `${SOLR_SHARDS} is ${value}${origin ? '' : ' by default'}`;
    return value ? { tasks: value, because, at: origin?.value, throws: true, isAssumed: !origin } : undefined;
  }
  if (name === 'urlfrontier.Spout') {
    const { value, origin } = crawl.flux.config.list(FRONTIER_NODES);
    if (!value || value.length < 2 || !isSurely(crawl.release, '2.5..')) return undefined;
    return { tasks: value.length, because: `${FRONTIER_NODES} has ${value.length} nodes`, at: origin?.key, throws: true };
  }
  return /^(?:open|elastic)search\./.test(name) && tasks > 1 ? shardsOfIndex(name.startsWith('open'), analysis) : undefined;
}

function shardsOfIndex(isOpenSearch: boolean, { file, project }: Analysis): Demand | undefined {
  const inFile = (source: SourceFile | undefined, start = 0): Demand | undefined => {
    const pattern = /("number_of_shards"\s*:\s*"?)(\d+)/g;
    pattern.lastIndex = start;
    const match = start < 0 ? null : pattern.exec(source?.text ?? '');
    if (!source || !match) return undefined;
    const [tasks, at] = [Number(match[2]), source.span(match.index, pattern.lastIndex)];
    return { tasks, at, because: `${source.name} gives the status index ${count(tasks, 'shard')}`, throws: false };
  };
  const script = ancestorsOf(file.path)
    .slice(0, 3)
    .flatMap((folder) => project.read(join(folder, `${isOpenSearch ? 'OS' : 'ES'}_IndexInit.sh`)) ?? [])[0];
  const mapping = isOpenSearch ? project.findInclude(file.path, '/status.mapping', true) : undefined;
  return inFile(mapping) ?? inFile(script, script?.text.search(/PUT\b.*\/status\b.*-d\s*'/));
}
