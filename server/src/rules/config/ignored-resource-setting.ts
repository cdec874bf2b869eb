import { WORKERS } from '../../model/config';
import { countOf } from '../../sources/flux/topology';
import type { Rule } from '../rule';
import { settingFix, settingRemovalFix } from '../setting-problems';

export const ignoredResourceSetting: Rule = {
  name: 'ignored-resource-setting',
  severity: 'warning',
  summary: "Flux or the cluster's scheduler ignores a resource setting.",
  why: 'Flux passes `offHeapMemoryLoad` on only together with `onHeapMemoryLoad`. The resource-aware scheduler decides the number of workers itself, and the default scheduler ignores `cpuLoad`; those two are info, and need `scheduler` in the project settings or a connected cluster.',
  bad: { bolt: 'offHeapMemoryLoad: 256' },
  good: { bolt: 'onHeapMemoryLoad: 128\noffHeapMemoryLoad: 256' },
  *flux({ vertices, config, facts }, analysis) {
    const workers = config.number(WORKERS);
    if (workers.origin && facts.scheduler === 'resource-aware') {
      const message = `The resource-aware scheduler ignores ${WORKERS}, and starts as many workers as the memory loads need.`;
      yield {
        at: workers.origin.key,
        severity: 'info',
        inert: true,
        message,
        fixes: () => [settingRemovalFix(workers, analysis)],
      };
    }
    for (const vertex of vertices) {
      const offHeap = countOf(vertex, 'offHeapMemoryLoad', null);
      const onHeap = countOf(vertex, 'onHeapMemoryLoad', null);
      if (offHeap.origin && offHeap.value && onHeap.value === null) {
        const usual = config.number('topology.component.resources.onheap.memory.mb').value;
        yield {
          at: offHeap.origin.key,
          inert: true,
          message: 'Flux ignores offHeapMemoryLoad unless onHeapMemoryLoad is set too.',
          fixes: () => [usual ? settingFix(onHeap, usual) : undefined],
        };
      }
      const cpu = vertex.node.entries.get('cpuLoad');
      if (cpu && facts.scheduler === 'default')
        yield { at: cpu.key.span, severity: 'info', inert: true, message: "The cluster's default scheduler ignores cpuLoad." };
    }
  },
};
