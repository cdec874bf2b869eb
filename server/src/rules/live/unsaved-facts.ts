import { currentMeasurements } from '../../model/observation';
import type { Literal } from '../../syntax/edits';
import { listed } from '../../syntax/words';
import { recordFacts } from '../record';
import { fix, type Rule } from '../rule';
import { withSnapshot } from './example';

/** A declared latency within this factor of the measured one is left alone. */
const LATENCY_TOLERANCE = 1.5;

export const unsavedFacts: Rule = {
  name: 'unsaved-facts',
  severity: 'hint',
  summary: 'The cluster has facts that the project settings lack.',
  why: 'While a cluster is connected, its partitions, latencies, machines, version and scheduler feed the tuning rules. The fix records them, so that CI and your colleagues get the same findings.',
  bad: withSnapshot({ executeLatencyMs: 4 }),
  good: withSnapshot({ executeLatencyMs: 4 }, 'latencies:\n  enrich: 4\n'),
  *topology({ anchor, vertices }, { context }) {
    const { facts, declared, observation } = context;
    if (!currentMeasurements(observation)) return;
    const news: [path: string[], value: Literal | undefined, known: Literal | undefined][] = [
      [['stormVersion'], facts.stormVersion?.text, declared.stormVersion?.text],
      [['machines'], facts.machines, declared.machines],
      [['scheduler'], facts.scheduler, declared.scheduler ?? 'default'],
    ];
    for (const [topic, partitions] of facts.partitions)
      news.push([['partitions', topic], partitions, declared.partitions.get(topic)]);
    for (const { id } of vertices) {
      const [measured, known = 0] = [facts.latencies.get(id), declared.latencies.get(id)];
      if (measured && Math.max(measured / known, known / measured) > LATENCY_TOLERANCE)
        news.push([['latencies', id], Number(measured.toPrecision(2)), undefined]);
    }
    const unsaved = news.flatMap(([path, value, known]) =>
      value === undefined || value === known ? [] : [[path, value] as const],
    );
    if (unsaved.length === 0) return;
    const names = listed([...new Set(unsaved.map(([[key = '']]) => key))]);
    yield {
      at: anchor,
      message: `The project settings lack the cluster's ${names}.`,
      fixes: () => [fix(`Save the cluster's ${names} to the project settings`, recordFacts(context, unsaved))],
    };
  },
};
