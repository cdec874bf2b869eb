import { WORKERS } from '../../model/config';
import type { Stream } from '../../model/topology';
import { explainInvalidValue } from '../../schema/messages';
import { spanOfValue } from '../../sources/origins';
import { setScalar } from '../../syntax/edits';
import { headOf, stringOf } from '../../syntax/nodes';
import { JAVA_INT_MAX } from '../../syntax/scalars';
import { safeFix, type Problem, type Rule } from '../rule';
import { settingFix, spanOfSetting } from '../setting-problems';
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
        yield {
          at: entry?.value === node ? spanOfValue(entry) : headOf(node),
          message,
          severity: isTolerated ? 'warning' : undefined,
          fixes: () => [
            onlyCase && node.kind === 'scalar' && node.placeholders.length === 0
              ? safeFix(`Change to ${suggestion}`, setScalar(node, suggestion))
              : replacementFix(node, suggestion),
          ],
        };
      }
    }
  },
  *topology({ vertices, config, streams, facts }) {
    for (const { id, parallelism, numTasks, deployed, kind, tasksFrom, tasks, anchor } of vertices) {
      if (deployed === false) continue;
      if (parallelism.entry && typeof parallelism.value === 'number' && parallelism.value < 1) {
        const message = `${parallelism.name} must be at least 1, but is ${parallelism.value}.`;
        yield {
          at: spanOfValue(parallelism.entry),
          message,
          severity: deployed ? undefined : 'warning',
          fixes: () => [settingFix(parallelism, 1)],
        };
      } else if (tasks === 0) {
        // On Storm 2, a running sender's load-aware shuffle throws when it has no target.
        const isShuffledTo = ({ from, to, grouping }: Stream): boolean =>
          to === id && grouping?.endsWith('SHUFFLE') === true && vertices.some((sender) => sender.id === from && sender.tasks);
        const crashesSender =
          facts.stormVersion?.isIn({ from: '2.0.0' }) &&
          config.boolean('topology.disable.loadaware.messaging').value === false &&
          streams.some(isShuffledTo);
        const subject = tasksFrom === numTasks ? `this ${kind}` : 'spouts and bolts without numTasks';
        const fixes: Problem['fixes'] = () => [
          settingFix(tasksFrom, tasksFrom === numTasks ? (parallelism.value ?? 1) : (config.number(WORKERS).value ?? 1)),
        ];
        yield {
          at: spanOfSetting(tasksFrom, anchor),
          severity: crashesSender ? undefined : 'warning',
          message: `With ${tasksFrom.name} at 0, Storm starts no executor for ${subject}.`,
          fixes,
        };
      }
    }
  },
};
