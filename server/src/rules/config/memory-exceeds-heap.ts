import { countOf } from '../../model/flux';
import { figure } from '../../syntax/words';
import { relatedSetting, settingFix, spanOfSetting, unlessAssumed } from '../common';
import type { Rule } from '../rule';

const MAX_HEAP = 'topology.worker.max.heap.size.mb';
const DEFAULT_LOAD = 'topology.component.resources.onheap.memory.mb';

export const memoryExceedsHeap: Rule = {
  name: 'memory-exceeds-heap',
  severity: 'error',
  summary: 'An executor asks for more heap than a worker may have.',
  why: 'Storm refuses the topology under any scheduler. Where the limit is not in the files, the cluster may have raised it from 768 MB, so the finding is a warning; declare it under `clusterConfig` in the project settings to settle that.',
  bad: { config: `${MAX_HEAP}: 1024`, bolt: 'onHeapMemoryLoad: 2048' },
  good: { config: `${MAX_HEAP}: 2048`, bolt: 'onHeapMemoryLoad: 2048' },
  *flux({ vertices, config, anchor }) {
    const limit = config.number(MAX_HEAP);
    const loads = vertices.filter(({ deployed }) => deployed).map(({ node }) => countOf(node, 'onHeapMemoryLoad', null));
    const fallback = loads.some(({ value }) => value === null) ? [config.number(DEFAULT_LOAD)] : [];
    for (const load of [...loads, ...fallback]) {
      const { value } = load;
      if (!value || typeof limit.value !== 'number' || value <= limit.value) continue;
      yield {
        at: spanOfSetting(load, spanOfSetting(limit, anchor)),
        ...unlessAssumed(
          `Storm refuses the topology: an executor asks for ${figure(value)} MB of heap, and ${MAX_HEAP} is ${figure(limit.value)}.`,
          limit,
          load,
        ),
        related: load.entry ? relatedSetting(limit) : [],
        fixes: () => [settingFix(limit, value)],
      };
    }
  },
};
