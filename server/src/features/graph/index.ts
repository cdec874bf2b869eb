import { distinct, withoutHints } from '../../lint/distinct';
import { lint } from '../../lint/run';
import { secretsOf } from '../../secrets/secrets';
import type { SoleAnalysis } from '../../sources/analysis';
import { MASK } from '../../syntax/secrets';
import { graphFrom, type Graph } from './data';
import { drawFlow } from './flow-drawing';
import { drawPlacement } from './placement-drawing';
import type { Drawing } from './svg';

export function graphOf(analysis: SoleAnalysis): Graph {
  const secrets = secretsOf(analysis);
  return graphFrom(analysis.topologies[0], analysis.context, {
    findings: withoutHints(distinct(lint(analysis))),
    title: analysis.file.name,
    shown: (text) => (secrets.texts.has(text) ? MASK : secrets.mask(text)),
  });
}

export function draw(analysis: SoleAnalysis, view: 'flow' | 'placement'): Drawing {
  return (view === 'flow' ? drawFlow : drawPlacement)(graphOf(analysis));
}
