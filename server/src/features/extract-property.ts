import type { Analysis } from '../model/analysis';
import type { Document } from '../model/document';
import { fix, type Fix } from '../rules/rule';
import type { PathStep } from '../schema/schemas';
import { addProperty, replace } from '../syntax/edits';
import { child, itemsOf, stringOf } from '../syntax/nodes';
import { parseProperties } from '../syntax/properties';
import { textOf } from '../syntax/source';
import { listed } from '../syntax/words';
import { documentAt, locate } from './locate';
import { innerSpan } from './symbols';

/**
 * Moves the value under the cursor to the properties file. `analyses` are those of the file under every profile,
 * since each of their properties files needs the new line.
 */
export function extractProperty(path: string, offset: number, analyses: readonly Analysis[]): Fix | undefined {
  const document = analyses[0]?.flux && documentAt(path, analyses[0]);
  const location = document && locate(document, offset);
  const filters = new Set(analyses.map(({ context }) => context.filter));
  if (!location || location.onKey || filters.has(undefined)) return undefined;
  const { node, path: steps } = location;
  if (node.kind !== 'scalar' || node.type === 'null' || /^(?:id|from|to|ref|file)$/.test(String(steps.at(-1)))) return undefined;
  const at = innerSpan(node);
  const { file } = at;
  // From 2.2, Flux fills a placeholder only if no other brace follows or shares its line.
  if (/[\r\n]/.test(textOf(at)) || /\$\{|\}/.test(file.text.slice(file.lineStart(at.start), file.lineEnd(at.end))))
    return undefined;

  const properties = [...filters].flatMap((filter) => (filter ? parseProperties(filter) : []));
  const isTaken = (name: string): boolean =>
    properties.some(({ byName }) => byName.has(name)) || file.text.includes(`\${${name}}`);
  const base = nameFor(steps, location.document);
  let name = base;
  for (let suffix = 2; isTaken(name); suffix++) name = `${base}.${suffix}`;
  const title = `Extract to ${name} in ${listed(properties.map((each) => each.file.name))}`;
  return fix(title, [replace(at, `\${${name}}`), ...properties.flatMap((each) => addProperty(each, name, textOf(at)))]);
}

/** The config key itself, or the owner's id and the nearest name: `enrich.parallelism`. */
function nameFor(steps: readonly PathStep[], { map }: Document): string {
  const [section = '', index] = steps;
  const owner = typeof index === 'number' ? itemsOf(child(map, String(section)))[index] : undefined;
  const call = typeof steps[3] === 'number' ? itemsOf(child(owner, String(steps[2])))[steps[3]] : undefined;
  const last = stringOf(child(call, 'name')) ?? steps.findLast((step) => typeof step === 'string');
  return [stringOf(child(owner, 'id')), section === 'name' ? 'topology.name' : last]
    .filter(Boolean)
    .join('.')
    .replace(/[^\w.-]/g, '_');
}
