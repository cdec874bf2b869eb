import { count, figure } from '../../words/figures';
import { fix, type Example, type Rule } from '../rule';
import { relatedAt } from '../setting-problems';

const KAFKA_DEFAULT_POLL_RECORDS = 500;

const limit = (offsets: number): Example => ({
  instead: ['spout-config.json', `{\n  "spout.maxUncommittedOffsets": ${offsets},\n  "max.poll.records": 1000\n}\n`],
});

export const uncommittedBelowPoll: Rule = {
  name: 'uncommitted-below-poll',
  severity: 'warning',
  summary: 'maxUncommittedOffsets is smaller than one poll.',
  why: 'The spout stops polling a partition at this many uncommitted records, until the next commit. Below the poll size, that allows one poll for each commit period, which is 30 s by default.',
  bad: limit(250),
  good: limit(100_000),
  *kafka({ options, consumer }, { writer }) {
    const [option, pollOption] = [
      options.get('maxUncommittedOffsets'),
      consumer.get('max.poll.records') ?? options.get('maxPollRecords'),
    ];
    const offsets = Number(option?.text);
    const poll = pollOption ? Number(pollOption.text) : KAFKA_DEFAULT_POLL_RECORDS;
    if (!option || !(offsets > 0 && offsets < poll)) return;
    const at = option.origin?.value;
    yield {
      at,
      message: `One poll returns up to ${count(poll, 'record')}, more than the ${figure(offsets)} that may be uncommitted. A busy partition is then polled once for each commit.`,
      related: relatedAt(pollOption?.origin?.value, 'The poll size'),
      fixes: () => [fix("Change to 10000000, the spout's default", at && writer?.replace(at, 10_000_000))],
    };
  },
};
