/** What the VS Code client has to know of our files before the server runs. */

export const FLUX_NAME = /\.flux$/i;

/** Tells a topology from an InfluxDB query, which cannot start with a key, a `#` comment or any of YAML's marks. */
export function beginsAsYaml(text: string): boolean {
  return /^\s*(?:[#%{$-]|["']?[\w.-]+["']?[ \t]*:)/.test(text);
}

/** A generous first test, so that the server is not started for a workspace with nothing of ours. */
export function mayBeOurs(path: string, text: string): boolean {
  if (FLUX_NAME.test(path)) return beginsAsYaml(text) || /^\w*$/.test(text.trim());
  return (
    /(?:spout|storm)[^/]*config(?:\.json)?$|\.storm-flux\.yaml$/i.test(path) ||
    /^ *["']?(?:spouts|bolts|topologySource)["']?\s*:|^(?:config|includes|components|streams)\s*:|"parserClassName"|"(?:spout|topology)\.|^\s*\{\s*"(?:elasticsearch|solr|hdfs)"/m.test(
      text,
    )
  );
}
