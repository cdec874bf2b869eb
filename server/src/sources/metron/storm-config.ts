import { Config } from '../../model/config';
import type { Context } from '../../model/context';
import { parseJson } from '../../syntax/json';
import { asMap, type Entry } from '../../syntax/nodes';
import type { SourceFile } from '../../syntax/source';
import { plainValueOf } from '../origins';
import { SlotWriter } from '../slot-writer';
import { settingOf, takesKeys } from '../slots';
import type { Source } from '../source';

/** The Storm settings that Metron's start script takes with `-e`. The sensor and the flags may set any others. */
export function readStormConfig(file: SourceFile, context: Context): Source {
  const tree = parseJson(file);
  const map = asMap(tree.root);
  const documents = [{ ...tree, sections: [], map }];
  const entries = map?.entries ?? new Map<string, Entry>();
  const settings = new Map(
    entries.values().map((entry) => [entry.name, settingOf([entry.name], plainValueOf(entry.value), entry)]),
  );
  const config = new Config({ settings, uncertain: new Set(), complete: false, isEditable: takesKeys(map), path: [] }, context);
  return {
    documents,
    topologies: [],
    parts: [{ name: undefined, config, facts: context.facts, vertices: [], streams: [], windows: [], complete: false }],
    kafkas: [],
    configs: [{ config, entries }],
    writer: new SlotWriter(documents, (keys) => map && { owner: map, keys, entry: entries.get(keys[0] ?? '') }),
  };
}
