// Fits a ready-made item to the file that it goes into: its ids are free, and all that it refers to exists.
import { outputsFrom } from '../../java/outputs';
import { withoutSecrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import type { FluxTopology } from '../../sources/flux/topology';
import { replace, type Edit } from '../../syntax/edits';
import { asMap, child, isNull, stringOf } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { literal, withDefaults, type Place } from './place';
import type { Part } from './templates';

interface Fit {
  readonly text: string;
  readonly alsoEdits?: readonly Edit[];
}

/** Nothing when the item could not work in this file. */
export function fitted(part: Part, place: Place, flux: FluxTopology): Fit | undefined {
  if (part.section === 'streams') return fittedStream(part.text, place.analysis, flux);
  const { text, needs } = part;
  if (needs && isWaiting(needs, flux)) return { text: withFreeIds(text, 'id', flux) };
  const renamed = withFreeIds(text, 'id|ref', flux);
  if (!needs) return { text: renamed };
  const edit = addComponents(withDefaults(withFreeIds(needs.text, 'id|ref', flux)), place);
  return edit && { text: renamed, alsoEdits: [edit] };
}

/** The components are there already, from their own snippet, and no spout or bolt uses them yet. */
function isWaiting({ text }: Part, { sections, definitions }: FluxTopology): boolean {
  const users = definitions.filter(({ kind }) => kind !== 'component');
  const used = new Set(users.flatMap(({ references }) => references.map(({ id }) => stringOf(id))));
  return [...withDefaults(text).matchAll(/^- id: "(\w+)"\n {2}className: "(.+)"/gm)].every(
    ([, id = '', className]) => sections.components.winners.get(id)?.className === className && !used.has(id),
  );
}

/** Numbers the ids that are taken, under some keys. */
function withFreeIds(snippet: string, keys: 'id' | 'id|ref', { definitions }: FluxTopology): string {
  const taken = new Set(definitions.map(({ id }) => id));
  const free = (id: string): string => {
    let candidate = id;
    for (let count = 2; taken.has(candidate); count++) candidate = `${id}${count}`;
    return candidate;
  };
  return snippet.replace(new RegExp(String.raw`(?<=\b(?:${keys}): "(?:\$\{\d:)?)\w+`, 'g'), free);
}

function addComponents(items: string, { word: { file }, parents, nodeAt }: Place): Edit | undefined {
  const root = asMap(nodeAt([]));
  const here = root?.entries.get(String(parents[0]));
  if (root?.style !== 'block' || !here) return undefined;
  // The tree is of the repaired file, which has the same lines as the real one.
  const repaired = here.span.file;
  const real = (offset: number): number => file.offsetAt(repaired.positionAt(offset));
  const indentAt = (offset: number): string => /^ */.exec(repaired.text.slice(repaired.lineStart(offset), offset))?.[0] ?? '';
  const lines = (indent: string): string => items.replace(/^/gm, indent).replaceAll('\n', file.lineBreak);
  const margin = indentAt(here.span.start);
  const section = ['components:', lines(`${margin}  `)].join(file.lineBreak);

  const components = root.entries.get('components');
  if (!components) {
    // After the entry above, so that the comments over this section stay with it.
    const above = root.written[root.written.indexOf(here) - 1];
    return above
      ? replace(file.span(file.lineEnd(real(above.span.end - 1))), file.lineBreak.repeat(2) + margin + section)
      : replace(file.span(real(here.span.start)), section + file.lineBreak.repeat(2) + margin);
  }
  const { key, value, span } = components;
  if (isNull(value) && /:\s*$/.test(textOf(span)))
    return replace(file.span(file.lineEnd(real(key.span.end))), file.lineBreak + lines(`${margin}  `));
  if (/^[^:]*:\s*(?:\[\s*\]|null|~)$/.test(textOf(span))) return replace(file.span(real(span.start), real(span.end)), section);
  if (value.kind !== 'list' || value.style !== 'block') return undefined;
  return replace(file.span(file.lineEnd(real(span.end - 1))), file.lineBreak + lines(indentAt(value.span.start)));
}

/** Leads to a bolt that has no input yet, from the nearest spout or bolt above it that emits what the grouping needs. */
function fittedStream(text: string, analysis: Analysis, { vertices, streams }: FluxTopology): Fit | undefined {
  const known = vertices.filter(({ id, node }) => stringOf(child(node, 'id')) === id && withoutSecrets(id, analysis) === id);
  const bolts = known.filter(({ kind }) => kind === 'bolt');
  const target = bolts.find(({ id }) => !streams.some(({ to }) => to === id)) ?? bolts.at(-1);
  if (!target) return undefined;
  const isSide = text.includes('streamId:');
  for (const { id } of known.slice(0, known.indexOf(target)).reverse()) {
    const outputs = outputsFrom(id, analysis)?.streams;
    const streamId = [...(outputs?.keys() ?? [])].find((name) => (name !== 'default') === isSide);
    const fields = outputs?.get('default');
    if ((outputs && streamId === undefined) || (text.includes('FIELDS') && fields?.length === 0)) continue;
    const values = [id, target.id, isSide ? streamId : fields?.[0]];
    return {
      text: text.replace(/\$\{(\d):[^}]*\}/g, (field, number: string) => {
        const value = values[Number(number) - 1];
        return value === undefined ? field : `\${${number}:${literal(JSON.stringify(value).slice(1, -1))}}`;
      }),
    };
  }
  return undefined;
}
