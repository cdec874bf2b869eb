import { describeValue } from '../../schema/messages';
import { isNamedDefaults, type Loss, type Merged } from '../../sources/flux/includes';
import type { FluxTopology } from '../../sources/flux/topology';
import { originOf, spanOfValue } from '../../sources/origins';
import { combine, setPath, setScalar, type Edit } from '../../syntax/edits';
import { asMap, child, headOf, type Node } from '../../syntax/nodes';
import { placeOf, textOf, type Span } from '../../syntax/source';
import { quote } from '../../words/phrases';
import { fix, type Fix, type Problem, type Rule } from '../rule';

const base = {
  config: 'topology.message.timeout.secs: 60',
  files: { 'conf.yaml': 'config:\n  topology.message.timeout.secs: 300\n' },
};

export const overriddenValue: Rule = {
  name: 'overridden-value',
  severity: 'warning',
  summary: 'A value never takes effect, because another file wins.',
  why: 'An include with `override: true` beats even the main file, and an include without it loses to every earlier one. It is normal for the main file, or a later include with `override: true`, to replace a default from an include. That is not reported, and neither is a value in a file with `default` in its name. A hover on such a value shows which one is used.',
  bad: { ...base, top: 'includes:\n  - file: "conf.yaml"\n    override: true' },
  good: { files: base.files, top: 'includes:\n  - file: "conf.yaml"\n    override: true' },
  *flux(flux, analysis) {
    for (const merged of [flux.mergedName, flux.mergedConfig]) {
      for (const loss of surprisingLosses(merged, flux)) {
        const { loser, winner } = loss;
        if (isSameValue(loser.value, winner.value)) continue;
        const removal = (): Edit[] | undefined => analysis.writer.remove(originOf(loser));
        const moved = (): Fix | undefined =>
          loser.value.kind === 'scalar' && loser.value.placeholders.length === 0 && loser.value.value !== null
            ? fix('Move this value to where it takes effect', combine(setScalar(winner.value, loser.value.value), removal()))
            : undefined;
        const value = winner.value.kind === 'scalar' ? ` to ${describeValue(winner.value, winner.name)}` : '';
        yield problemOf(loss, loser.key.span, spanOfValue(winner), `sets ${loser.name}${value}`, () => [
          moved(),
          fix(`Remove this ${loser.name}`, removal()),
        ]);
      }
    }
    for (const merged of Object.values(flux.sections)) {
      for (const loss of surprisingLosses(merged, flux)) {
        const [loser, winner] = [loss.loser, loss.winner].map(({ node }) => headOf(child(node, 'id') ?? node)) as [Span, Span];
        if (textOf(loss.loser.node.span) !== textOf(loss.winner.node.span))
          yield problemOf(loss, loser, winner, `defines the whole ${loss.loser.kind} ${quote(loss.name)}`, () => []);
      }
    }
  },
};

/** An include is there to be beaten by the main file and by later includes, and defaults by anything. */
function surprisingLosses<T>({ losses, uncertain }: Merged<T>, { layers }: FluxTopology): Loss<T>[] {
  return losses.filter(({ name, loserLayer, winnerLayer }) => {
    if (uncertain.has(name) || loserLayer.document === winnerLayer.document || isNamedDefaults(loserLayer)) return false;
    return !loserLayer.include || (winnerLayer.include && layers.indexOf(winnerLayer) < layers.indexOf(loserLayer));
  });
}

function problemOf<T>(
  { loserLayer }: Loss<T>,
  at: Span,
  winner: Span,
  what: string,
  fixes: NonNullable<Problem['fixes']>,
): Problem {
  const include = asMap(loserLayer.include);
  const because = include ? 'is included earlier, and this file is included without override' : 'is included with override: true';
  return {
    at,
    inert: true,
    related: [{ at: winner, message: 'The value that wins' }],
    message: `This has no effect: ${placeOf(winner)} ${what}. ${winner.file.name} ${because}.`,
    fixes: () => [
      include && fix(`Include ${at.file.name} with override: true`, setPath(include, ['override'], true)),
      ...fixes(),
    ],
  };
}

function isSameValue(a: Node, b: Node): boolean {
  if (a.kind === 'scalar' && b.kind === 'scalar') return a.value === b.value;
  return textOf(a.span).replace(/\s+/g, ' ') === textOf(b.span).replace(/\s+/g, ' ');
}
