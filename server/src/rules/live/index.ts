import type { Rule } from '../rule';
import { backPressure } from './back-pressure';
import { failingTuples } from './failing-tuples';
import { highCapacity } from './high-capacity';
import { runningState } from './running-state';
import { saturatedSupervisors } from './saturated-supervisors';
import { skewedLoad } from './skewed-load';
import { slowExternalSystem } from './slow-external-system';
import { starvedWindow } from './starved-window';
import { throttledSpout } from './throttled-spout';
import { unsavedFacts } from './unsaved-facts';

/** Each of these tells one of the diagnosis's verdicts on the line to change. */
export const verdictRules: readonly Rule[] = [
  backPressure,
  failingTuples,
  highCapacity,
  runningState,
  saturatedSupervisors,
  skewedLoad,
  slowExternalSystem,
  starvedWindow,
  throttledSpout,
];

export const liveRules: readonly Rule[] = [...verdictRules, unsavedFacts];
