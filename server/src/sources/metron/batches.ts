import type { Setting } from '../../model/setting';
import { parseJson } from '../../syntax/json';
import { asMap, child, stringOf, type Node } from '../../syntax/nodes';
import type { SourceFile } from '../../syntax/source';
import { documentOf } from '../document';
import { SlotWriter } from '../slot-writer';
import { settingOf } from '../slots';
import type { Source } from '../source';
import type { Batch } from '../written';

export const PARSER_BOLT = 'parserBolt';

export function batchOf(writer: Batch['writer'], given: Node | undefined, standardSize: number | undefined): Batch {
  const node = asMap(given);
  const setting = (name: string, standard: number | undefined): Setting => {
    const entry = node?.entries.get(name);
    return settingOf([name], entry ? integerOf(entry.value) : node?.partial ? undefined : standard, entry);
  };
  return { writer, node, size: setting('batchSize', standardSize), timeout: setting('batchTimeout', 0) };
}

export function readIndexingConfig(file: SourceFile): Source {
  const document = documentOf(parseJson(file), 'indexing');
  const batches = [...(document.map?.entries.values() ?? [])]
    .filter(({ value }) => value.kind === 'map' && stringOf(child(value, 'enabled')) !== 'false')
    .map(({ name, value }) => batchOf(name, value, 1));
  return { documents: [document], topologies: [], kafkas: [], batches, writer: new SlotWriter([document]) };
}

/** Jackson and Metron convert text to a number, and cut off a fraction. */
export function integerOf(node: Node): number | undefined {
  const value = Math.trunc(Number(stringOf(node) || NaN));
  return Number.isSafeInteger(value) ? value : undefined;
}
