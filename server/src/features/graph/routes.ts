export interface Point {
  x: number;
  y: number;
}

/** Placed by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** An edge as laid out: the box is its label's, and the points run from its source to its target. */
interface Route extends Box {
  points: Point[];
}

export interface Connection {
  readonly route: Route;
  readonly from: Box;
  readonly to: Box;
}

const ARROW_LENGTH = 7;

const PORT_GAP = 16;

/**
 * The layout aims every edge at the centres of its boxes, so that they bunch up and graze other boxes.
 * This gives each end its own place on the top or bottom side, in the order in which the edges arrive.
 */
export function assignPorts(connections: readonly Connection[]): void {
  const all = connections
    .filter(({ from, to }) => from !== to)
    .flatMap(({ route: { points }, from, to }) => [
      { box: from, end: points.at(0) as Point, next: points.at(1) as Point },
      { box: to, end: points.at(-1) as Point, next: points.at(-2) as Point },
    ]);
  for (const [box, ends] of Map.groupBy(all, ({ box }) => box)) {
    for (const side of [-1, 1]) {
      const ports = ends.filter(({ next }) => Math.sign(next.y - box.y) === side).sort((a, b) => a.next.x - b.next.x);
      const gap = Math.min(PORT_GAP, (box.width - 30) / ports.length);
      ports.forEach(({ end }, index) =>
        Object.assign(end, { x: box.x + gap * (index - (ports.length - 1) / 2), y: box.y + (side * box.height) / 2 }),
      );
    }
  }
}

/** The path of an edge, upright at both ends and through its label, and the direction in which it arrives. */
export function pathOf({ route, from, to }: Connection): { line: string; tip: Point; degrees: number } {
  if (from === to) {
    const side = from.x + from.width / 2;
    const [start, tip, reach] = [{ x: side, y: from.y - 10 }, { x: side, y: from.y + 10 }, route.x + 10];
    return {
      line: `M${pair(start)}C${pair({ x: reach, y: from.y - 45 })} ${pair({ x: reach, y: from.y + 45 })} ${pair(tip)}`,
      tip,
      degrees: -160,
    };
  }
  const tip = route.points.at(-1) as Point;
  const direction = Math.sign(to.y - from.y);
  const through = route.points.slice(1, -1).flatMap(({ x, y }) => {
    const half = y === route.y ? (direction * route.height) / 2 : 0;
    return half
      ? [
          { x, y: y - half },
          { x, y: y + half },
        ]
      : { x, y };
  });
  const points = [route.points[0] as Point, ...through, { x: tip.x, y: tip.y - direction * ARROW_LENGTH }];
  const curves = points.slice(1).map((point, index) => {
    const previous = points[index] as Point;
    const middle = (previous.y + point.y) / 2;
    return `C${pair({ x: previous.x, y: middle })} ${pair({ x: point.x, y: middle })} ${pair(point)}`;
  });
  return { line: `M${pair(points[0] as Point)}${curves.join('')}`, tip, degrees: 90 * direction };
}

export function pair({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}
