import type { MeasuredTopic, Measurements } from '../model/measurements';
import type { Observation } from '../model/observation';
import { listed, quote } from '../words/phrases';
import { TopologyNotFound } from './errors';
import type { UiConnection } from './http';
import { kafka } from './index';
import type { KafkaConnection } from './kafka';
import { componentPageUrl, topologyPageUrl, uiRoot } from './links';
import { TopologyPoller, type PollState } from './poller';
import { StormUi } from './storm-ui';
import { readTopics } from './topics';

export { StormUi } from './storm-ui';

export interface WatchTarget {
  readonly ui: UiConnection;
  readonly name: string;
  readonly lag: boolean;
  readonly brokers: KafkaConnection | undefined;
  readonly topics: readonly string[];
}

/** A poller for one topology, seen as observations. */
export class Watch {
  private readonly ui: StormUi;
  private readonly poller: TopologyPoller;

  constructor(
    private readonly target: WatchTarget,
    onChange: () => void,
    intervalMs?: number,
  ) {
    this.ui = new StormUi(target.ui);
    const readPartitions = target.brokers && ((signal: AbortSignal) => this.readPartitions(signal));
    this.poller = new TopologyPoller(this.ui, target.name, { onChange, intervalMs, lag: target.lag, readPartitions });
  }

  start(): void {
    this.poller.start();
  }

  stop(): void {
    this.poller.stop();
  }

  get observation(): Observation {
    return this.observationOf(this.poller.state, this.poller.history);
  }

  /** One reading, with lag and partitions. Failing to read those is only a note. */
  async readOnce(): Promise<Observation> {
    const reading = await this.ui.measure(this.target.name).catch((error: unknown) => {
      throw error instanceof TopologyNotFound ? new Error(this.notFound(error.candidates)) : error;
    });
    const lagPage = this.target.lag ? this.ui.readLag(reading.topology.id) : undefined;
    const { topics, error: topicsError } = await readTopics(lagPage, this.readPartitions());
    const measurements = { ...reading, topics };
    return this.observationOf({ status: 'live', measurements, topicsError }, [measurements]);
  }

  private async readPartitions(signal?: AbortSignal): Promise<MeasuredTopic[]> {
    const { brokers, topics } = this.target;
    return brokers && topics.length > 0 ? kafka().readPartitions(brokers, topics, signal) : [];
  }

  private observationOf(state: PollState, history: readonly Measurements[]): Observation {
    const { url } = this.target.ui;
    const source = uiRoot(url).host;
    if (state.status === 'connecting') return { state: 'absent', source, history, note: 'Connecting.' };
    if (state.status === 'error') return { state: 'absent', source, history, note: state.error.message };
    if (state.status === 'not-found') return { state: 'absent', source, history, note: this.notFound(state.candidates) };
    const { measurements } = state;
    const { id } = measurements.topology;
    const pageUrl = (component?: string): string =>
      component === undefined ? topologyPageUrl(url, id) : componentPageUrl(url, id, component);
    const note = state.status === 'live' ? state.topicsError?.message : state.error?.message;
    return { state: state.status, source, history, measurements, pageUrl, note };
  }

  private notFound(running: readonly string[]): string {
    return `No topology named ${quote(this.target.name)} is running. The cluster runs ${listed(running.map(quote)) || 'none'}.`;
  }
}
