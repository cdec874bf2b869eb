import { countOf } from '../../sources/flux/topology';
import { figure } from '../../words/figures';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting, unlessAssumed } from '../setting-problems';

const MAX_HEAP = 'topology.worker.max.heap.size.mb';

export const memoryExceedsHeap: Rule = {
  name: 'memory-exceeds-heap',
  severity: 'error',
  summary: 'An executor asks for more memory than a worker may have.',
  why: 'Storm refuses the topology under any scheduler, and counts off-heap memory too. Where the limit is not in the files, the cluster may have raised it from 768 MB, so the finding is a warning; declare it under `clusterConfig` in the project settings to settle that. A limit below the 128 MB that an executor asks for by default is a warning too: Storm 1 refuses it, and later versions accept a topology that the resource-aware scheduler cannot place.',
  bad: { config: `${MAX_HEAP}: 1024`, bolt: 'onHeapMemoryLoad: 2048' },
  good: { config: `${MAX_HEAP}: 2048`, bolt: 'onHeapMemoryLoad: 2048' },
  *flux({ vertices, config, anchor, facts }) {
    const limit = config.number(MAX_HEAP);
    // Storm 2 counts only what the topology itself sets; Storm 1 falls back on the cluster's values too.
    const isStorm1 = facts.stormVersion?.isIn({ before: '2.0.0' }) === true;
    const usuals = ['onheap', 'offheap'].map((kind) => config.number(`topology.component.resources.${kind}.memory.mb`));
    const [usualOnHeap, usualOffHeap] = usuals.map((usual) => (usual.origin || isStorm1 ? usual : undefined));
    const takesUsual = vertices.some((vertex) => vertex.deployed && countOf(vertex, 'onHeapMemoryLoad', null).value === null);
    const usual = usuals[0]?.value ?? 0;
    // Storm 2 accepts this, and only the resource-aware scheduler minds it.
    const mayMatter = !facts.stormVersion || facts.scheduler !== 'default';
    if (!usualOnHeap && takesUsual && mayMatter && limit.value && limit.value < usual)
      yield {
        at: spanOfSetting(limit, anchor),
        severity: 'warning',
        message: `${MAX_HEAP} is ${figure(limit.value)}, below the ${figure(usual)} MB that an executor asks for by default. Storm 1 refuses the topology, and the resource-aware scheduler never places it.`,
        fixes: () => [settingFix(limit, Math.ceil(usual))],
      };
    for (const vertex of vertices.filter(({ deployed }) => deployed)) {
      const [ownOnHeap, ownOffHeap] = [countOf(vertex, 'onHeapMemoryLoad', null), countOf(vertex, 'offHeapMemoryLoad', null)];
      const onHeap = ownOnHeap.value === null ? usualOnHeap : ownOnHeap;
      const offHeap = ownOnHeap.value === null || ownOffHeap.value === null ? usualOffHeap : ownOffHeap;
      const total = (onHeap?.value ?? 0) + (offHeap?.value ?? 0);
      if (typeof limit.value !== 'number' || total <= limit.value) continue;
      const parts = offHeap?.value ? ` (${figure(onHeap?.value ?? 0)} on the heap and ${figure(offHeap.value)} off it)` : '';
      const written = [onHeap, offHeap, limit].find((setting) => setting?.origin) ?? limit;
      yield {
        at: spanOfSetting(written, anchor),
        ...unlessAssumed(
          `Storm refuses the topology: an executor asks for ${figure(total)} MB${parts}, and ${MAX_HEAP} is ${figure(limit.value)}.`,
          limit,
          onHeap ?? limit,
        ),
        related: written === limit ? [] : relatedSetting(limit),
        fixes: () => [settingFix(limit, Math.ceil(total))],
      };
    }
  },
};
