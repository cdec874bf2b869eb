import { cached } from '../../syntax/memo';
import { CORE_KEYS } from './data/core-keys';
import { MODULE_KEYS } from './data/module-keys';
import { SEARCH_KEYS } from './data/search-keys';
import { linesIn } from './lines';

/*
 * The tables are text, so that they cost nothing until a topology uses StormCrawler. A key has a line with its
 * description, and then an indented line for each era:
 *
 *   http.timeout: Milliseconds to wait for a connection or for data.
 *     1.2..3.7 int file 10000
 *
 * These are the lines of releases, the type, where the default comes from, and the default as JSON.
 * - The type is int, long, float, flag, text, list, map, class or any. Choices are parted by "/", after "~" if case is ignored.
 * - `file` is crawler-default.yaml, and `code` is the class that reads the key.
 * - A class name that starts with a dot is in StormCrawler's package.
 * - A "*" in a key stands for each kind of connection.
 */

export interface TableEra {
  readonly lines: readonly string[];
  readonly type: string;
  readonly isInFile: boolean;
  readonly default: unknown;
}

export interface TableKey {
  readonly description: string;
  readonly eras: readonly TableEra[];
}

/** OpenSearch's keys may leave the kind out, and then apply to all. */
const CONNECTIONS: Readonly<Record<string, readonly string[]>> = {
  es: ['indexer.', 'status.', 'metrics.', 'config.'],
  opensearch: ['', 'indexer.', 'status.', 'metrics.', 'config.', 'queues.'],
  solr: ['indexer.', 'status.', 'metrics.'],
};

export function keyTable(): ReadonlyMap<string, TableKey> {
  return parsed(CORE_KEYS + SEARCH_KEYS + MODULE_KEYS);
}

const parsed = cached((text: string) => {
  const keys = text.matchAll(/^(\S+): (.*)((?:\n .*)+)/gm).flatMap(([, name = '', description = '', rows = '']) => {
    const key: TableKey = { description, eras: Array.from(rows.matchAll(/ +(\S+) (\S+)(?: (\w+) ?(.*))?/g), eraOf) };
    const kinds = name.includes('*') ? CONNECTIONS[name.slice(0, name.indexOf('.'))] : undefined;
    return (kinds ?? ['']).map((kind) => [name.replace('*.', kind), key] as const);
  });
  return new Map(keys);
});

function eraOf([, span = '', type = '', origin, json]: RegExpExecArray): TableEra {
  return { lines: linesIn(span), type, isInFile: origin === 'file', default: json ? JSON.parse(json) : undefined };
}
