import { listed } from '../../words/phrases';
import { NO_LOAD_AWARENESS, staysLocal } from '../locality';
import type { Sizing } from './sizing';
import { executorsFor, type Stage } from './stage';

/** A stream that keeps to its worker, as indexes of stages. The receiver's executors work only where the sender's do. */
export type Feed = readonly [sender: number, receiver: number];

/** A smaller part of a bolt's tuples can fall on one worker without much harm. */
const NOTABLE_SHARE = 0.2;

/** Receivers come before their senders, so that one pass carries a need back to the spouts. */
export function localFeeds(stages: readonly Stage[], { topology, traffic }: Sizing): Feed[] {
  const indexes = new Map(stages.map(({ vertex }, index) => [vertex, index]));
  return (
    traffic.forward
      .filter(({ stream, share }) => share >= NOTABLE_SHARE && staysLocal(stream, topology))
      .map(({ from, to }): Feed => [indexes.get(from) ?? 0, indexes.get(to) ?? 0])
      // A bolt with no known work may as well leave executors idle.
      .filter(([, receiver]) => stages[receiver]?.shared)
      .reverse()
  );
}

/** The fewest executors that put a stage to work in every worker. Nothing if it cannot be. */
export function spreadSize(stage: Stage, workers: number): number | undefined {
  const isSingle = stage.serial > 0 && stage.shared === 0;
  return isSingle ? undefined : executorsFor({ ...stage, least: Math.max(stage.least, workers) }, Number.MIN_VALUE, workers);
}

/** For senders that have to stay on one executor, and feed a bolt that has several executors. */
export function confinementNote(
  stages: readonly Stage[],
  executors: readonly number[],
  workers: number,
  sizing: Sizing,
): string | undefined {
  const mustSpread = executors.map((count) => count > 1);
  const senders = localFeeds(stages, sizing).flatMap(([sender, receiver]) => {
    const from = stages[sender];
    if (!from || !mustSpread[receiver] || workers === 1) return [];
    mustSpread[sender] = true;
    return executors[sender] === 1 && spreadSize(from, workers) === undefined ? from.vertex.id : [];
  });
  if (senders.length === 0) return undefined;
  return `On ${workers} workers, tuples from ${listed([...new Set(senders)])} would stay in the sender's worker and leave executors in the others idle. To use them all, give the sender an executor in each worker, or use a SHUFFLE grouping and set ${NO_LOAD_AWARENESS} to true.`;
}
