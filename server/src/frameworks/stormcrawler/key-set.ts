import type { Demand, KeyEra, KeySet } from '../../model/catalogue';
import type { Check } from '../../model/checks';
import { memoized } from '../../syntax/memo';
import { FALSE_KEYS, SUCCESSORS } from './data/renames';
import { keyTable, type TableEra } from './key-table';
import { LAST_RELEASES, LINES, linesIn } from './lines';
import { pluginsOf } from './plugins';
import { isSurely, NEW_PACKAGE, OWNER, packageOf, type Release } from './release';

const KINDS: Readonly<Record<string, string>> = {
  int: 'integer',
  long: 'long',
  float: 'number',
  flag: 'boolean',
  text: 'string',
  list: 'stringOrStringList',
  map: 'map',
  class: 'className',
};

const USUAL = [
  'http.agent.name',
  'fetcher.threads.number',
  'fetcher.server.delay',
  'http.content.limit',
  'urlfilters.config.file',
  'parsefilters.config.file',
];

export const keySetOf = memoized((release: Release): KeySet => {
  const table = keyTable();
  const namesWith = (test: (era: TableEra) => boolean): string[] =>
    [...table.keys()].filter((name) => table.get(name)?.eras.some((era) => mayRun(era, release) && test(era)));
  const toOpenSearch = [...table.keys()]
    .filter((name) => name.startsWith('es.'))
    .map((name) => [name, name.replace('es', 'opensearch')] as const);
  const living = new Set(namesWith(() => true));
  const successors = new Map([...toOpenSearch, ...Object.entries(SUCCESSORS)].filter(([, successor]) => living.has(successor)));
  const typeOf = (name: string): string | undefined => table.get(name)?.eras.at(-1)?.type;
  return {
    owner: OWNER,
    keys: Object.fromEntries(table.entries().map(([name, { eras }]) => [name, erasFor(eras, release)])),
    lines: Object.fromEntries(LINES.map((line) => [line, LAST_RELEASES[line] ?? line])),
    release: { version: release.version },
    descriptions: Object.fromEntries(table.entries().map(([name, { description }]) => [name, description])),
    usual: USUAL,
    falseKeys: new Map(Object.entries(FALSE_KEYS)),
    successors,
    renamed: new Set(successors.keys().filter((name) => typeOf(name) === typeOf(successors.get(name) ?? ''))),
    demands: isSurely(release, '..1.18') ? [decimalPoint(namesWith(({ type }) => type === 'float'))] : [],
    plugins: pluginsOf(release),
    inResources: new Set(namesWith(({ isInFile }) => isInFile)),
  };
});

/** 1.x casts whatever is not a Double to Float. */
function decimalPoint(keys: readonly string[]): Demand {
  return { keys, expected: 'written with a decimal point', isMet: ({ type }) => type !== 'integer' };
}

function mayRun(era: TableEra, { lines }: Release): boolean {
  return era.lines.some((line) => lines.includes(line));
}

/** With no version from the build, a key that any line which may run has is alive, and is judged by those lines alone. */
function erasFor(eras: readonly TableEra[], release: Release): KeyEra[] {
  const all = eras.flatMap(splitAtStorm2);
  const possible = release.version ? [] : all.filter((era) => mayRun(era, release));
  return (possible.length > 0 ? possible : all).map((era, index, kept) => ({
    from: (index === 0 ? all[0] : era)?.lines[0],
    to: kept === possible && index === kept.length - 1 ? LINES.at(-1) : era.lines.at(-1),
    checks: checksOf(kept === possible ? possible : [era]),
    default:
      era.type === 'class' && typeof era.default === 'string'
        ? era.default.replace(/^\./, `${packageOf(release) ?? NEW_PACKAGE}.`)
        : era.default,
  }));
}

const isOnStorm1 = (line: string | undefined): boolean => linesIn('..1.18').includes(line ?? '');

/** 1.x reads an int through Storm's own helper, which takes text too. Later lines cast it. */
function splitAtStorm2(era: TableEra): TableEra[] {
  return era.type === 'int' ? Array.from(Map.groupBy(era.lines, isOnStorm1).values(), (lines) => ({ ...era, lines })) : [era];
}

/** What any of the eras accepts. A later type always takes what an earlier one did. */
function checksOf(eras: readonly TableEra[]): Check[] {
  const type = eras.at(-1)?.type ?? 'any';
  if (type.includes('/')) return [{ kind: 'string', values: type.replace('~', '').split('/'), anyCase: type.startsWith('~') }];
  const kind = KINDS[type];
  return kind ? [{ kind, converts: type === 'int' && isOnStorm1(eras[0]?.lines[0]) }] : [];
}
