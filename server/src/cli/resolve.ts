import { allSecretsOf } from '../project/all-secrets';
import { isResolvedScalar, resolvedText, resolveTopology, type Resolved } from '../features/resolved/values';
import { withoutSecrets } from '../secrets/secrets';
import { soleAnalysis } from './observe';
import { oneOf, readCommandLine } from './options';
import { plainLines, shownPlace } from './terminal';

export async function run(args: string[]): Promise<number> {
  const commandLine = readCommandLine(args, { format: { type: 'string' } });
  const isJson = oneOf('format', commandLine.values.format, ['text', 'json']) === 'json';
  await commandLine.workspace.indexClasses(commandLine.paths);
  const analysis = soleAnalysis(commandLine);
  const fault = analysis.documents.flatMap(({ faults }) => faults).find(({ kind }) => kind !== 'old-parser');
  if (fault) throw new Error(`${shownPlace(fault.span)}: ${withoutSecrets(fault.message, analysis)}`);
  process.stdout.write(
    isJson ? `${jsonOf(resolveTopology(analysis, allSecretsOf(analysis)), '')}\n` : plainLines(resolvedText(analysis)),
  );
  return 0;
}

/** JSON.stringify would round a long, and drop the point of 1.0. */
function jsonOf(resolved: Resolved, indent: string): string {
  const inner = `${indent}  `;
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length > 0 ? `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}` : open + close;
  const object = (members: readonly (readonly [string, string | undefined])[]): string => {
    const lines = members.flatMap(([name, json]) => (json ? `${JSON.stringify(name)}: ${json}` : []));
    return block('{', lines, '}');
  };
  if (isResolvedScalar(resolved)) {
    const { text, at, note } = resolved;
    return object([
      ['value', text?.replace(/^(?:NaN|-?Infinity)$/, '"$&"')],
      ['origin', at && JSON.stringify(shownPlace(at))],
      ['note', note && JSON.stringify(note)],
    ]);
  }
  if ('size' in resolved) return object([...resolved].map(([name, value]) => [name, jsonOf(value, inner)]));
  const items = resolved.map((item) => jsonOf(item, inner));
  return block('[', items, ']');
}
