/** VS Code's default `editor.inlayHints.maximumLength`, which the hints of a line share. It cuts off what is over. */
export const LINE_BUDGET = 43;

/** A label that is cut shorter than this says nothing. */
const SHORTEST_CUT = 10;

/**
 * The labels for one line. Each hint comes with its wordings, longest first. Those are tried before any is cut,
 * and as a last resort the hints at the end of the list are left out.
 */
export function fitLine(hints: readonly (readonly string[])[]): string[] {
  for (let kept = Math.min(hints.length, LINE_BUDGET); kept > 0; kept--) {
    const labels = reworded(hints.slice(0, kept));
    for (let width = LINE_BUDGET; width >= SHORTEST_CUT; width--)
      if (lengthOf(labels, width) <= LINE_BUDGET) return labels.map((label) => cut(label, width));
  }
  return [];
}

function reworded(hints: readonly (readonly string[])[]): string[] {
  const left = hints.map((wordings) => [...wordings]);
  const labels = (): string[] => left.map(([label = '']) => label);
  while (lengthOf(labels()) > LINE_BUDGET) {
    const [longest] = left.filter(({ length }) => length > 1).sort(([a = ''], [b = '']) => b.length - a.length);
    if (!longest) break;
    longest.shift();
  }
  return labels();
}

function lengthOf(labels: readonly string[], width = Infinity): number {
  return labels.reduce((total, { length }) => total + Math.min(length, width), 0);
}

/** In the middle, since class names, paths and addresses differ at the end. No character is split. */
function cut(label: string, width: number): string {
  if (label.length <= width) return label;
  const head = Math.ceil((width - 1) / 2);
  return `${label.slice(0, head)}…${label.slice(head + 1 - width)}`.replace(/\p{Surrogate}/gu, '');
}
