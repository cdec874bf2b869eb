import { isNull, lacks } from '../../syntax/nodes';
import type { Rule } from '../rule';

export const noSpout: Rule = {
  name: 'no-spout',
  severity: 'error',
  summary: 'The topology has no spout.',
  why: 'Storm 2.3 and later refuse to submit it.',
  bad: {
    settings: 'stormVersion: 2.8.4',
    instead: ['topology.flux', 'name: "orders"\nconfig:\n  topology.workers: 1\nspouts: []\n'],
  },
  good: { settings: 'stormVersion: 2.8.4' },
  *flux({ main, sections, isFragment, anchor, layers }, { context }) {
    const has = (key: string): boolean => layers.some(({ document }) => document?.map?.entries.has(key));
    // A name with only settings or components is how a shared include looks.
    const hasGraph = context.submittedAsIs || has('spouts') || has('bolts') || has('streams');
    if (
      isFragment ||
      !hasGraph ||
      !sections.spouts.complete ||
      sections.spouts.winners.size > 0 ||
      !main.map ||
      !lacks(main.map, 'topologySource')
    )
      return;
    const spouts = main.map.entries.get('spouts');
    if (!isNull(spouts?.value))
      yield { at: spouts?.key.span ?? anchor, only: { from: '2.3.0' }, message: 'A topology needs at least one spout.' };
  },
};
