/** Requests for what the client shows beside the editor. Each is answered with a `Reply`. */

export interface Place {
  readonly uri: string;
  readonly range: { readonly start: { readonly line: number; readonly character: number } };
}

/** With a URI. */
export const RESOLVE = 'stormFlux/resolve';
export interface EffectiveView {
  /** YAML. */
  readonly text: string;
  /** The places that its comments name, each with the columns of its name. */
  readonly links: readonly { readonly line: number; readonly start: number; readonly end: number; readonly target: Place }[];
  /** Where the value on a line is set. */
  readonly origins: readonly { readonly line: number; readonly target: Place }[];
}

/** With the URI of a file or folder of the project; the reply lists topologies in snippet syntax. */
export const TEMPLATES = 'stormFlux/templates';

export const DRAW = 'stormFlux/draw';
export interface DrawParams {
  readonly uri: string;
  readonly view: 'flow' | 'placement';
}
export interface Drawn {
  /** All text in it is escaped. */
  readonly svg: string;
  readonly style: string;
  /** What the `data-target` attributes number. */
  readonly targets: readonly (Place | undefined)[];
}
