import { PENDING } from '../../model/config';
import { tuplesInFlight } from '../../tuning/pending';
import { figure, perSecond, seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import { verdictsOf } from '../live/verdicts';
import type { Rule } from '../rule';
import { relatedAt, spanOfSetting } from '../setting-problems';
import { capForRate, longestTimeWindow, TEN_SECONDS } from './time-window';

/** With no figures for the traffic, a ceiling below this is worth a word. */
const LOW_RATE = 50;

export const pendingThrottlesWindow: Rule = {
  name: 'pending-throttles-window',
  severity: 'info',
  summary: 'The pending cap lets only a trickle through a time window.',
  why: `A window acks a tuple only when it leaves the window, and the spouts stop at the cap until then. A cap of 200 and a window of 60 seconds therefore pass about 3 tuples a second. A window on the tuples' own timestamps may not close at all, since it needs later tuples. It is reported where the limit is below ${LOW_RATE} tuples a second.`,
  bad: { ...TEN_SECONDS, config: `${PENDING}: 100` },
  good: { ...TEN_SECONDS, config: `${PENDING}: 20000` },
  *topology(topology, surroundings) {
    const [window, inFlight] = [longestTimeWindow(topology), tuplesInFlight(topology)];
    if (!window || !inFlight) return;
    const rate = (inFlight / window.length.size) * 1000;
    if (rate >= LOW_RATE || verdictsOf(topology, surroundings, 'starved-window').length > 0) return;
    yield {
      at: spanOfSetting(topology.config.number(PENDING), window.at),
      related: relatedAt(window.at, 'The window'),
      message: `At most ${perSecond(rate)} can pass through ${quote(window.boltId)}: its window holds each tuple for ${seconds(window.length.size)}, and the spouts stop at ${figure(inFlight)} in flight.`,
      fixes: () => [capForRate(topology)],
    };
  },
};
