import { setTimeout as delay } from 'node:timers/promises';
import type { MeasuredTopic, Measurements } from '../model/measurements';
import { asClusterError, TopologyNotFound, type ClusterError } from './errors';
import type { StormUi } from './storm-ui';
import { mergeTopics, readTopics, withLagGrowth } from './topics';

export type PollState =
  | { readonly status: 'connecting' }
  /** `topicsError` says why lag or partitions may be missing. */
  | { readonly status: 'live'; readonly measurements: Measurements; readonly topicsError?: ClusterError }
  /** The last good figures, after a failed poll or, with no error, a pause. */
  | { readonly status: 'stale'; readonly measurements: Measurements; readonly error?: ClusterError }
  | { readonly status: 'not-found'; readonly candidates: readonly string[] }
  | { readonly status: 'error'; readonly error: ClusterError };

export interface Clock {
  now(): number;
  /** Rejects when the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export interface PollerOptions {
  /** Called after every poll. It must not throw. */
  readonly onChange: (state: PollState) => void;
  readonly intervalMs?: number;
  /** For the lag page and the brokers. */
  readonly topicsIntervalMs?: number;
  /** False never asks for the UI's lag page. */
  readonly lag?: boolean;
  readonly readPartitions?: (signal: AbortSignal) => Promise<MeasuredTopic[]>;
  readonly clock?: Clock;
}

const INTERVAL_MS = 10_000;
const TOPICS_INTERVAL_MS = 120_000;
const MAX_BACK_OFF_MS = 60_000;
/** A large topology takes many pages; resting this many times as long keeps the UI mostly free for others. */
const REST_FACTOR = 4;
const HISTORY_LENGTH = 30;

const systemClock: Clock = { now: () => performance.now(), sleep: (ms, signal) => delay(ms, undefined, { signal }) };

/** Follows one topology by name, through resubmits and outages, from `start` to `stop`. */
export class TopologyPoller {
  private readonly clock: Clock;
  private current: PollState = { status: 'connecting' };
  private readings: readonly Measurements[] = [];
  private topics: readonly MeasuredTopic[] = [];
  private topicsError: ClusterError | undefined;
  private topicsDueAt = -Infinity;
  private running: AbortController | undefined;

  constructor(
    private readonly ui: Pick<StormUi, 'measure' | 'readLag'>,
    readonly name: string,
    private readonly options: PollerOptions,
  ) {
    this.clock = options.clock ?? systemClock;
  }

  get state(): PollState {
    return this.current;
  }

  /** The latest readings of this submission, oldest first. */
  get history(): readonly Measurements[] {
    return this.readings;
  }

  /** Polls at once. Does nothing if already started. */
  start(): void {
    if (this.running) return;
    this.running = new AbortController();
    void this.run(this.running.signal);
  }

  /** Cancels the requests under way. `onChange` is not called again until the next `start`. */
  stop(): void {
    this.running?.abort();
    this.running = undefined;
    if (this.current.status === 'live') this.current = { status: 'stale', measurements: this.current.measurements };
  }

  private async run(signal: AbortSignal): Promise<void> {
    const { intervalMs = INTERVAL_MS } = this.options;
    let failures = 0;
    while (!signal.aborted) {
      const startedAt = this.clock.now();
      const outcome = await this.ui.measure(this.name, signal).catch(asClusterError);
      if (signal.aborted) return;

      if (outcome instanceof TopologyNotFound) {
        failures = 0;
        this.forget();
        this.publish({ status: 'not-found', candidates: outcome.candidates });
      } else if (outcome instanceof Error) {
        // Quick retries with a wrong password can lock an account.
        failures = outcome.kind === 'unauthorized' || outcome.kind === 'proxy-login' ? Infinity : failures + 1;
        const measurements = this.readings.at(-1);
        this.publish(measurements ? { status: 'stale', measurements, error: outcome } : { status: 'error', error: outcome });
      } else {
        failures = 0;
        this.accept(outcome, signal);
      }

      const backOff = failures > 0 ? intervalMs * 2 ** (failures - 1) : REST_FACTOR * (this.clock.now() - startedAt);
      await this.clock.sleep(Math.max(intervalMs, Math.min(backOff, MAX_BACK_OFF_MS)), signal).catch(() => undefined);
    }
  }

  private accept(reading: Measurements, signal: AbortSignal): void {
    if (reading.topology.id !== this.readings.at(-1)?.topology.id) this.forget();
    const measurements = { ...reading, topics: this.topics };
    this.readings = [...this.readings, measurements].slice(-HISTORY_LENGTH);
    // Not awaited: dead brokers must not hold back the capacities.
    if (this.clock.now() >= this.topicsDueAt) void this.refreshTopics(reading.topology.id, signal);
    this.publish({ status: 'live', measurements, topicsError: this.topicsError });
  }

  private async refreshTopics(topologyId: string, signal: AbortSignal): Promise<void> {
    const { lag = true, readPartitions, topicsIntervalMs = TOPICS_INTERVAL_MS } = this.options;
    if (!lag && !readPartitions) return;
    this.topicsDueAt = Infinity;
    const { topics, error } = await readTopics(lag ? this.ui.readLag(topologyId, signal) : undefined, readPartitions?.(signal));
    const latest = this.readings.at(-1);
    if (latest?.topology.id !== topologyId) return;
    this.topicsDueAt = signal.aborted ? -Infinity : this.clock.now() + topicsIntervalMs;
    if (signal.aborted) return;

    // After a failure, the old lag would mislead but the old partition counts still hold.
    const kept = error ? this.topics.map(({ topic, partitions, takenAt }) => ({ topic, partitions, takenAt })) : [];
    this.topics = mergeTopics(withLagGrowth(topics, this.topics), kept);
    this.topicsError = error;
    const measurements = { ...latest, topics: this.topics };
    this.readings = this.readings.with(-1, measurements);
    if (this.current.status === 'live') this.publish({ status: 'live', measurements, topicsError: error });
  }

  private forget(): void {
    this.readings = [];
    this.topics = [];
    this.topicsError = undefined;
    this.topicsDueAt = -Infinity;
  }

  private publish(state: PollState): void {
    this.current = state;
    this.options.onChange(state);
  }
}
