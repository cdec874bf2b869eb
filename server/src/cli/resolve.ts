import { isResolvedScalar, resolvedText, resolveTopology, type Resolved } from '../features/resolved';
import { soleAnalysis } from './observe';
import { oneOf, readCommandLine } from './options';
import { plainLines, shownPlace } from './terminal';

export async function run(args: string[]): Promise<number> {
  const commandLine = readCommandLine(args, { format: { type: 'string' } });
  const isJson = oneOf('format', commandLine.values.format, ['text', 'json']) === 'json';
  await commandLine.workspace.indexClasses(commandLine.paths);
  const analysis = soleAnalysis(commandLine);
  const fault = analysis.documents.flatMap(({ faults }) => faults).find(({ kind }) => kind !== 'old-parser');
  if (fault) throw new Error(`${shownPlace(fault.span)}: ${fault.message}`);
  process.stdout.write(
    isJson && analysis.flux
      ? `${JSON.stringify(dataOf(resolveTopology(analysis.flux)), undefined, 2)}\n`
      : plainLines(resolvedText(analysis)),
  );
  return 0;
}

function dataOf(resolved: Resolved): unknown {
  if (isResolvedScalar(resolved))
    return { value: resolved.value, origin: resolved.at && shownPlace(resolved.at), note: resolved.note };
  return 'size' in resolved
    ? Object.fromEntries([...resolved].map(([name, value]) => [name, dataOf(value)]))
    : resolved.map(dataOf);
}
