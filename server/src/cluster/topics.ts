import type { MeasuredTopic } from '../model/measurements';
import { sumIfKnown } from '../tuning/sums';
import { listed, quote } from '../words/phrases';
import { asClusterError, ClusterError } from './errors';
import { amount, fields, type Fields } from './fields';
import { maskSecrets, plainLine } from './text';

const MAX_REASON_LENGTH = 300;

/** What could be read of some topics, and why the rest could not. */
export interface TopicsReading {
  readonly topics: readonly MeasuredTopic[];
  readonly error?: ClusterError;
}

export function readLagPage(page: Fields, takenAt: number, secrets: readonly string[]): TopicsReading {
  const failed = Object.entries(page).filter(([, result]) => typeof fields(result).errorInfo === 'string');
  const topics = topicsOn(page, takenAt);
  if (!failed[0]) return { topics };
  const [reason = ''] = maskSecrets(String(fields(failed[0][1]).errorInfo), secrets)
    .trim()
    .split('\n');
  const spouts = listed(failed.map(([spout]) => quote(plainLine(spout))));
  return {
    topics,
    error: new ClusterError('lag', `The Storm UI could not read the lag of ${spouts}: ${reason.slice(0, MAX_REASON_LENGTH)}`),
  };
}

/** Asks the lag page and the brokers at once. Neither's failure loses the other's figures. */
export async function readTopics(
  lagPage: Promise<TopicsReading> | undefined,
  brokers: Promise<MeasuredTopic[]> | undefined,
): Promise<TopicsReading> {
  const failed = (error: unknown): TopicsReading => ({ topics: [], error: asClusterError(error) });
  const [lag, partitions] = await Promise.all([
    lagPage?.catch(failed),
    brokers?.then((topics): TopicsReading => ({ topics }), failed),
  ]);
  const [first, second] = [lag?.error, partitions?.error].filter((error) => error !== undefined);
  return {
    topics: mergeTopics(lag?.topics ?? [], partitions?.topics ?? []),
    error: first && second ? new ClusterError(first.kind, `${first.message}\n${second.message}`) : first,
  };
}

function topicsOn(page: Fields, takenAt: number): MeasuredTopic[] {
  return Object.entries(page).flatMap(([spout, result]) =>
    Object.entries(fields(fields(result).spoutLagResult)).flatMap(([topic, byPartition]) => {
      const lags = Object.values(fields(byPartition)).map((offsets) => partitionLag(fields(offsets)));
      const lag = sumIfKnown(lags);
      return lags.length > 0 ? { topic: plainLine(topic), partitions: lags.length, takenAt, spout: plainLine(spout), lag } : [];
    }),
  );
}

/** Before a first commit the offset is -1, and the page's own `lag` is the whole history of the partition. */
function partitionLag(offsets: Fields): number | undefined {
  const head = amount(offsets.logHeadOffset);
  const committed = head === 0 ? 0 : amount(offsets.consumerCommittedOffset);
  return head === undefined || committed === undefined ? undefined : Math.max(0, head - committed);
}

export function mergeTopics(fromLagPage: readonly MeasuredTopic[], fromBrokers: readonly MeasuredTopic[]): MeasuredTopic[] {
  return [...fromLagPage, ...fromBrokers.filter(({ topic }) => !fromLagPage.some((known) => known.topic === topic))];
}

export function withLagGrowth(topics: readonly MeasuredTopic[], earlier: readonly MeasuredTopic[]): MeasuredTopic[] {
  return topics.map((now) => {
    const before = earlier.find(({ topic, spout }) => topic === now.topic && spout === now.spout);
    if (now.lag === undefined || before?.lag === undefined || now.takenAt <= before.takenAt) return now;
    return { ...now, lagGrowthPerSecond: ((now.lag - before.lag) * 1000) / (now.takenAt - before.takenAt) };
  });
}
