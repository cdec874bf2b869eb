/** What the graph's page and the extension say to each other. */

/** The page saves it, and VS Code hands it back after a reload. */
export interface GraphState {
  readonly uri: string;
  readonly view: 'flow' | 'placement';
  readonly isLocked: boolean;
}

export interface Picture {
  readonly svg: string;
  readonly style: string;
  /** Changes with the topology or the view, but not with an edit. */
  readonly subject: string;
}

export type ToPage = { readonly state: GraphState } | { readonly picture: Picture | undefined; readonly note: string };

/** A place is named by number, so the page cannot ask for any other file to be opened. */
export type FromPage =
  | { readonly kind: 'ready' | 'toggleLock' }
  | { readonly kind: 'choose'; readonly view: GraphState['view'] }
  | { readonly kind: 'open'; readonly target: number };
