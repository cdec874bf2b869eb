import { isCertain } from '../../model/flux';
import { shellOutputsOf } from '../../model/outputs';
import { setPath } from '../../syntax/edits';
import { child, stringOf } from '../../syntax/nodes';
import { closest, listed, quote } from '../../syntax/words';
import { replacementFix } from '../common';
import { fix, type Rule } from '../rule';

const bolts =
  '- id: "split"\n  className: "org.apache.storm.flux.wrappers.bolts.FluxShellBolt"\n  constructorArgs:\n    - ["python3", "split.py"]\n    - ["word"]';
const streams = (field: string): string =>
  `- from: "source"\n  to: "split"\n  grouping:\n    type: SHUFFLE\n- from: "split"\n  to: "enrich"\n  grouping:\n    type: FIELDS\n    args: ["${field}"]`;

export const undeclaredOutput: Rule = {
  name: 'undeclared-output',
  severity: 'error',
  summary: 'A stream reads a stream id or groups by a field that its source does not declare.',
  why: 'Nimbus refuses the topology, and --dry-run does not notice. This is checked where the outputs are known, as they are for shell spouts and bolts.',
  bad: { bolts, streams: streams('term') },
  good: { bolts, streams: streams('word') },
  *flux(flux) {
    const { spouts, bolts } = flux.sections;
    // Of two streams with the same ends, only the later one is checked by Nimbus.
    const effective = new Map(flux.streams.map((stream) => [JSON.stringify([stream.from, stream.to, stream.streamId]), stream]));
    for (const { from = '', streamId, grouping, fields, node } of effective.values()) {
      const source = spouts.winners.get(from) ?? bolts.winners.get(from);
      const outputs = source && isCertain(flux, source) ? shellOutputsOf(source) : undefined;
      if (!outputs || streamId === undefined || /^(?:__|\$checkpoint$)/.test(streamId)) continue;
      if (!outputs.has(streamId)) {
        const written = child(child(node, 'grouping'), 'streamId');
        const names = [...outputs.keys()];
        const suggestion = names.length === 1 ? names[0] : closest(streamId, names);
        yield {
          at: (written ?? child(node, 'from') ?? node).span,
          message: `${quote(from)} does not declare the stream ${quote(streamId)}. It declares ${listed(names.map(quote)) || 'none'}.`,
          fixes: () => [
            suggestion === undefined
              ? undefined
              : fix(`Read the stream ${quote(suggestion)}`, setPath(node, ['grouping', 'streamId'], suggestion)),
          ],
        };
      }
      const declared = grouping === 'FIELDS' ? outputs.get(streamId)?.map((field) => stringOf(field) ?? '') : undefined;
      for (const field of fields) {
        if (!declared || field.kind !== 'scalar' || declared.includes(field.text)) continue;
        const suggestion = closest(field.text, declared) ?? (declared.length === 1 ? declared[0] : undefined);
        yield {
          at: field.span,
          message: `Stream ${quote(streamId)} of ${quote(from)} has no field ${quote(field.text)}. It has ${listed(declared.map(quote)) || 'none'}.`,
          fixes: () => [fields.some((other) => stringOf(other) === suggestion) ? undefined : replacementFix(field, suggestion)],
        };
      }
    }
  },
};
