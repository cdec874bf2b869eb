// What is known of a running topology, as plain JSON data. A figure that the cluster did not give, or gave as a
// placeholder, is undefined and never zero. Figures cover the last ten minutes, or less for a younger executor.

export interface Measurements {
  /** Milliseconds since the epoch. */
  readonly takenAt: number;
  readonly cluster: MeasuredCluster;
  readonly topology: MeasuredTopology;
  /** The numeric and boolean tuning settings in force. Null is a setting known to be unset. */
  readonly config: Readonly<Record<string, number | boolean | null>>;
  /** The topology's own spouts and bolts. Soon after a submit, some may be absent. */
  readonly components: readonly MeasuredComponent[];
  readonly ackers?: MeasuredBolt;
  readonly topics: readonly MeasuredTopic[];
}

export interface MeasuredCluster {
  readonly stormVersion?: string;
  /** Hosts that run a supervisor. Storm does not know their cores. */
  readonly machines?: number;
  readonly slots?: number;
  readonly freeSlots?: number;
  /** Undefined for a custom scheduler too. */
  readonly scheduler?: 'default' | 'resource-aware';
}

export interface MeasuredTopology {
  /** New on every submit. */
  readonly id: string;
  readonly name: string;
  /** ACTIVE, INACTIVE, REBALANCING or KILLED. */
  readonly status?: string;
  readonly uptimeSeconds?: number;
  readonly workers?: number;
}

/** Storm's pages are read moments apart, so ratios between figures are truer from the rates than from the counts. */
export interface Flow {
  readonly count: number;
  readonly perSecond?: number;
}

export type MeasuredComponent = MeasuredSpout | MeasuredBolt;

interface ComponentBase {
  readonly id: string;
  /** Undefined while some executors are not reporting; the figures then leave them out. */
  readonly executors?: number;
  readonly tasks?: number;
  /** The time that the figures cover. With this and no figures, the component is idle; without it, it has just started. */
  readonly windowSeconds?: number;
  readonly acked?: Flow;
  /** For a bolt, calls to fail(). For a spout, those and timeouts. */
  readonly failed?: Flow;
  /** Without Storm's own streams. This and `spread` are undefined when the UI has no page for the component. */
  readonly outputs?: readonly MeasuredOutput[];
  /** One entry for each executor. */
  readonly spread?: readonly MeasuredExecutor[];
  readonly lastError?: ComponentError;
}

export interface MeasuredSpout extends ComponentBase {
  readonly kind: 'spout';
  /** Replays included. */
  readonly emitted?: Flow;
  readonly completeLatencyMs?: number;
}

export interface MeasuredBolt extends ComponentBase {
  readonly kind: 'bolt';
  /** That of the busiest executor. */
  readonly capacity?: number;
  /** Includes waiting on other systems and on back pressure. */
  readonly executeLatencyMs?: number;
  /** From the start of execute to the ack. */
  readonly processLatencyMs?: number;
  /** Tick tuples included. */
  readonly executed?: Flow;
  readonly inputs?: readonly MeasuredInput[];
}

export interface MeasuredInput {
  readonly component: string;
  readonly stream: string;
  readonly executed: Flow;
  readonly executeLatencyMs?: number;
}

export interface MeasuredOutput {
  readonly stream: string;
  /** Each tuple once, however many bolts receive it. */
  readonly emitted: Flow;
}

export interface MeasuredExecutor {
  /** Its range of tasks, such as [3-6]. */
  readonly id: string;
  readonly host?: string;
  readonly port?: number;
  readonly uptimeSeconds?: number;
  /** Executed by a bolt, or emitted by a spout. */
  readonly tuples?: Flow;
  readonly capacity?: number;
  /** A bolt's execute latency, or a spout's complete latency. */
  readonly latencyMs?: number;
  readonly logUrl?: string;
}

export interface ComponentError {
  /** The start of the stack trace, with anything that looks like a secret masked. */
  readonly message: string;
  /** At `takenAt`, by the UI's clock. */
  readonly ageSeconds?: number;
  readonly host?: string;
  readonly port?: number;
  readonly logUrl?: string;
}

/** One for each spout and topic on the UI's lag page, and one without a spout for a topic that only the brokers gave. */
export interface MeasuredTopic {
  readonly topic: string;
  readonly partitions: number;
  /** Topics are read less often than the rest. */
  readonly takenAt: number;
  readonly spout?: string;
  /** Records behind, over all partitions. Undefined until the spout has committed. */
  readonly lag?: number;
  /** Since the reading before. Negative while the spout catches up. */
  readonly lagGrowthPerSecond?: number;
}

/** By now, every component that runs has reported. */
export function hasStarted({ topology }: Measurements): boolean {
  return (topology.uptimeSeconds ?? 0) > 180;
}

export function spoutsOf({ components }: Measurements): MeasuredSpout[] {
  return components.filter((component) => component.kind === 'spout');
}

export function boltsOf({ components }: Measurements): MeasuredBolt[] {
  return components.filter((component) => component.kind === 'bolt');
}
