/** Requests for what the client shows beside the editor. Each is answered with a `Reply`. */

/** With a URI; the reply is YAML text. */
export const RESOLVE = 'stormFlux/resolve';

/** With the URI of a file or folder of the project; the reply lists topologies in snippet syntax. */
export const TEMPLATES = 'stormFlux/templates';

export const DRAW = 'stormFlux/draw';
export interface DrawParams {
  readonly uri: string;
  readonly view: 'flow' | 'placement';
}
export interface Drawn {
  readonly title: string;
  /** All text in it is escaped. */
  readonly svg: string;
  readonly style: string;
  /** What the `data-target` attributes number. */
  readonly targets: readonly {
    readonly uri: string;
    readonly range: { readonly start: { readonly line: number; readonly character: number } };
  }[];
}
