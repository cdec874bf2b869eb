/** What the VS Code client has to know of our files before the server runs. */

/** A generous first test, so that the server is not started for a workspace with nothing of ours. */
export function mayBeOurs(path: string, text: string): boolean {
  return (
    /\.flux$|spout[^/]*config(?:\.json)?$|\.storm-flux\.yaml$/i.test(path) ||
    /^ *["']?(?:spouts|bolts|topologySource)["']?\s*:|^(?:config|includes|components|streams)\s*:|"parserClassName"|"spout\./m.test(
      text,
    )
  );
}
