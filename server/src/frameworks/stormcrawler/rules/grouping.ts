import { fix, type Fix } from '../../../rules/rule';
import type { FluxStream } from '../../../sources/flux/topology';
import { addKeys, combine, replace, setPath } from '../../../syntax/edits';
import { asMap, child, isNull } from '../../../syntax/nodes';
import { listed, quote } from '../../../words/phrases';

const SCATTERING = ['SHUFFLE', 'LOCAL_OR_SHUFFLE', 'NONE', 'ALL'];

/** How a stream is grouped, if tuples that belong together can then reach different tasks. */
export function scatteringOf({ grouping = '', fields }: FluxStream, scatters: (field: string) => boolean): string | undefined {
  if (SCATTERING.includes(grouping)) return grouping;
  const names = fields.filter((field) => field !== undefined);
  return grouping === 'FIELDS' && names.some(scatters) ? `Grouping by ${listed(names.map(quote))}` : undefined;
}

export function groupingFix({ node }: FluxStream, field: string): Fix | undefined {
  const [grouping, list] = [asMap(child(node, 'grouping')), `["${field}"]`];
  if (!grouping) return undefined;
  const args = grouping.entries.get('args');
  const fields = args && !isNull(args.value) ? [replace(args.span, `args: ${list}`)] : addKeys(grouping, [], [['args', list]]);
  return fix(`Group by ${quote(field)}`, combine(setPath(grouping, ['type'], 'FIELDS'), fields));
}
