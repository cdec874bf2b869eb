import type { FileContext } from '../../model/project';
import { explainInvalidValue, explainUnknownKey } from '../../schema/messages';
import { firstLineOf, placeOf } from '../../syntax/source';
import type { Related, Rule } from '../rule';

const example = { bolt: 'parallelism: ${enrich.count}', settings: 'filter: prod.properties' };

export const unusableSettings: Rule = {
  name: 'unusable-settings',
  severity: 'warning',
  summary: 'The project settings are broken, or a file that they name for this topology cannot be used.',
  why: 'The checks that need those facts are off, so the topology may look cleaner than it is. Turn this rule off where a properties file is left out of the checkout on purpose.',
  bad: example,
  good: { ...example, files: { 'prod.properties': 'enrich.count=1\n' } },
  *document({ file }, analysis) {
    const { context, kind } = analysis;
    if (kind === 'settings' || file !== analysis.file) return;
    const at = firstLineOf(file);
    const fault = firstFaultOf(context);
    if (fault)
      yield {
        at,
        message: `Some of the project settings are not used, for a fault at ${placeOf(fault.at)}. ${fault.message}`,
        related: [fault],
      };
    // Only a Flux file has placeholders.
    for (const reason of kind === 'flux' ? context.unusable : [])
      yield { at, message: `${reason} The checks that need it are off.` };
  },
};

function firstFaultOf({ settings: { faults, sections } }: FileContext): Related | undefined {
  const [[fault], [key], [slot]] = [faults, sections[0]?.unknownKeys ?? [], sections[0]?.invalid ?? []];
  if (fault) return { at: fault.span, message: fault.message };
  if (key) return { at: key.entry.key.span, message: explainUnknownKey(key).message };
  return slot && { at: slot.node.span, message: explainInvalidValue(slot).message };
}
