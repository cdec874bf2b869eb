import { setTimeout as delay } from 'node:timers/promises';
import type { Measurements } from '../model/measurements';
import type { Observation } from '../model/observation';
import { asClusterError, type ClusterError } from './errors';
import type { UiConnection } from './http';
import { readPartitions, type KafkaConnection } from './kafka';
import { uiPageUrl, uiRoot } from './links';
import { StormUi } from './storm-ui';
import { mergeTopics, readTopics, withLagGrowth, type TopicsReading } from './topics';

export interface PollTarget {
  readonly ui: UiConnection;
  readonly name: string;
  /** Whether to ask for the UI's lag page. */
  readonly lag: boolean;
  readonly brokers: KafkaConnection | undefined;
  readonly topics: readonly string[];
}

export interface PollOptions {
  /** Called after every poll. It must not throw. */
  readonly onChange?: () => void;
  readonly intervalMs?: number;
}

const INTERVAL_MS = 10_000;
/** For the lag page and the brokers. */
const TOPICS_INTERVAL_MS = 120_000;
const MAX_BACK_OFF_MS = 60_000;
/** A large topology takes many pages; resting this many times as long keeps the UI mostly free for others. */
const REST_FACTOR = 4;
const HISTORY_LENGTH = 30;

/** Time and the brokers, which a test replaces. */
const SYSTEM = {
  now: (): number => performance.now(),
  sleep: (ms: number, signal: AbortSignal): Promise<void> => delay(ms, undefined, { signal }),
  readPartitions,
};

/** Follows one topology by name, through resubmits and outages, from `start` to `stop`. */
export class TopologyPoller {
  observation: Observation;

  private readonly ui: StormUi;
  private history: readonly Measurements[] = [];
  private topicsError: ClusterError | undefined;
  private topicsDueAt = -Infinity;
  private running: AbortController | undefined;

  constructor(
    private readonly target: PollTarget,
    private readonly options: PollOptions = {},
    private readonly system = SYSTEM,
  ) {
    this.ui = new StormUi(target.ui);
    this.observation = this.observed('absent', 'Connecting.');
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
    if (this.observation.state === 'live') this.observation = this.observed('stale', undefined);
  }

  /** One reading, with lag and partitions. Failing to read those is only a note. */
  async readOnce(): Promise<Observation> {
    const reading = await this.ui.measure(this.target.name);
    const { topics, error } = await this.readTopics(reading.topology.id);
    this.history = [{ ...reading, topics }];
    return this.observed('live', error?.message);
  }

  private async run(signal: AbortSignal): Promise<void> {
    const { intervalMs = INTERVAL_MS } = this.options;
    let failures = 0;
    while (!signal.aborted) {
      const startedAt = this.system.now();
      const outcome = await this.ui.measure(this.target.name, signal).catch(asClusterError);
      if (signal.aborted) return;
      failures = outcome instanceof Error ? failuresAfter(outcome, failures) : 0;
      if (outcome instanceof Error) this.reject(outcome);
      else this.accept(outcome, signal);

      const backOff = failures > 0 ? intervalMs * 2 ** (failures - 1) : REST_FACTOR * (this.system.now() - startedAt);
      await this.system.sleep(Math.max(intervalMs, Math.min(backOff, MAX_BACK_OFF_MS)), signal).catch(() => undefined);
    }
  }

  private reject({ kind, message }: ClusterError): void {
    if (kind === 'not-found') this.forget();
    this.publish(this.history.length > 0 ? 'stale' : 'absent', message);
  }

  private accept(reading: Measurements, signal: AbortSignal): void {
    if (reading.topology.id !== this.history.at(-1)?.topology.id) this.forget();
    const topics = this.history.at(-1)?.topics ?? [];
    this.history = [...this.history, { ...reading, topics }].slice(-HISTORY_LENGTH);
    const hasTopics = this.target.lag || this.target.brokers;
    // Not awaited: dead brokers must not hold back the capacities.
    if (hasTopics && this.system.now() >= this.topicsDueAt) void this.refreshTopics(reading.topology.id, signal);
    this.publish('live', this.topicsError?.message);
  }

  private async refreshTopics(topologyId: string, signal: AbortSignal): Promise<void> {
    this.topicsDueAt = Infinity;
    const { topics, error } = await this.readTopics(topologyId, signal);
    const latest = this.history.at(-1);
    if (latest?.topology.id !== topologyId) return;
    this.topicsDueAt = signal.aborted ? -Infinity : this.system.now() + TOPICS_INTERVAL_MS;
    if (signal.aborted) return;

    // After a failure, the old lag would mislead but the old partition counts still hold.
    const kept = error ? latest.topics.map(({ topic, partitions, takenAt }) => ({ topic, partitions, takenAt })) : [];
    this.topicsError = error;
    this.history = this.history.with(-1, { ...latest, topics: mergeTopics(withLagGrowth(topics, latest.topics), kept) });
    if (this.observation.state === 'live') this.publish('live', error?.message);
  }

  private readTopics(topologyId: string, signal?: AbortSignal): Promise<TopicsReading> {
    const { lag, brokers, topics } = this.target;
    return readTopics(
      lag ? this.ui.readLag(topologyId, signal) : undefined,
      brokers && topics.length > 0 ? this.system.readPartitions(brokers, topics, signal) : undefined,
    );
  }

  private forget(): void {
    this.history = [];
    this.topicsError = undefined;
    this.topicsDueAt = -Infinity;
  }

  private publish(state: Observation['state'], note: string | undefined): void {
    this.observation = this.observed(state, note);
    this.options.onChange?.();
  }

  private observed(state: Observation['state'], note: string | undefined): Observation {
    const { url } = this.target.ui;
    const measurements = this.history.at(-1);
    const pageUrl = measurements && ((component?: string): string => uiPageUrl(url, measurements.topology.id, component));
    return { state, source: uiRoot(url).host, note, measurements, history: this.history, pageUrl };
  }
}

/** Quick retries with a wrong password can lock an account. A topology that is gone is no fault of the UI's. */
function failuresAfter({ kind }: ClusterError, failures: number): number {
  if (kind === 'not-found') return 0;
  return kind === 'unauthorized' || kind === 'proxy-login' ? Infinity : failures + 1;
}
