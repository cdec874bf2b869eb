import type { MeasuredTopic } from '../model/measurements';
import { amount, fields, sum, type Fields } from './fields';
import { plainLine } from './text';

/** A spout that the UI could not ask about has `errorInfo`, or is left out, and so has no topics here. */
export function readLagPage(page: Fields, takenAt: number): MeasuredTopic[] {
  return Object.entries(page).flatMap(([spout, result]) =>
    Object.entries(fields(fields(result).spoutLagResult)).flatMap(([topic, byPartition]) => {
      const lags = Object.values(fields(byPartition)).map((offsets) => partitionLag(fields(offsets)));
      const lag = lags.includes(undefined) ? undefined : sum(lags);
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
