import type { Document } from '../model/document';
import type { Context } from '../model/project';
import type { Topology } from '../model/topology';
import { describeValue } from '../schema/messages';
import { memoized } from '../syntax/memo';
import type { Entry } from '../syntax/nodes';
import { isSecretPlaceholder, MASK, secretNodesIn } from '../syntax/secrets';
import { covers, placeOf, textOf, type Span } from '../syntax/source';
import { readsEnvironment, type Placeholder } from '../syntax/substitution';
import type { Hint } from './live-hints';
import { code, escaped } from './markdown';

export const secretSpansOf = memoized(({ root }: Document): readonly Span[] => [...secretNodesIn(root)].map(({ span }) => span));

/** A placeholder's value as it may be shown: those from the environment, and those that look secret, are masked. */
export function shownValueOf(placeholder: Placeholder, document: Document): string | undefined {
  if (placeholder.value === undefined) return undefined;
  return isSecretPlaceholder(placeholder) || secretSpansOf(document).some((span) => covers(span, placeholder.span))
    ? MASK
    : placeholder.value;
}

/** Each placeholder's value under the active profile, to show beside it. */
export function placeholderHints(document: Document): Hint[] {
  return document.placeholders.flatMap((placeholder) => {
    const value = placeholder.position === 'comment' ? undefined : shownValueOf(placeholder, document)?.replace(/\s+/g, ' ');
    return value === undefined
      ? []
      : { after: placeholder.span, label: `= ${value.length > 30 ? `${value.slice(0, 29)}…` : value || '(empty)'}` };
  });
}

export function explainPlaceholder(placeholder: Placeholder, document: Document, { filter, profile }: Context): string {
  const { span, outcome, property } = placeholder;
  const name = code(textOf(span));
  const value = shownValueOf(placeholder, document);
  if (value !== undefined) {
    const source = property ? escaped(placeOf(property.keySpan)) : 'the environment';
    return `${name} is ${value === '' ? 'empty' : code(value)}, from ${source}${profile === undefined ? '' : ` (profile ${escaped(profile)})`}.`;
  }
  if (outcome !== 'unknown') return `${name} is not filled in.`;
  if (readsEnvironment(placeholder)) return `${name} comes from the environment where the topology is submitted.`;
  if (property) return `${name} is a template or another placeholder, at ${escaped(placeOf(property.keySpan))}.`;
  return filter ? `${name} is not known.` : `${name} is not known, because no properties file is paired with this topology.`;
}

/** Says where the value that Storm gets is written, when that is not under the cursor. */
export function explainWinner(entry: Entry, { config }: Topology): string | undefined {
  const winner = config.source.entries.get(entry.name);
  if (config.source.uncertain.has(entry.name)) return 'An include that cannot be read may override this value.';
  if (!winner || winner.span === entry.span) return undefined;
  return `This value is overridden: ${escaped(placeOf(winner.span))} makes it ${escaped(describeValue(winner.value, winner.name))}.`;
}
