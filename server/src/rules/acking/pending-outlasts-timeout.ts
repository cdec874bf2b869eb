import { PENDING, TIMEOUT } from '../../model/config';
import { ackersOf, nameOf } from '../../model/topology';
import { JAVA_INT_MAX } from '../../syntax/scalars';
import { backlogs, bottleneckOf, pendingFloor, safePendingCap, timeoutMs, tuplesInFlight } from '../../tuning/pending';
import { count, figure, seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

/** Few bolts do useful work in less. */
const IMPLAUSIBLE_LATENCY_MS = 0.1;

const base = { settings: 'latencies:\n  enrich: 20', spout: 'parallelism: 2', bolt: 'parallelism: 2' };

export const pendingOutlastsTimeout: Rule = {
  name: 'pending-outlasts-timeout',
  severity: 'warning',
  summary: 'A full queue cannot drain before its tuples time out.',
  why: `The cap is for each spout task, so the tuples in flight are the cap times the spout tasks. If the slowest bolt cannot clear them within the timeout, they are replayed while still queued, and the topology does the same work again and again. For example, 4 spout tasks with a cap of 2,000 let in 8,000 tuples, and 2 executors at 10 ms need 40 s for those. With no \`latencies\` in the project settings, the finding is info, and is given only when a bolt would have to take under ${IMPLAUSIBLE_LATENCY_MS} ms a tuple to keep up.`,
  bad: { ...base, config: `${PENDING}: 10000` },
  good: { ...base, config: `${PENDING}: 500` },
  *topology(topology, { recorder }) {
    const { config, anchor } = topology;
    const pending = config.number(PENDING);
    const [cap, timeout, inFlight] = [pending.value, timeoutMs(topology), tuplesInFlight(topology)];
    if (!cap || !timeout || !inFlight || ackersOf(topology) === 0) return;
    const common = { at: spanOfSetting(pending, anchor), related: relatedSetting(config.number(TIMEOUT)) };
    const opening = `${figure(inFlight)} tuples can be in flight (${figure(cap)} × ${count(inFlight / cap, 'spout task')}).`;

    const bottleneck = bottleneckOf(topology);
    if (bottleneck) {
      const { bolt, latencyMs, msPerPending } = bottleneck;
      const drain = cap * msPerPending;
      if (drain < timeout) return;
      const safeCap = safePendingCap(msPerPending, timeout);
      const safeTimeout = Math.ceil((2 * drain) / 10_000) * 10;
      yield {
        ...common,
        message: `${opening} ${nameOf(bolt)}, at ${seconds(latencyMs)} on ${count(bolt.executors, 'executor')}, needs ${seconds(drain)} for them, but they time out after ${seconds(timeout)}.`,
        fixes: () => [
          safeCap && safeCap >= pendingFloor(topology)
            ? settingFix(pending, safeCap, ', which drains in half the timeout')
            : undefined,
          safeTimeout * 1000 < JAVA_INT_MAX
            ? settingFix(config.number(TIMEOUT), safeTimeout, ', twice the time to drain')
            : undefined,
        ],
      };
      return;
    }
    // No bolt can have less time than if one executor took every tuple.
    if (timeout / inFlight >= IMPLAUSIBLE_LATENCY_MS) return;
    const [narrowest] = backlogs(topology).sort((a, b) => b.perExecutor - a.perExecutor);
    const budget = narrowest ? timeout / (cap * narrowest.perExecutor) : Infinity;
    if (!narrowest || budget >= IMPLAUSIBLE_LATENCY_MS) return;
    const { id } = narrowest.bolt;
    yield {
      ...common,
      severity: 'info',
      message: `${opening} To clear them within the ${seconds(timeout)} timeout, bolt ${quote(id)} must take under ${seconds(budget)} for each.`,
      fixes: () => [
        {
          title: `Declare the latency of bolt ${id}...`,
          prompt: `The execute latency of ${id}, in milliseconds`,
          fractional: true,
          steps: (ms) => recorder?.fact(['latencies', id], ms),
        },
      ],
    };
  },
};
