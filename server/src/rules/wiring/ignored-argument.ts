import { choicesOf, schemaAt } from '../../schema/schemas';
import { referencesIn, targetOf, type Components } from '../../sources/flux/objects';
import { asMap, child, descendants, headOf, isNull, lacks, type Mapping, type Node } from '../../syntax/nodes';
import { quote } from '../../words/phrases';
import type { Problem, Rule } from '../rule';
import { removalFix } from '../text-fixes';

const GROUPINGS = choicesOf(schemaAt('flux', ['streams', 0, 'grouping', 'type']) ?? {});

const top = 'components:\n  - id: "pool"\n    className: "com.acme.Pool"';

export const ignoredArgument: Rule = {
  name: 'ignored-argument',
  severity: 'warning',
  summary: 'Flux does not use an argument or a ref as it is written.',
  why: 'A ref counts only as a whole argument: inside a list or map it stays a plain map. `factory` is ignored beside `constructorArgs`, `factoryArgs` need a `factory`, and a grouping reads `args` only for FIELDS and `customClass` only for CUSTOM. FIELDS with no fields sends everything to one task.',
  bad: { top, bolt: 'constructorArgs:\n  - [{ ref: "pool" }]' },
  good: { top, bolt: 'constructorArgs:\n  - reflist: ["pool"]' },
  *flux({ definitions, streams, sections }) {
    for (const definition of definitions) {
      const { node } = definition;
      if (definition.calls[0].via === 'constructor' && !node.partial && child(node, 'constructorArgs')?.kind !== 'unknown') {
        if (!lacks(node, 'factory'))
          yield* ignored(node, 'factory', 'Flux calls the constructor, not the factory, when there are constructorArgs.');
        else yield* ignored(node, 'factoryArgs', 'factoryArgs are not used without a factory.');
      }
      for (const call of definition.calls) {
        for (const arg of call.args.filter((arg) => arg.kind !== 'scalar' && referencesIn(call, arg).length === 0))
          yield* buriedRefs(arg, sections.components.winners);
      }
    }
    for (const { node, grouping: type } of streams) {
      const grouping = asMap(child(node, 'grouping'));
      const args = child(grouping, 'args');
      if (!grouping || type === undefined || !GROUPINGS.includes(type)) continue;
      if (type !== 'FIELDS') yield* ignored(grouping, 'args', `A ${type} grouping ignores args; only FIELDS groups by fields.`);
      else if (args?.kind === 'list' && args.items.length === 0)
        yield { at: args.span, message: 'FIELDS with no fields acts as GLOBAL: one task gets every tuple.' };
      if (type !== 'CUSTOM')
        yield* ignored(grouping, 'customClass', `A ${type} grouping ignores customClass; only CUSTOM uses it.`);
    }
  },
};

function* ignored(map: Mapping, key: string, message: string): Generator<Problem> {
  const entry = map.entries.get(key);
  if (!entry || isNull(entry.value) || (entry.value.kind === 'list' && entry.value.items.length === 0)) return;
  yield { at: entry.key.span, inert: true, message, fixes: () => [removalFix(map, entry)] };
}

function* buriedRefs(arg: Node, components: Components): Generator<Problem> {
  for (const node of descendants(arg)) {
    const target = targetOf(node, components);
    if (!target) continue;
    const advice = arg.kind === 'list' ? ' For a list of components, use reflist.' : '';
    yield {
      at: headOf(node),
      message: `Flux passes this as a plain map, not as component ${quote(target.id ?? '')}: a ref must be a whole argument.${advice}`,
    };
  }
}
