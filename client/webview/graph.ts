import type { FromPage, GraphState, Picture, ToPage } from './messages';
import { Viewport } from './viewport';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  setState(state: GraphState): void;
};

const DIRECTIONS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, string | undefined> = { '+': 'in', '=': 'in', '-': 'out', '0': 'fit' };
const DRAG_THRESHOLD = 4;

const host = acquireVsCodeApi();
const frame = document.querySelector('main') as HTMLElement;
const viewport = new Viewport(frame);
const lock = document.getElementById('lock') as HTMLElement;
let shown: Picture | undefined;

const all = (selector: string): SVGElement[] => [...frame.querySelectorAll<SVGElement>(selector)];
const itemOf = ({ target }: Event): SVGElement | null => (target as Element).closest<SVGElement>('[data-target]');

function show(picture: Picture | undefined): void {
  if (picture?.svg === shown?.svg) return;
  const focused = (document.activeElement as SVGElement | null)?.dataset.id;
  (document.getElementById('theme') as HTMLElement).textContent = picture?.style ?? '';
  frame.replaceChildren(...(picture ? [new DOMParser().parseFromString(picture.svg, 'image/svg+xml').documentElement] : []));
  if (picture?.subject === shown?.subject) viewport.refresh();
  else viewport.reset();
  shown = picture;
  // To focus anything while the user types in the editor would take the keyboard from them.
  if (focused !== undefined && document.hasFocus()) (all('.node').find(({ dataset }) => dataset.id === focused) ?? frame).focus();
  else trace(null);
}

function showState(state: GraphState): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-view]'))
    button.setAttribute('aria-pressed', String(button.dataset.view === state.view));
  lock.setAttribute('aria-pressed', String(state.isLocked));
  host.setState(state);
}

/** VS Code focuses the page as a whole, and nothing in it. */
function takeKeyboard(): void {
  if (document.hasFocus() && document.activeElement === document.body) frame.focus();
}

function zoom(how: string): void {
  if (how === 'fit') viewport.showAll();
  else viewport.zoomBy(how === 'in' ? 1.25 : 0.8);
}

function open(item: SVGElement | null): void {
  if (item) host.postMessage({ kind: 'open', target: Number(item.dataset.target) });
}

/** Makes a component's streams stand out, and fades the rest. */
function trace(item: SVGElement | null): void {
  const key = item?.dataset.key;
  frame.classList.toggle('tracing', key !== undefined);
  for (const edge of all('.edge'))
    edge.classList.toggle('traced', key !== undefined && (edge.dataset.from === key || edge.dataset.to === key));
}

/** The nearest component in a direction, favouring those straight ahead. */
function neighbour(from: Element, [dx, dy]: readonly [number, number]): SVGElement | undefined {
  const centre = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const costs = all('.node').map((node) => {
    const [otherX, otherY] = centre(node);
    const ahead = (otherX - x) * dx + (otherY - y) * dy;
    return { node, cost: ahead > 5 ? ahead + 2 * Math.abs((otherX - x) * dy + (otherY - y) * dx) : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.node;
}

document.addEventListener('keydown', (event) => {
  const [direction, how, item] = [DIRECTIONS[event.key], ZOOM_KEYS[event.key], itemOf(event)];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (direction && event.shiftKey) viewport.panBy(-60 * direction[0], -60 * direction[1]);
  else if (direction) (item ? neighbour(item, direction) : all('.node')[0])?.focus();
  else if (how) zoom(how);
  else if (event.key === 'Escape') frame.focus();
  else if (item && (event.key === 'Enter' || event.key === ' ')) open(item);
  else return;
  event.preventDefault();
});

frame.addEventListener('pointerdown', (down) => {
  if (down.button !== 0) return;
  const dragging = new AbortController();
  let last = down;
  const move = (event: PointerEvent): void => {
    if (last === down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD) return;
    frame.setPointerCapture(down.pointerId);
    viewport.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  const release = (): void => {
    dragging.abort();
    if (last === down) open(itemOf(down));
  };
  window.addEventListener('pointermove', move, { signal: dragging.signal });
  window.addEventListener('pointerup', release, { signal: dragging.signal });
});

frame.addEventListener(
  'wheel',
  (event) => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey)
      viewport.zoomBy(Math.exp(-event.deltaY / 400), event.clientX, event.clientY - frame.offsetTop);
    else viewport.panBy(-event.deltaX, -event.deltaY);
  },
  { passive: false },
);

frame.addEventListener('pointerover', (event) => trace(itemOf(event)));
frame.addEventListener('pointerleave', () => trace(null));
frame.addEventListener('focusout', () => trace(null));
frame.addEventListener('focusin', (event) => {
  const item = itemOf(event);
  trace(item);
  if (item?.matches(':focus-visible')) viewport.reveal(item);
});
document.querySelector('nav')?.addEventListener('click', ({ target }) => {
  const { view, zoom: how } = (target as HTMLElement).dataset;
  if (view) host.postMessage({ kind: 'choose', view: view as GraphState['view'] });
  if (how) zoom(how);
  if (target === lock) host.postMessage({ kind: 'toggleLock' });
});
window.addEventListener('focus', takeKeyboard);
window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if ('state' in data) return showState(data.state);
  (document.querySelector('[role=status]') as HTMLElement).textContent = data.note;
  show(data.picture);
});
takeKeyboard();
host.postMessage({ kind: 'ready' });
