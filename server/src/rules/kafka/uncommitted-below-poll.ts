import { setScalar } from '../../syntax/edits';
import { stringOf } from '../../syntax/nodes';
import { count, figure } from '../../words/figures';
import { fix, type Example, type Rule } from '../rule';
import { onKafkaSettings } from './spout-settings';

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
  ...onKafkaSettings(function* ({ options, consumer }) {
    const [option, pollOption] = [
      options.get('maxUncommittedOffsets'),
      consumer.get('max.poll.records') ?? options.get('maxPollRecords'),
    ];
    const offsets = Number(stringOf(option?.value));
    const poll = pollOption ? Number(stringOf(pollOption.value)) : KAFKA_DEFAULT_POLL_RECORDS;
    if (!option || !(offsets > 0 && offsets < poll)) return;
    yield {
      at: option.value.span,
      message: `One poll returns up to ${count(poll, 'record')}, more than the ${figure(offsets)} that may be uncommitted. A busy partition is then polled once for each commit.`,
      related: pollOption ? [{ at: pollOption.value.span, message: 'The poll size' }] : [],
      fixes: () => [fix("Change to 10000000, the spout's default", setScalar(option.value, 10_000_000))],
    };
  }),
};
