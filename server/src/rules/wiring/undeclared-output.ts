import { outputsOf } from '../../java/outputs';
import { endsOf } from '../../model/topology';
import type { Definition } from '../../sources/flux/objects';
import type { FluxStream } from '../../sources/flux/topology';
import { setPath } from '../../syntax/edits';
import { child, stringOf } from '../../syntax/nodes';
import { listed, quote } from '../../words/phrases';
import { closest } from '../../words/spelling';
import { fix, type Rule } from '../rule';
import { replacementFix } from '../text-fixes';

const SYSTEM_STREAMS = ['__tick', '__metrics_tick', '__flush', '__credentials', '__metrics', '__system'];

const bolts =
  '- id: "split"\n  className: "org.apache.storm.flux.wrappers.bolts.FluxShellBolt"\n  constructorArgs:\n    - ["python3", "split.py"]\n    - ["word"]';
const streams = (field: string): string =>
  `- from: "source"\n  to: "split"\n  grouping:\n    type: SHUFFLE\n- from: "split"\n  to: "enrich"\n  grouping:\n    type: FIELDS\n    args: ["${field}"]`;

export const undeclaredOutput: Rule = {
  name: 'undeclared-output',
  severity: 'error',
  summary: 'A stream reads a stream id or groups by a field that its source does not declare.',
  why: 'Nimbus refuses the topology, and --dry-run does not notice. This is checked where the outputs are known, as they are for shell spouts and bolts, for a class whose `declareOutputFields` is straight-line code over constants, and for those of StormCrawler. It is a warning where the build does not give the version of StormCrawler.',
  bad: { bolts, streams: streams('term') },
  good: { bolts, streams: streams('word') },
  *flux(flux, analysis) {
    const { spouts, bolts } = flux.sections;
    // Of two streams with the same ends, only the later one is checked by Nimbus.
    const effective = new Map<string, FluxStream>();
    for (const stream of flux.streams) effective.set(endsOf(stream), stream);
    for (const { from = '', streamId, grouping, args: fields, node } of effective.values()) {
      const source = spouts.winners.get(from) ?? bolts.winners.get(from);
      const { streams: outputs, open, isAssumed } = (source && outputsOf(source, analysis)) ?? {};
      const written = child(child(node, 'grouping'), 'streamId');
      if (streamId !== undefined && (from === '__system' || streamId.startsWith('__'))) {
        const known = from === '__system' ? SYSTEM_STREAMS : source && addedStreams(source);
        const message = `${quote(from)} has no stream ${quote(streamId)}.${from === '__system' || streamId === '__tick' ? ' Ticks are the stream __tick of __system.' : ''}`;
        if (known && !known.includes(streamId)) yield { at: (written ?? child(node, 'from') ?? node).span, message };
        continue;
      }
      if (!outputs || streamId === undefined || streamId === '$checkpoint') continue;
      if (!outputs.has(streamId) && !(open && streamId !== 'default')) {
        const names = [...outputs.keys()];
        const suggestion = names.length === 1 ? names[0] : closest(streamId, names);
        yield {
          at: (written ?? child(node, 'from') ?? node).span,
          severity: isAssumed ? 'warning' : undefined,
          message: `${quote(from)} does not declare the stream ${quote(streamId)}. It declares ${listed(names.map(quote)) || 'none'}.`,
          fixes: () => [
            suggestion === undefined
              ? undefined
              : fix(`Read the stream ${quote(suggestion)}`, setPath(node, ['grouping', 'streamId'], suggestion)),
          ],
        };
      }
      const declared = grouping === 'FIELDS' ? outputs.get(streamId) : undefined;
      for (const field of fields) {
        if (!declared || field.kind !== 'scalar' || declared.includes(field.text)) continue;
        const suggestion = closest(field.text, declared) ?? (declared.length === 1 ? declared[0] : undefined);
        // Storm 2 looks for the field in all of the source's streams, and the worker then fails on the first tuple.
        const elsewhere = open || [...outputs.values()].some((other) => other?.includes(field.text) ?? true);
        yield {
          at: field.span,
          severity: isAssumed || (elsewhere && !flux.facts.stormVersion?.isIn({ before: '2.0.0' })) ? 'warning' : undefined,
          message: `Stream ${quote(streamId)} of ${quote(from)} has no field ${quote(field.text)}. It has ${listed(declared.map(quote)) || 'none'}.`,
          fixes: () => [fields.some((other) => stringOf(other) === suggestion) ? undefined : replacementFix(field, suggestion)],
        };
      }
    }
  },
};

/** The streams that Storm declares on behalf of every spout or bolt. */
function addedStreams({ kind }: Definition): string[] {
  const acking = kind === 'spout' ? ['__ack_init'] : ['__ack_ack', '__ack_fail', '__ack_reset_timeout'];
  return ['__metrics', '__system', '__eventlog', ...acking];
}
