import type { FluxTopology } from '../../sources/flux/topology';
import { asMap } from '../../syntax/nodes';
import { textOf } from '../../syntax/source';
import { fitted } from './fitting';
import { MARK, type Completion, type Place } from './place';
import { parts, templatesAt, type Part } from './templates';

/** Whole topologies in a file that has a name at most, and ready-made items at the start of a list item. */
export function snippetsAt(place: Place): Completion[] {
  const { analysis, parents, word, startsLine, inQuotes, nodeAt } = place;
  if (!analysis.flux || !startsLine || inQuotes) return [];
  const version = analysis.context.facts.stormVersion;
  const siblings = asMap(nodeAt(parents))?.written.flatMap(({ name }) => (name === MARK ? [] : name));
  if (parents.length === 0) {
    if (!siblings?.every((name) => name === 'name')) return [];
    return templatesAt(analysis.file.path, analysis.project).map(({ title, text, body }) => ({
      label: `New topology: ${title}`,
      kind: 'snippet',
      snippet: siblings.length === 0 ? text : body,
    }));
  }
  const dash = /- +$/.exec(textOf(word.file.span(word.file.lineStart(word.start), word.start)))?.[0];
  if (parents.length !== (dash || place.lacksDash ? 2 : 1) || siblings?.length !== 0) return [];
  const { flux } = analysis;
  const timeoutSecs = flux.config.number('topology.message.timeout.secs').value ?? undefined;
  return Object.values(parts(version, timeoutSecs))
    .filter(({ section }) => section === parents[0])
    .flatMap((part) => itemSnippet(part, dash, place, flux));
}

function itemSnippet(part: Part, dash: string | undefined, place: Place, flux: FluxTopology): Completion[] {
  const fit = fitted(part, place, flux);
  if (!fit) return [];
  const { text, alsoEdits } = fit;
  const snippet = dash ? text.replace(/^[- ] /gm, (lead) => (lead === '- ' ? dash : ' '.repeat(dash.length))) : text;
  const detail = alsoEdits && 'with its components';
  return [{ label: part.title, kind: 'snippet', detail, snippet: snippet.slice(dash?.length), alsoEdits }];
}
