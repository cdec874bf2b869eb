import { mayDefine, type FluxTopology } from '../../sources/flux/topology';
import { child, type Node } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import { closest, didYouMean, slipFor } from '../../words/spelling';
import type { Problem, Rule } from '../rule';
import { replacementFix } from '../text-fixes';
import { unfedBolts, unseenIncludes } from './unseen';

const SYSTEM_SOURCES = /^(?:__system|__acker|__eventlogger|__metrics.*|\$checkpointspout)$/;

const stream = (from: string, to: string): string => `- from: "${from}"\n  to: "${to}"\n  grouping:\n    type: SHUFFLE`;
const bolts = '- id: "write"\n  className: "com.acme.WriteBolt"';

export const unknownEndpoint: Rule = {
  name: 'unknown-endpoint',
  severity: 'error',
  summary: 'A stream starts or ends at something that will not be in the topology.',
  why: 'A stream must end at a bolt, and start at a spout, at a bolt that has an input of its own, or at `__system`. A bad `to` is a NullPointerException in Flux; a bad `from` passes --dry-run and is refused by Nimbus. While an include cannot be found, an id that it could define is a warning, and only when it is a slip from a known id or a bolt is left with no input.',
  bad: { bolts, streams: stream('enrich', 'writer') },
  good: { bolts, streams: stream('enrich', 'write') },
  *flux(flux) {
    const { spouts, bolts, components } = flux.sections;
    const undeployed = new Map(flux.vertices.filter(({ deployed }) => deployed === false).map((bolt) => [bolt.id, bolt]));
    const boltIds = [...bolts.winners.keys()];
    const sourceIds = [...spouts.winners.keys(), ...boltIds, '__system'];
    const unknown = (node: Node, id: string, kinds: string, candidates: readonly string[]): Problem => {
      const suggestion = closest(id, candidates);
      const advice = components.winners.has(id) ? ' It is defined under components.' : didYouMean(suggestion);
      return {
        at: node.span,
        message: `There is no ${kinds} ${quote(id)}.${advice}`,
        fixes: () => [replacementFix(node, suggestion)],
      };
    };
    yield* despiteUnseenIncludes(flux);
    for (const { node, from, to } of flux.streams) {
      const [source, target] = [child(node, 'from'), child(node, 'to')];
      if (target && to !== undefined && !bolts.winners.has(to) && !mayDefine(flux, 'bolts', to)) {
        if (spouts.winners.has(to))
          yield { at: target.span, message: `${quote(to)} is a spout, and a stream can end only at a bolt.` };
        else yield unknown(target, to, 'bolt', boltIds);
      }
      if (
        !source ||
        from === undefined ||
        spouts.winners.has(from) ||
        SYSTEM_SOURCES.test(from) ||
        mayDefine(flux, 'spouts', from)
      )
        continue;
      const bolt = undeployed.get(from);
      if (bolt) {
        const message = `Bolt ${quote(from)} has no input, so Flux leaves it out, and Nimbus refuses this stream from it.`;
        yield { at: source.span, message, related: [{ at: bolt.anchor, message: 'No stream points to this bolt' }] };
      } else if (!bolts.winners.has(from) && !mayDefine(flux, 'bolts', from)) {
        yield unknown(source, from, 'spout or bolt', sourceIds);
      }
    }
  },
};

/** The unknown ids that an unseen include could define, but that the rest of the text gives away. */
function* despiteUnseenIncludes(flux: FluxTopology): Generator<Problem> {
  const unseen = unseenIncludes(flux, 'spouts', 'bolts');
  if (unseen === undefined) return;
  const { spouts, bolts } = flux.sections;
  const ids = new Set([...spouts.winners.keys(), ...bolts.winners.keys()]);
  const unfed = unfedBolts(flux).map(({ id }) => id);
  const suspect = (node: Node, what: string, meant: string, clue = ''): Problem => ({
    at: node.span,
    severity: 'warning',
    message: `There is no ${what}, unless it is in ${unseen}, which was not found.${clue}${didYouMean(meant)}`,
    fixes: () => [replacementFix(node, meant)],
  });
  for (const { node, from, to } of flux.streams) {
    const [source, target] = [child(node, 'from'), child(node, 'to')];
    if (target && to !== undefined && !bolts.winners.has(to)) {
      const near = closest(to, unfed) ?? slipFor(to, bolts.winners.keys());
      const meant = near ?? unfed.find((id) => id !== from);
      if (meant !== undefined)
        yield suspect(target, `bolt ${quote(to)}`, meant, unfed.includes(meant) ? ` Bolt ${quote(meant)} has no input.` : '');
    }
    if (source && from !== undefined && !ids.has(from) && !SYSTEM_SOURCES.test(from)) {
      const meant = slipFor(from, ids);
      if (meant !== undefined && meant !== to) yield suspect(source, `spout or bolt ${quote(from)}`, meant);
    }
  }
}
