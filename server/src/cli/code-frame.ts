import { secretArgumentsOf } from '../java/secret-arguments';
import type { Finding } from '../lint/run';
import type { Analysis } from '../sources/analysis';
import { secretLineTest } from '../secrets/lines';
import { memoized } from '../syntax/memo';
import { textOf } from '../syntax/source';
import { paint, plain } from './terminal';

const MAX_WIDTH = 120;

/** The line of a finding, underlined. Logs of CI are widely read, so a line with a secret on it is left out. */
export function codeFrame({ at, analysis, severity }: Finding): string[] {
  const { file } = at;
  const line = file.span(file.lineStart(at.start), file.lineEnd(at.start));
  if (spellsOutSecretIn(analysis)(line) || textOf(line).includes('\0')) return [];
  const from = Math.max(line.start, at.start - MAX_WIDTH / 2);
  const to = Math.min(line.end, from + MAX_WIDTH);
  const number = String(file.positionAt(at.start).line + 1).padStart(5);
  const marks = '^'.repeat(Math.max(1, Math.min(at.end, to) - at.start));
  return [
    paint('faint', `${number} | `) + plain(file.text.slice(from, to)),
    paint('faint', `${' '.repeat(number.length)} | `) + ' '.repeat(at.start - from) + paint(severity, marks),
  ];
}

const spellsOutSecretIn = memoized((analysis: Analysis) => secretLineTest(analysis, secretArgumentsOf(analysis)));
