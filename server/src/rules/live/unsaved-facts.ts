import { currentMeasurements } from '../../model/observation';
import type { Literal } from '../../syntax/scalars';
import { baselineRefusal } from '../../tuning/diagnosis/baseline';
import { listed } from '../../words/phrases';
import { fix, type Rule } from '../rule';
import { withSnapshot } from './example';

const HEALTHY = { capacity: 0.4, executeLatencyMs: 4 };

export const unsavedFacts: Rule = {
  name: 'unsaved-facts',
  severity: 'hint',
  asksForFact: true,
  summary: 'The cluster has facts that the project settings lack.',
  why: 'While a cluster is connected, its partitions, latencies, machines, version and scheduler feed the tuning rules. The fix records them for this topology, so that CI and your colleagues get the same findings. A saved latency counts as the normal one in a [diagnosis](../diagnosis.md), so latencies are saved only from a healthy reading, and a declared one is never replaced.',
  bad: withSnapshot(HEALTHY),
  good: withSnapshot(HEALTHY, 'latencies:\n  enrich: 4\n'),
  *topology(topology, { context, recorder }) {
    const { facts, declared, observation } = context;
    if (!currentMeasurements(observation)) return;
    const news: [path: string[], value: Literal | undefined, known: Literal | undefined][] = [
      [['stormVersion'], facts.stormVersion?.text, declared.stormVersion?.text],
      [['machines'], facts.machines, declared.machines],
      [['scheduler'], facts.scheduler, declared.scheduler ?? 'default'],
    ];
    for (const [topic, partitions] of facts.partitions)
      news.push([['partitions', topic], partitions, declared.partitions.get(topic)]);
    for (const { id } of baselineRefusal(topology, context) ? [] : topology.vertices) {
      const measured = facts.latencies.get(id);
      if (measured && !declared.latencies.has(id)) news.push([['latencies', id], Number(measured.toPrecision(2)), undefined]);
    }
    const unsaved = news.flatMap(([path, value, known]) =>
      value === undefined || value === known ? [] : [[path, value] as const],
    );
    if (unsaved.length === 0) return;
    const names = listed([...new Set(unsaved.map(([[key = '']]) => key))]);
    yield {
      at: topology.anchor,
      message: `The project settings lack the cluster's ${names}.`,
      fixes: () => [fix(`Save the cluster's ${names} to the project settings`, recorder?.topologyFacts(unsaved))],
    };
  },
};
