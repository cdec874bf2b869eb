import type {
  ComponentError,
  Flow,
  MeasuredBolt,
  MeasuredComponent,
  MeasuredExecutor,
  MeasuredOutput,
  MeasuredSpout,
} from '../model/measurements';
import { sumOf } from '../tuning/sums';
import { amount, fields, label, positive, rows, whole, type Fields } from './fields';
import { WINDOW_SECONDS, workerLogUrl } from './links';
import { maskSecrets } from './text';

/** Storm divides by whole seconds of uptime, which can double a younger executor's capacity. */
const SETTLED_SECONDS = 10;

/** What the UI says about one component. */
export interface ComponentReplies {
  readonly id: string;
  /** Its row on the topology's page. */
  readonly row: Fields;
  /** Its own page, which 2.x cannot serve for an id with + or % in it. */
  readonly page: Fields | undefined;
  /** All the topology's workers. */
  readonly workers: readonly Fields[];
  readonly secrets: readonly string[];
}

export function isSystemId(id: string): boolean {
  return id.startsWith('__');
}

export function readBolt(replies: ComponentReplies): MeasuredBolt {
  const { row, page } = replies;
  const counter = new Counter(replies, 'executed');
  const bolt = { kind: 'bolt', ...readCommon(replies, counter) } as const;
  if (counter.seconds === undefined || !positive(row.executed)) return bolt;
  return {
    ...bolt,
    capacity: amount(row.capacity),
    executeLatencyMs: amount(row.executeLatency),
    processLatencyMs: positive(row.acked) && amount(row.processLatency),
    executed: counter.total(row, 'executed'),
    acked: counter.total(row, 'acked'),
    failed: counter.total(row, 'failed'),
    inputs:
      page &&
      ownStreams(page.inputStats).map(([stream, input]) => ({
        component: label(input.component) ?? '',
        stream,
        executed: counter.share(input.executed),
        executeLatencyMs: positive(input.executed) && amount(input.executeLatency),
      })),
    outputs: readOutputs(page, counter),
    spread: readSpread(page, 'executed'),
  };
}

export function readSpout(replies: ComponentReplies, isAcking: boolean): MeasuredSpout {
  const { row, page } = replies;
  const counter = new Counter(replies, 'emitted');
  const spout = { kind: 'spout', ...readCommon(replies, counter) } as const;
  // The row's own count of emits includes those to the ackers.
  const outputs = readOutputs(page, counter);
  const emitted = sumOf(outputs ?? [], (output) => output.emitted.count);
  if (counter.seconds === undefined || !(emitted || positive(row.acked) || positive(row.failed))) return spout;
  return {
    ...spout,
    completeLatencyMs: isAcking ? positive(row.acked) && amount(row.completeLatency) : undefined,
    emitted: outputs && counter.share(emitted),
    acked: counter.total(row, 'acked'),
    failed: counter.total(row, 'failed'),
    outputs,
    spread: readSpread(page, 'emitted'),
  };
}

/** Turns counts into rates. Each executor counts over a window of its own, since its worker may have restarted. */
class Counter {
  /** The executors' windows, weighted by their traffic. */
  readonly seconds: number | undefined;
  private readonly executors: readonly Fields[];

  constructor(replies: ComponentReplies, traffic: string) {
    this.executors = rows(replies.page?.executorStats).filter((executor) => windowOf(executor) !== undefined);
    const windows = (replies.page ? this.executors : workersOf(replies)).flatMap((reporter) => windowOf(reporter) ?? []);
    const rate = this.rate(traffic);
    const weighted = rate && sumOf(this.executors, (executor) => amount(executor[traffic])) / rate;
    const isSettled = windows.some((window) => window >= SETTLED_SECONDS);
    this.seconds = isSettled ? weighted || sumOf(windows, (window) => window) / windows.length : undefined;
  }

  /** A count in the component's row, with the sum of its executors' rates. */
  total(row: Fields, field: string): Flow | undefined {
    const count = amount(row[field]);
    if (count === undefined) return undefined;
    return this.executors.length > 0 ? { count, perSecond: rounded(this.rate(field)) } : this.share(count);
  }

  /** A count that Storm does not break down by executor. */
  share(value: unknown): Flow {
    return flow(amount(value) ?? 0, this.seconds);
  }

  private rate(field: string): number {
    return sumOf(this.executors, (executor) => (amount(executor[field]) ?? 0) / (windowOf(executor) ?? Infinity));
  }
}

function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

function flow(count: number, seconds: number | undefined): Flow {
  return { count, perSecond: seconds && rounded(count / seconds) };
}

function windowOf(reporter: Fields): number | undefined {
  const uptime = positive(reporter.uptimeSeconds);
  return uptime && Math.min(uptime, WINDOW_SECONDS);
}

function workersOf({ id, workers }: ComponentReplies): Fields[] {
  return workers.filter((worker) => whole(fields(worker.componentNumTasks)[id]));
}

function readCommon(replies: ComponentReplies, counter: Counter): Omit<MeasuredComponent, 'kind'> {
  const { id, row, workers } = replies;
  // The row counts only the executors that report; the workers list every task that is assigned.
  const reporting = whole(row.tasks);
  const tasks = sumOf(workers, (worker) => whole(fields(worker.componentNumTasks)[id])) || reporting;
  return {
    id: label(id) ?? '',
    executors: reporting === tasks ? whole(row.executors) : undefined,
    tasks,
    windowSeconds: counter.seconds && rounded(counter.seconds),
    lastError: readError(replies),
  };
}

function readError({ row, secrets }: ComponentReplies): ComponentError | undefined {
  if (typeof row.lastError !== 'string' || row.lastError === '') return undefined;
  return {
    message: maskSecrets(row.lastError, secrets),
    ageSeconds: amount(row.errorLapsedSecs),
    host: label(row.errorHost),
    port: whole(row.errorPort),
    logUrl: workerLogUrl(row.errorWorkerLogLink),
  };
}

function ownStreams(table: unknown): [string, Fields][] {
  return rows(table)
    .map((row): [string, Fields] => [label(row.stream) ?? '', row])
    .filter(([stream]) => stream !== '' && !isSystemId(stream));
}

function readOutputs(page: Fields | undefined, counter: Counter): MeasuredOutput[] | undefined {
  return page && ownStreams(page.outputStats).map(([stream, output]) => ({ stream, emitted: counter.share(output.emitted) }));
}

function readSpread(page: Fields | undefined, traffic: 'executed' | 'emitted'): MeasuredExecutor[] | undefined {
  const spread = rows(page?.executorStats).map((executor): MeasuredExecutor => {
    const window = windowOf(executor) ?? 0;
    const count = window >= SETTLED_SECONDS ? amount(executor[traffic]) : undefined;
    const latency = traffic === 'executed' ? amount(executor.executeLatency) : positive(executor.completeLatency);
    return {
      id: label(executor.id) ?? '',
      host: label(executor.host),
      port: whole(executor.port),
      uptimeSeconds: positive(executor.uptimeSeconds),
      // Beside executors with traffic, a zero is real: it is what skew looks like.
      tuples: count === undefined ? undefined : flow(count, window),
      capacity: count === undefined ? undefined : amount(executor.capacity),
      latencyMs: count ? latency : undefined,
      logUrl: workerLogUrl(executor.workerLogLink),
    };
  });
  return page && spread.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
}
