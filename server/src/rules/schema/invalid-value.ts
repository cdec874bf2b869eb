import { explainInvalidValue } from '../../schema/messages';
import { mainType } from '../../schema/schemas';
import { spanOfValue } from '../../sources/origins';
import { setScalar } from '../../syntax/edits';
import { headOf, stringOf } from '../../syntax/nodes';
import { JAVA_INT_MAX } from '../../syntax/scalars';
import { emptySizes } from '../parallelism/empty-sizes';
import { safeFix, type Rule } from '../rule';
import { replacementFix } from '../text-fixes';
import { isEmptySection } from './empty-section';

export const invalidValue: Rule = {
  name: 'invalid-value',
  severity: 'error',
  summary: 'A value has the wrong type, or is not one of the allowed ones.',
  why: 'Flux and Metron convert each value to the type of a Java field, and fail when they cannot. Grouping types and offset strategies must be in upper case.',
  bad: { grouping: 'type: shuffle' },
  good: { grouping: 'type: SHUFFLE' },
  *document({ sections }, { flux }) {
    for (const { invalid, schema } of sections) {
      for (const slot of invalid) {
        const { node, entry } = slot;
        if (flux && isEmptySection(slot)) continue;
        const { message, suggestion } = explainInvalidValue(slot);
        const onlyCase = suggestion !== undefined && suggestion === stringOf(node)?.toUpperCase();
        // The spout takes any number; only a negative poll timeout makes the consumer throw.
        const isTolerated =
          schema === 'spoutConfig' &&
          Math.abs(Number(stringOf(node))) <= JAVA_INT_MAX &&
          slot.schema.minimum !== undefined &&
          entry?.name !== 'spout.pollTimeoutMs' &&
          stringOf(node) !== '';
        // SnakeYAML makes empty text of `[]`, which does no harm in some places, such as a stream's name.
        const isEmptyText =
          schema === 'flux' &&
          entry?.value === node &&
          node.kind === 'list' &&
          !node.items[0] &&
          mainType(slot.schema) === 'string' &&
          !slot.schema.enum;
        yield {
          at: entry?.value === node ? spanOfValue(entry) : headOf(node),
          message,
          severity: isTolerated || isEmptyText ? 'warning' : undefined,
          fixes: () => [
            onlyCase && node.kind === 'scalar' && node.placeholders.length === 0
              ? safeFix(`Change to ${suggestion}`, setScalar(node, suggestion))
              : replacementFix(node, suggestion),
          ],
        };
      }
    }
  },
  topology: emptySizes,
};
