// Scores the diagnosis on recorded runs. The right answers follow from the fault that was put in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnose } from '../../server/src/tuning/diagnosis/diagnose';
import { planFor } from '../../server/src/tuning/plan/plan';
import { project } from '../support/project';
import { FAULTS, type Subject } from './faults';
import { fluxOf } from './shape';

export interface Case {
  name: string;
  /** The recording, where it is not the case's name. */
  run?: string;
  hasBaseline?: boolean;
  /** Every verdict that is due, as KIND or KIND:COMPONENT. A doubt goes by its reason. */
  expected: string[];
  /** More executors for the focus would be the wrong advice. */
  mustNotScale?: boolean;
}

export const casesOf = ({ focus, feeder }: Subject): Case[] => [
  { name: 'healthy', expected: ['healthy'] },
  { name: 'spike', expected: [`data-spike:${focus}`] },
  { name: 'slow-sink', expected: [`slow-external-system:${focus}`], mustNotScale: true },
  { name: 'skew', expected: [`skew:${focus}`], mustNotScale: true },
  { name: 'back-pressure', expected: [`slow-external-system:${focus}`, `back-pressure:${feeder}`], mustNotScale: true },
  { name: 'throttled', expected: ['throttled'] },
  { name: 'lost-acks', expected: [`timeouts:${focus}`] },
  { name: 'exceptions', expected: [`exceptions:${focus}`] },
  { name: 'fail-calls', expected: [`explicit-failures:${focus}`] },
  { name: 'slow-acker', expected: ['too-few-ackers'] },
  { name: 'no-cpu', expected: ['saturated-supervisors'] },
  { name: 'asynchronous', expected: [`asynchronous-bolt:${focus}`] },
  { name: 'just-started', expected: ['just-started'] },
  { name: 'slow-sink, no baseline', run: 'slow-sink', hasBaseline: false, expected: [`no-baseline:${focus}`] },
  { name: 'skew, no baseline', run: 'skew', hasBaseline: false, expected: [`skew:${focus}`], mustNotScale: true },
];

/** The project of one case: its topology, its recording, and the healthy run as the baseline. */
export function projectOf(name: string, subject: Subject, { run, name: fault, hasBaseline = true }: Case, folder: string) {
  const recording = (which) => readFileSync(join(folder, `${name}-${which}.json`), 'utf8');
  return project({
    'topology.yaml': fluxOf(name, FAULTS[run ?? fault]?.(subject) ?? subject),
    '.storm-flux.yaml': `cluster:\n  snapshot: now.json\n${hasBaseline ? '  baseline: before.json\n' : ''}`,
    'now.json': recording(run ?? fault),
    'before.json': recording('healthy'),
  });
}

export function judge(name: string, subject: Subject, testCase: Case, folder: string) {
  const [{ topologies, context }] = projectOf(name, subject, testCase, folder).analyses;
  const verdicts = diagnose(topologies[0], context);
  const got = verdicts.map(({ kind, reason, component }) =>
    [reason ?? kind, ...(component && kind !== 'throttled' ? [component] : [])].join(':'),
  );
  const isScaled = () =>
    verdicts.some(({ kind, component }) => component === subject.focus && ['data-spike', 'too-few-executors'].includes(kind)) ||
    planFor(topologies[0], context, { target: 10 * subject.rate }).components.some(
      ({ vertex, before, after }) => vertex.id === subject.focus && after.executors > before.executors,
    );
  return {
    got,
    isRight: got.toSorted().join() === testCase.expected.toSorted().join(),
    isWronglyScaled: testCase.mustNotScale === true && isScaled(),
  };
}
