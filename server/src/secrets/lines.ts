import type { Analysis } from '../sources/analysis';
import { LineSet } from '../syntax/line-set';
import type { Node } from '../syntax/nodes';
import { parseProperties } from '../syntax/properties';
import { holdsSecret, secretStretchesIn } from '../syntax/secret-shapes';
import { mayHoldSecret, secretPlacesOf } from '../syntax/secrets';
import { textOf, type SourceFile, type Span } from '../syntax/source';
import { defaultOf } from './flow';
import { secretsOf } from './secrets';

/**
 * Tells whether a line, as it is written, gives a secret away. A placeholder that only stands for one does not.
 * `more` are the analysis's secret values that its files do not show to be such.
 */
export function secretLineTest(analysis: Analysis, more: readonly Node[]): (line: Span) => boolean {
  const lines = secretLinesOf(analysis, more);
  // One long line may have a thousand findings.
  const verdicts = new Map<string, boolean>();
  return (line) => {
    const place = `${line.start} ${line.file.path}`;
    if (!verdicts.has(place)) verdicts.set(place, lines.has(line) || showsSecret(line, analysis));
    return verdicts.get(place) === true;
  };
}

/** For what no value accounts for: a comment, or a file that is not one of the topology's. */
function showsSecret(line: Span, analysis: Analysis): boolean {
  const text = withoutPlaceholders(textOf(line));
  const isForeign = !analysis.documents.some(({ file }) => file === line.file);
  return holdsSecret(text) || secretsOf(analysis).areIn(text) || (isForeign && mayHoldSecret(line));
}

function secretLinesOf(analysis: Analysis, more: readonly Node[]): LineSet {
  const { documents, context } = analysis;
  const secrets = secretsOf(analysis);
  const { named, unparsed, placeholders } = secrets.flow;
  const places = documents.map(secretPlacesOf);
  const properties = context.filter ? parseProperties(context.filter).definitions : [];
  return new LineSet([
    ...[...named, ...more].map(({ span }) => span).filter((span) => /[^\s"']/.test(withoutPlaceholders(textOf(span)))),
    ...places.flatMap(({ shaped }) => shaped.filter(({ span }) => isWrittenOut(span)).map(({ span }) => span)),
    ...unparsed.lines,
    ...placeholders.filter((placeholder) => defaultOf(placeholder) !== undefined).map(({ span }) => span),
    ...properties.filter((property) => secrets.hidesProperty(property)).map(({ valueSpan }) => valueSpan),
    ...documents.flatMap(({ file, faults }) => (faults.length > 0 ? keyBlocksIn(file) : [])),
  ]);
}

/** Escapes may hide the shape in the written text, so only a value with placeholders gets the benefit of the doubt. */
function isWrittenOut(span: Span): boolean {
  const literal = withoutPlaceholders(textOf(span));
  return literal === textOf(span) || holdsSecret(literal.replace(/^["']|["']$/g, '').replaceAll("''", "'"));
}

/** A PEM key that is indented wrongly falls apart into lines that have nothing to be known by. */
function keyBlocksIn(file: SourceFile): Span[] {
  return secretStretchesIn(file.text)
    .filter(([start]) => file.text.endsWith('-----', start))
    .map((stretch) => file.span(...stretch));
}

function withoutPlaceholders(text: string): string {
  return text.replace(/\$\{[^{}:]*\}/g, '""');
}
