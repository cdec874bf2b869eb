import type { Context } from '../../model/context';
import { boltsOf } from '../../model/measurements';
import type { Topology } from '../../model/topology';
import { perSecond, seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import { lastReading } from '../reading';
import { maxBy } from '../sums';
import { diagnose, missingFigures } from './diagnose';
import { normalLatency, slowdownOf } from './normal';
import { busyBolts, capacityText, SLOW } from './overload';
import { growingLag } from './supervisors';
import type { Observed, Verdict } from './verdict';

/** Storm times tuples in whole milliseconds, and a quiet bolt has few of them. */
const NOTABLE_MS = 1;

/** Why the reading's latencies must not be saved as the normal ones. A fault saved as normal reads as too few executors. */
export function baselineRefusal(topology: Topology, context: Context): string | undefined {
  const measurements = context.observation?.measurements;
  if (!measurements) return 'There are no figures to save.';
  const observed = { topology, context: lastReading(context), measurements };
  const fault =
    overload(observed) ?? diagnose(topology, observed.context).find(isFault)?.evidence ?? lack(observed) ?? lag(observed);
  const reason = fault ? `${fault} Save a baseline while all is well.` : slowness(observed);
  return reason && `This reading is not a healthy baseline. ${reason}`;
}

function overload(observed: Observed): string | undefined {
  const busiest = maxBy(busyBolts(observed), ({ capacity }) => capacity);
  return busiest && capacityText(`Bolt ${quote(busiest.id)} is`, busiest.capacity ?? 0, observed);
}

/** An asynchronous bolt is in doubt until there is a baseline, so that cannot stand in the way of one. */
function isFault({ kind, reason }: Verdict): boolean {
  return kind !== 'healthy' && kind !== 'over-allocated-supervisors' && reason !== 'asynchronous-bolt';
}

function lack(observed: Observed): string | undefined {
  const hasLatency = boltsOf(observed.measurements).some(({ executeLatencyMs }) => executeLatencyMs !== undefined);
  return missingFigures(observed)?.evidence ?? (hasLatency ? undefined : 'No bolt has executed a tuple.');
}

function lag(observed: Observed): string | undefined {
  const growth = growingLag(observed);
  return growth === undefined ? undefined : `The lag grows by ${perSecond(growth)}.`;
}

/** Under light traffic, a slow system makes no bolt busy. */
function slowness({ measurements, context }: Observed): string | undefined {
  for (const bolt of boltsOf(measurements)) {
    const { id, executeLatencyMs = 0 } = bolt;
    const normal = normalLatency(id, context);
    if (normal && executeLatencyMs - normal.ms >= NOTABLE_MS && (slowdownOf(bolt, context) ?? 1) >= SLOW)
      return `Bolt ${quote(id)} takes ${seconds(executeLatencyMs)}, against ${seconds(normal.ms)} ${normal.source}. If that is normal now, take the old figure out of the project settings first.`;
  }
  return undefined;
}
