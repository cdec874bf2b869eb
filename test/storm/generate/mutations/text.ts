import type { Mutation } from '../draft';
import type { Random } from '../random';

/** The lines of one printed file. */
type Lines = string[];

/** Makes a mutation that replaces one of the lines that match. */
const rewrites =
  (pattern: RegExp, change: (line: string, random: Random) => string | string[]): Mutation<Lines> =>
  (lines, { random }) => {
    const index = random.pick([...lines.keys()].filter((index) => pattern.test(lines[index])));
    return index !== undefined && lines.splice(index, 1, ...[change(lines[index], random)].flat());
  };

const content = /^\s*[^\s#]/;
const plainValue = /: [A-Za-z][\w.-]*$/;

function spliced(line: string, random: Random, removed: number, inserted: string) {
  const column = random.between(0, line.length - removed);
  return line.slice(0, column) + inserted + line.slice(column + removed);
}

export const textMutations: Record<string, Mutation<Lines>> = {
  'delete-line': rewrites(content, () => []),
  'duplicate-line': rewrites(content, (line) => [line, line]),
  'swap-lines': (lines, { random }) => {
    const index = random.between(0, lines.length - 2);
    return lines.length > 1 && lines.splice(index, 2, lines[index + 1], lines[index]);
  },
  'indent-line': rewrites(content, (line, random) => ' '.repeat(random.between(1, 4)) + line),
  'outdent-line': rewrites(/^ +\S/, (line, random) => line.replace(random.pick([/^ /, /^ {1,2}/, /^ +/]), '')),
  'join-lines': (lines, { random }) => {
    const index = random.between(0, lines.length - 2);
    return lines.length > 1 && lines.splice(index, 2, `${lines[index]} ${lines[index + 1].trim()}`);
  },
  'comment-out-line': rewrites(content, (line) => `#${line}`),
  'delete-character': rewrites(content, (line, random) => spliced(line, random, 1, '')),
  'insert-character': rewrites(content, (line, random) =>
    spliced(line, random, 0, random.pick([...' :-#"\',[]{}&*!|>%@`?\\$x0'])),
  ),
  'insert-tab': rewrites(content, (line, random) => spliced(line, random, 0, '\t')),
  'tab-as-indent': rewrites(/^ +\S/, (line) => line.replace(/^ +/, '\t')),
  'tab-after-colon': rewrites(/: /, (line) => line.replace(': ', ':\t')),
  'trailing-tab': rewrites(content, (line) => `${line}\t`),
  'tab-on-blank-line': rewrites(content, (line) => [line, '\t']),
  'no-space-after-colon': rewrites(/: /, (line) => line.replace(': ', ':')),
  'no-space-before-comment': rewrites(/\S #/, (line) => line.replace(' #', '#')),
  'wrapped-flow-collection': rewrites(/[[{].*, /, (line, random) =>
    line.replace(', ', `,\n${' '.repeat(random.pick([0, 2, 12]))}`),
  ),
  'closing-bracket-at-margin': rewrites(/[\]}]$/, (line) => [line.slice(0, -1), line.slice(-1)]),
  'trailing-comma': rewrites(/\w[\]}]$/, (line) => `${line.slice(0, -1)},${line.slice(-1)}`),
  'wrapped-quoted-text': rewrites(/: "[^"]* [^"]*"$/, (line) => line.replace(/ ([^ ]*)$/, '\n$1')),
  'colon-in-flow-scalar': rewrites(/\[.*\]$/, (line) => line.replace('[', '[host:9092, ')),
  'unknown-escape': rewrites(/: "\w/, (line, random) => line.replace(': "', `: "\\${random.pick(['d', '/', '.', 't'])}`)),
  'block-scalar': rewrites(plainValue, (line, random) =>
    line.replace(/: (\S+)$/, `: ${random.pick(['|', '>-'])}\n${' '.repeat(30)}$1`),
  ),
  'tagged-value': rewrites(plainValue, (line, random) =>
    line.replace(/: (\S+)$/, `: ${random.pick(['!!str', '!!int', '!own'])} $1`),
  ),
  'unknown-alias': rewrites(plainValue, (line) => line.replace(/: \S+$/, ': *absent')),
  'odd-anchor': rewrites(plainValue, (line, random) =>
    line.replace(/: (\S+)$/, `: &${random.pick(['a.b', 'a-b_1', 'shared1'])} $1`),
  ),
  'control-character': rewrites(
    content,
    (line, random) => `${line} # ${random.pick(['\u0007', '\u00a0', '\u{1f680}', '\u2028x'])}`,
  ),
  'second-document': (lines, { random }) => lines.push(...random.pick([['---'], ['---', 'name: other']])),
  'document-end': (lines) => lines.push('...'),
  'version-directive': (lines, { random }) => lines.unshift(`%YAML ${random.pick(['1.1', '1.2'])}`, '---'),
  'byte-order-mark': (lines) => (lines[0] = `\ufeff${lines[0] ?? ''}`),
  'windows-line-ends': (lines) => lines.forEach((line, index) => (lines[index] = `${line}\r`)),
  'truncated-file': (lines, { random }) => lines.splice(random.between(1, lines.length)),
  'empty-file': (lines, { random }) => lines.splice(0, lines.length, ...random.some(['# nothing yet'], 0.5)),
};
