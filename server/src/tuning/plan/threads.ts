import type { SizedVertex } from '../../model/topology';
import { figure } from '../../words/figures';
import { quote } from '../../words/phrases';
import type { PlannedComponent, Threads } from './result';

/** Beyond this, a JVM spends its time on the threads themselves. */
const MAX_THREADS = 2000;

/** Enough for `busy` threads' worth of work in its busiest task. They are never made fewer, as an idle one costs little. */
export function threadsFor({ threads: setting }: SizedVertex, busy: number): Threads | undefined {
  if (!setting?.value || setting.value < 0) return undefined;
  const needed = setting.isEditable ? Math.min(MAX_THREADS, Math.ceil(Number(busy.toPrecision(10)))) : 0;
  return { setting, before: setting.value, after: Math.max(setting.value, needed) };
}

export function raisedThreads(components: readonly PlannedComponent[]): Threads[] {
  const raised = components.flatMap(({ threads }) => (threads && threads.after > threads.before ? threads : []));
  // Bolts that read one key get the most that any of them needs.
  return [...new Map(raised.toSorted((a, b) => a.after - b.after).map((each) => [each.setting.name, each])).values()];
}

export function threadsNote({ vertex, threads }: PlannedComponent): string | undefined {
  if (!vertex.threads) return undefined;
  const lever = `${quote(vertex.id)} works on threads of its own, so its lever is ${vertex.threads.name}, and not its executors`;
  if (!threads) return `${lever}. The plan does not know how long a tuple takes on such a thread; declare that as its latency.`;
  const { before, after } = threads;
  return `${lever}: ${before === after ? '' : `${figure(before)} → `}${figure(after)} in each task.${after === MAX_THREADS ? ' For more, give it more tasks.' : ''}`;
}
