/** What the client and the server say to each other about jars. The client imports this file. */

/** The scheme of a file inside a jar, whose path is the jar's, `!/`, and the file's name. */
export const JAR_SCHEME = 'storm-flux-jar';

/** Client to server, with such a URI; the reply is the file's text, or null. */
export const JAR_TEXT = 'stormFlux/jarText';

/** Client to server, with a URI; the reply is null for a file that is not a Flux topology. */
export const CLASS_STATUS = 'stormFlux/classStatus';
export interface ClassStatus {
  readonly isReady: boolean;
  /** The number of class folders and jars. */
  readonly entries: number;
  readonly unchecked: readonly { readonly name: string; readonly reason: string }[];
}
