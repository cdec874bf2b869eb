import { secretSpansOf } from '../features/origin';
import type { Finding } from '../lint/run';
import { holdsSecret, looksSecret } from '../syntax/secrets';
import { covers, textOf, type Span } from '../syntax/source';
import { paint, plain } from './terminal';

const MAX_WIDTH = 120;

/** The line of a finding, underlined. Logs of CI are widely read, so a line with a secret on it is left out. */
export function codeFrame({ at, analysis, severity }: Finding): string[] {
  const { file } = at;
  const line = file.span(file.lineStart(at.start), file.lineEnd(at.start));
  const document = analysis.documents.find((candidate) => candidate.file === file);
  const isWrittenOut = ({ start, end }: Span): boolean =>
    start <= line.end && line.start <= end && !textOf(file.span(start, end)).includes('${');
  // Text that could not be parsed has no keys to go by.
  const isRisky =
    !document || document.gaps.some((gap) => covers(gap, at))
      ? textOf(line)
          .split(/[\s"':=,]+/)
          .some(looksSecret) || holdsSecret(textOf(line))
      : secretSpansOf(document).some(isWrittenOut);
  if (isRisky || textOf(line).includes('\0')) return [];
  const from = Math.max(line.start, at.start - MAX_WIDTH / 2);
  const to = Math.min(line.end, from + MAX_WIDTH);
  const number = String(file.positionAt(at.start).line + 1).padStart(5);
  const marks = '^'.repeat(Math.max(1, Math.min(at.end, to) - at.start));
  return [
    paint('faint', `${number} | `) + plain(file.text.slice(from, to)),
    paint('faint', `${' '.repeat(number.length)} | `) + ' '.repeat(at.start - from) + paint(severity, marks),
  ];
}
