import { isTopologyKey } from '../../catalogues/storm';

const SPOUT_CONFIG_NAME = /^spout(?:[-_].+)?[-_.]config\.json$|^spout(?:[-_].+)?\.config$/i;
const STORM_CONFIG_NAME = /^(?:.+[-_.])?storm(?:[-_].+)?(?:[-_.]?config\.json|\.config)$/i;
/** The start of a JSON object, past any comments, and its first key. */
const OPENING = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*\{\s*(?:"([^"\n]*)"\s*:)?/;

/** Metron takes these files under any name, so the usual names and the text both count. */
export function metronKindOf(name: string, text: string): 'spoutConfig' | 'stormConfig' | 'sensor' | 'indexing' | undefined {
  if (SPOUT_CONFIG_NAME.test(name)) return 'spoutConfig';
  if (!/\.(?:json|config)$/i.test(name)) return undefined;
  if (/\.json$/i.test(name) && /"parserClassName"\s*:/.test(text)) return 'sensor';
  const [opening, first = ''] = OPENING.exec(text.slice(0, 4000)) ?? [];
  if (opening === undefined) return undefined;
  // Other tools have a storm.config.json too, but none of these keys.
  if (
    STORM_CONFIG_NAME.test(name) &&
    (!/"\s*:/.test(text) || /"(?:topo\w*|storm|nimbus|worker|java|spout)\.[\w.-]*"\s*:/.test(text))
  )
    return 'stormConfig';
  if (/config|options/i.test(name) && isTopologyKey(first) && !/"storm\.id"/.test(text)) return 'stormConfig';
  const isIndexing =
    /^(?:elasticsearch|solr|hdfs)$/.test(first) && /"index"\s*:/.test(text) && /"batch[-_.]?(?:size|timeout)"\s*:/i.test(text);
  return isIndexing ? 'indexing' : undefined;
}
