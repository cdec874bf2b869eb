import { removeLines } from '../../syntax/removal';
import { textOf } from '../../syntax/source';
import { fix, safeFix, type Rule } from '../rule';

export const secondDocument: Rule = {
  name: 'second-document',
  severity: 'error',
  summary: 'The file holds more than one YAML document.',
  why: 'Flux reads exactly one document. Even a `---` on the last line starts a second one.',
  bad: { instead: ['topology.flux', 'name: "orders"\nspouts:\n  - id: "source"\n    className: "com.acme.OrderSpout"\n---\n'] },
  good: { instead: ['topology.flux', '---\nname: "orders"\nspouts:\n  - id: "source"\n    className: "com.acme.OrderSpout"\n'] },
  *document({ faults, file }) {
    for (const { kind, span, message } of faults) {
      if (kind !== 'second-document') continue;
      const isLast = file.text.slice(span.end).replace(/#.*/g, '').trim() === '';
      yield {
        at: span,
        message,
        fixes: () => [
          textOf(span).trim() === '---' ? (isLast ? safeFix : fix)('Remove the --- line', [removeLines(span)]) : undefined,
        ],
      };
    }
  },
};
