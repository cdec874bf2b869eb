const SCALES = { least: 0.05, most: 4 };
/** A graph opens no smaller than this, to stay readable. Scrolling down is easier than across. */
const READABLE_SCALES = { wide: 0.55, tall: 0.85 };
const MARGIN = 30;

/** Pans and zooms the drawing inside a frame. */
export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;

  /** Until the user pans or zooms, the drawing is fitted again whenever it or the frame changes size. */
  private fitting: 'readable' | 'whole' | undefined = 'readable';

  constructor(private readonly frame: HTMLElement) {
    new ResizeObserver(() => this.refresh()).observe(frame);
  }

  reset(): void {
    this.fitting = 'readable';
    this.refresh();
  }

  showAll(): void {
    this.fitting = 'whole';
    this.refresh();
  }

  refresh(): void {
    const { fitting } = this;
    if (!fitting || this.frame.clientWidth === 0) return this.apply();
    this.fit(fitting === 'whole');
    const spout = this.frame.querySelector('.spout');
    if (spout) this.reveal(spout);
    this.fitting = fitting;
  }

  panBy(dx: number, dy: number): void {
    if (dx !== 0 || dy !== 0) this.fitting = undefined;
    this.x += dx;
    this.y += dy;
    this.apply();
  }

  /** Keeps a point of the frame still: the pointer, or else the centre. */
  zoomBy(factor: number, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2): void {
    const scale = Math.min(SCALES.most, Math.max(SCALES.least, this.scale * factor));
    this.x = x - ((x - this.x) * scale) / this.scale;
    this.y = y - ((y - this.y) * scale) / this.scale;
    this.scale = scale;
    this.fitting = undefined;
    this.apply();
  }

  private fit(whole: boolean): void {
    const { width = 1, height = 1 } = this.drawing?.viewBox.baseVal ?? {};
    const { clientWidth, clientHeight } = this.frame;
    const [across, down] = [clientWidth / width, clientHeight / height];
    this.scale = Math.min(
      1.2,
      whole ? Math.min(across, down) : Math.min(Math.max(across, READABLE_SCALES.wide), Math.max(down, READABLE_SCALES.tall)),
    );
    this.x = (clientWidth - width * this.scale) / 2;
    this.y = Math.max(0, (clientHeight - height * this.scale) / 2);
    this.apply();
  }

  reveal(element: Element): void {
    const [box, frame] = [element.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const shift = (start: number, end: number, low: number, high: number): number =>
      start < low ? low + MARGIN - start : end > high ? high - MARGIN - end : 0;
    this.panBy(shift(box.left, box.right, frame.left, frame.right), shift(box.top, box.bottom, frame.top, frame.bottom));
  }

  private apply(): void {
    this.drawing?.style.setProperty('transform', `translate(${this.x}px, ${this.y}px) scale(${this.scale})`);
  }

  private get drawing(): SVGSVGElement | null {
    return this.frame.querySelector('svg');
  }
}
