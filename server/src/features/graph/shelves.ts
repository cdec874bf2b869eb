import type { Box } from './routes';

type Size = Pick<Box, 'width' | 'height'>;

const MARGIN = 20;
const GAP = 16;
const CAPTION_HEIGHT = 32;
/** About half of a laptop's editor. */
const LEAST_WIDTH = 480;

/** Sets boxes in rows under a drawing, where the layout would put them all in its top row. Gives the size of the whole. */
export function shelve(boxes: readonly Box[], above: Size): Size {
  const area = boxes.reduce((total, { width, height }) => total + (width + GAP) * (height + GAP), 0);
  const limit = Math.max(LEAST_WIDTH, above.width, Math.sqrt(area / 2));
  let [left, top] = [MARGIN, above.height + CAPTION_HEIGHT];
  let [right, bottom] = [0, top];
  for (const box of boxes) {
    if (left > MARGIN && left + box.width + MARGIN > limit) [left, top] = [MARGIN, bottom + GAP];
    box.x = left + box.width / 2;
    box.y = top + box.height / 2;
    right = Math.max(right, left + box.width);
    bottom = Math.max(bottom, top + box.height);
    left += box.width + GAP;
  }
  return { width: Math.max(above.width, right + MARGIN), height: bottom + MARGIN };
}
