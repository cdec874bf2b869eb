import { allSecretsOf } from '../../project/all-secrets';
import { describeValue, NOT_SHOWN } from '../../schema/messages';
import { withoutSecrets } from '../../secrets/secrets';
import type { Analysis } from '../../sources/analysis';
import type { Document } from '../../sources/document';
import type { Entry } from '../../syntax/nodes';
import { MASK } from '../../syntax/secrets';
import { placeOf, textOf } from '../../syntax/source';
import { readsEnvironment, type Placeholder } from '../../syntax/substitution';
import type { Hint } from '../live/hints';
import { code, escaped } from '../markdown/format';

/** A placeholder's value, masked if it is a secret. */
function shownValueOf(placeholder: Placeholder, analysis: Analysis): string | undefined {
  return placeholder.value !== undefined && allSecretsOf(analysis).hidesPlaceholder(placeholder) ? MASK : placeholder.value;
}

/** Each placeholder's value under the active profile, to show beside it. */
export function placeholderHints(document: Document, analysis: Analysis): Hint[] {
  return document.placeholders.flatMap((placeholder) => {
    const value = placeholder.position === 'comment' ? undefined : shownValueOf(placeholder, analysis)?.replace(/\s+/g, ' ');
    return value === undefined ? [] : { after: placeholder.span, label: `= ${value || '(empty)'}` };
  });
}

export function explainPlaceholder(placeholder: Placeholder, analysis: Analysis): string {
  const { filter, profile } = analysis.context;
  const { span, outcome, property } = placeholder;
  const name = code(withoutSecrets(textOf(span), analysis));
  const value = shownValueOf(placeholder, analysis);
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
export function explainWinner(entry: Entry, analysis: Analysis): string | undefined {
  const winner = analysis.flux?.mergedConfig.winners.get(entry.name);
  if (analysis.flux?.mergedConfig.uncertain.has(entry.name)) return 'An include that cannot be read may override this value.';
  if (!winner || winner.span === entry.span) return undefined;
  const value = allSecretsOf(analysis).hides(winner.value) ? NOT_SHOWN : describeValue(winner.value, winner.name);
  return `This value is overridden: ${escaped(placeOf(winner.span))} makes it ${escaped(value)}.`;
}
