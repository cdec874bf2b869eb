import type { Analysis } from '../../sources/analysis';
import { graphOf } from './data';
import { drawFlow } from './flow-drawing';
import { drawPlacement } from './placement-drawing';
import type { Drawing } from './svg';

export function draw(analysis: Analysis, view: 'flow' | 'placement'): Drawing {
  return (view === 'flow' ? drawFlow : drawPlacement)(graphOf(analysis));
}
