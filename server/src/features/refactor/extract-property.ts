import { effectsOf, joinEdits } from '../../project/effects';
import { Readers } from '../../project/readers';
import { filtersOf, freePropertyName } from '../../project/writing';
import type { PathStep } from '../../schema/schemas';
import { withoutSecrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import type { Document } from '../../sources/document';
import { addProperties, replace, type Edit } from '../../syntax/edits';
import { child, itemsOf, stringOf } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { listed } from '../../words/phrases';
import { innerSpan } from '../navigation/ids';
import { documentAt, locate } from '../navigation/locate';

/** Moves the value under the cursor to the properties file of every topology and profile that reads it. */
export function extractProperty(
  path: string,
  offset: number,
  [analysis]: readonly Analysis[],
): { title: string; edits: readonly Edit[] } | undefined {
  const document = analysis?.flux && documentAt(path, analysis);
  const location = document && locate(document, offset);
  if (!analysis?.context.filter || !location || location.onKey) return undefined;
  const { node, path: steps } = location;
  if (node.kind !== 'scalar' || node.type === 'null' || /^(?:id|from|to|ref|file)$/.test(String(steps.at(-1)))) return undefined;
  const at = innerSpan(node);
  const { file } = at;
  // From 2.2, Flux fills a placeholder only if no other brace follows or shares its line.
  if (/[\r\n]/.test(textOf(at)) || /\$\{|\}/.test(file.text.slice(file.lineStart(at.start), file.lineEnd(at.end))))
    return undefined;

  const readers = new Readers(analysis.project, analysis);
  const users = readers.ofFile(path);
  const filters = filtersOf(users);
  if (!filters || !readers.areAllKnown(file)) return undefined;
  const name = freePropertyName(nameFor(steps, location.document), users);
  const edits = joinEdits(
    [replace(at, `\${${name}}`), ...filters.map((filter) => addProperties(filter, [[name, textOf(at)]]))],
    analysis.project,
  );
  if (!edits || effectsOf(edits, readers).some(({ differences }) => differences.length > 0)) return undefined;
  return { title: withoutSecrets(`Extract to ${name} in ${listed(filters.map((filter) => filter.name))}`, analysis), edits };
}

/** The config key itself, or the owner's id and the nearest name: `enrich.parallelism`. */
function nameFor(steps: readonly PathStep[], { map }: Document): string {
  const [section = '', index] = steps;
  const owner = typeof index === 'number' ? itemsOf(child(map, String(section)))[index] : undefined;
  const call = typeof steps[3] === 'number' ? itemsOf(child(owner, String(steps[2])))[steps[3]] : undefined;
  const last = stringOf(child(call, 'name')) ?? steps.findLast((step) => typeof step === 'string');
  return [stringOf(child(owner, 'id')), section === 'name' ? 'topology.name' : last].filter(Boolean).join('.');
}
