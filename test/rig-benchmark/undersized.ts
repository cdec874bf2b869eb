// Topologies with too few executors for what their spouts are offered.
import type { Shape } from './shape';

export interface Undersized extends Shape {
  /** The tuples that each bolt's executors share for one from the spouts, worked out from the fan-outs. */
  tuples: Record<string, number>;
  /** Bolts that have one useful size. */
  fixed?: Record<string, number>;
}

export const UNDERSIZED: Record<string, Undersized> = {
  chain: {
    spouts: { source: { rate: 200 } },
    bolts: {
      a: { latencyMs: 10 },
      b: { latencyMs: 2 },
      c: { latencyMs: 10 },
      d: { latencyMs: 21, executors: 2 },
      e: { latencyMs: 5, fanOut: 0 },
    },
    streams: [
      ['source', 'a'],
      ['a', 'b'],
      ['b', 'c'],
      ['c', 'd'],
      ['d', 'e'],
    ],
    tuples: { a: 1, b: 1, c: 1, d: 1, e: 1 },
  },
  'split-and-filter': {
    spouts: { source: { rate: 100 } },
    bolts: {
      split: { latencyMs: 12, fanOut: 4 },
      filter: { latencyMs: 12, fanOut: 0.1, executors: 2 },
      store: { latencyMs: 50, fanOut: 0 },
    },
    streams: [
      ['source', 'split'],
      ['split', 'filter', 'FIELDS'],
      ['filter', 'store'],
    ],
    tuples: { split: 1, filter: 4, store: 0.4 },
  },
  diamond: {
    config: { 'topology.workers': 2 },
    spouts: { source: { rate: 150, executors: 2 } },
    bolts: {
      fork: { latencyMs: 4 },
      geo: { latencyMs: 27, executors: 2 },
      threat: { latencyMs: 13, executors: 2 },
      join: { latencyMs: 14, executors: 2, fanOut: 0 },
    },
    streams: [
      ['source', 'fork'],
      ['fork', 'geo'],
      ['fork', 'threat'],
      ['geo', 'join', 'FIELDS'],
      ['threat', 'join', 'FIELDS'],
    ],
    tuples: { fork: 1, geo: 1, threat: 1, join: 2 },
  },
  'two-spouts': {
    spouts: { web: { rate: 150, executors: 3 }, mobile: { rate: 50 } },
    bolts: {
      html: { latencyMs: 9, executors: 2 },
      json: { latencyMs: 12, fanOut: 2 },
      merge: { latencyMs: 20, executors: 2, fanOut: 0.5 },
      index: { latencyMs: 22, fanOut: 0 },
    },
    streams: [
      ['web', 'html'],
      ['mobile', 'json'],
      ['html', 'merge'],
      ['json', 'merge'],
      ['merge', 'index'],
    ],
    tuples: { html: 0.75, json: 0.25, merge: 1.25, index: 0.625 },
  },
  cycle: {
    spouts: { source: { rate: 140 } },
    bolts: {
      fetch: { latencyMs: 21, executors: 2 },
      check: { latencyMs: 10, fanOut: 0.7, streams: { retry: 0.3 } },
      store: { latencyMs: 14, fanOut: 0 },
    },
    streams: [
      ['source', 'fetch'],
      ['fetch', 'check'],
      ['check', 'fetch', 'SHUFFLE', 'retry'],
      ['check', 'store'],
    ],
    tuples: { fetch: 1 / 0.7, check: 1 / 0.7, store: 1 },
  },
  'all-and-global': {
    spouts: { source: { rate: 180 } },
    bolts: {
      parse: { latencyMs: 15, streams: { rules: 0.05 } },
      score: { latencyMs: 24, executors: 2, fanOut: 0.2 },
      cache: { latencyMs: 30, executors: 2, fanOut: 0 },
      total: { latencyMs: 12, fanOut: 0 },
    },
    streams: [
      ['source', 'parse'],
      ['parse', 'score'],
      ['parse', 'cache', 'ALL', 'rules'],
      ['score', 'total', 'GLOBAL'],
    ],
    tuples: { parse: 1, score: 1 },
    fixed: { cache: 2, total: 1 },
  },
  // These two were added after the model had been corrected on the others.
  'local-shuffles': {
    config: { 'topology.workers': 3 },
    spouts: { source: { rate: 180, executors: 3 } },
    bolts: { tag: { latencyMs: 3 }, lookup: { latencyMs: 35, executors: 3 }, write: { latencyMs: 23, executors: 3, fanOut: 0 } },
    streams: [
      ['source', 'tag', 'LOCAL_OR_SHUFFLE'],
      ['tag', 'lookup', 'LOCAL_OR_SHUFFLE'],
      ['lookup', 'write', 'LOCAL_OR_SHUFFLE'],
    ],
    tuples: { tag: 1, lookup: 1, write: 1 },
  },
  tree: {
    config: { 'topology.workers': 2 },
    spouts: { source: { rate: 120, executors: 2 } },
    bolts: {
      route: { latencyMs: 10, executors: 2, fanOut: 0.8, streams: { slow: 0.2 } },
      words: { latencyMs: 14, executors: 2, fanOut: 3 },
      count: { latencyMs: 15, executors: 2, tasks: 4, fanOut: 0 },
      scan: { latencyMs: 110, executors: 2, fanOut: 0 },
    },
    streams: [
      ['source', 'route'],
      ['route', 'words'],
      ['words', 'count', 'FIELDS'],
      ['route', 'scan', 'SHUFFLE', 'slow'],
    ],
    tuples: { route: 1, words: 0.8, count: 2.4, scan: 0.2 },
  },
};
