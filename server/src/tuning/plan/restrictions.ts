/** The reasons why a spout or bolt is not sized freely, with the words that a plan shows for each. */
export const RESTRICTIONS = {
  pinned: 'pinned',
  'slow-system': 'waits on a slow system',
  'own-threads': 'sized by its threads',
  skewed: 'its load is skewed',
  'fixed-parallelism': 'its parallelism cannot be edited',
  'fixed-tasks': 'its tasks cannot be edited',
  'global-grouping': 'GLOBAL sends every tuple to one task',
  'all-grouping': 'ALL sends every tuple to each task',
  windowed: 'more tasks would split its windows',
  'no-traffic': 'no traffic',
  'too-fast': 'too fast to measure',
  'unknown-latency': 'latency unknown',
  'unknown-partitions': 'partitions unknown',
  partitions: 'one executor for each partition',
  'largest-topic': 'one executor for each partition of its largest topic',
};

export type Restriction = keyof typeof RESTRICTIONS;
