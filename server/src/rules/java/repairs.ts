import { LIST, literal, type Argument } from '../../java/arguments';
import type { Binding } from '../../java/bind';
import { assign, coerce, type Misfit } from '../../java/coercion';
import { STRING, type Method } from '../../java/hierarchy';
import { has, PUBLIC } from '../../model/classes';
import type { Call } from '../../sources/flux/objects';
import { replace } from '../../syntax/edits';
import { resolvePlain } from '../../syntax/scalars';
import { textOf } from '../../syntax/source';
import { fix, type Fix } from '../rule';

/** Another way to write some arguments, and what Flux would then pass. */
interface Rewrite {
  readonly fix: Fix | undefined;
  readonly argument: Argument;
}

/** The small changes after which an overload takes the arguments: quotes, or brackets. */
export function argumentFixes({ candidates, args, field, runtime }: Binding, call: Call, misfit?: Misfit, tried?: Method): Fix[] {
  const isAsIs = field || misfit?.reason === 'item' || (call.via === 'property' && runtime.flux.isIn({ before: '2.0.0' }));
  const fits = (argument: Argument, type = ''): boolean => {
    const fit = isAsIs ? assign(argument, type, runtime.hierarchy) : coerce(argument, type, runtime);
    return fit.matches !== false && !fit.misfit;
  };
  const repairs = (argument: Argument | undefined, type: string | undefined): Rewrite[] =>
    argument ? rewritesOf(argument).filter((rewrite) => fits(rewrite.argument, type)) : [];
  const wrongIn = (given: readonly Argument[], parameters: readonly string[]): number[] =>
    [...given.keys()].filter((index) => !fits(given[index] as Argument, parameters[index]));
  const rewrites =
    misfit && wrongIn(args, tried?.parameters ?? []).length < 2
      ? repairs(misfit.argument, misfit.type)
      : candidates.flatMap((method): Rewrite[] => {
          const { parameters } = method;
          const last = parameters.length - 1;
          const spread =
            parameters[last]?.endsWith('[]') && args.length > parameters.length ? gathered(args.slice(last)) : undefined;
          const given = spread ? [...args.slice(0, last), spread.argument] : args;
          if (!has(method, PUBLIC) || given.length !== parameters.length) return [];
          const [wrong, another] = wrongIn(given, parameters);
          if (spread) return wrong === undefined ? [spread] : [];
          return wrong !== undefined && another === undefined ? repairs(given[wrong], parameters[wrong]) : [];
        });
  return [...new Map(rewrites.flatMap(({ fix }) => (fix ? [[fix.title, fix] as const] : []))).values()];
}

function rewritesOf(argument: Argument): Rewrite[] {
  const { scalar } = argument;
  const list = gathered([argument]);
  if (!scalar || !list) return [];
  const written = textOf(scalar.span);
  const plain = resolvePlain(scalar.text);
  const respelt = (title: string, text: string, as: Argument): Rewrite => ({
    fix: fix(title, [replace(scalar.span, text)]),
    argument: as,
  });
  if (scalar.type !== 'string') return [respelt('Quote it, to pass text', `"${written}"`, { ...argument, type: STRING }), list];
  const canUnquote = scalar.quoted && plain.type !== 'string' && plain.type !== 'null';
  return canUnquote ? [respelt('Remove the quotes', written.slice(1, -1), literal({ ...scalar, ...plain })), list] : [list];
}

/** Scalars as one list. Nothing if text between or in them, such as a comment or an anchor, would not survive. */
function gathered(items: readonly Argument[]): Rewrite | undefined {
  const spans = items.flatMap(({ scalar }) => scalar?.span ?? []);
  const [first] = spans;
  const texts = spans.map(textOf);
  if (!first || spans.length < items.length || texts.some((text) => /[\r\n]|^[|>*]/.test(text))) return undefined;
  const gaps = spans.slice(1).map(({ start }, index) => first.file.text.slice(spans[index]?.end, start));
  if (!gaps.every((gap) => /^[\s,-]+$/.test(gap))) return undefined;
  // Between brackets, these characters end a plain scalar.
  const inFlow = texts.map((text) => (/^[^"'].*[,:?[\]{}]/.test(text) ? JSON.stringify(text) : text));
  const edit = replace(first.file.span(first.start, spans.at(-1)?.end), `[${inFlow.join(', ')}]`);
  return {
    fix: fix(items.length > 1 ? 'Put these in one list' : 'Put it in a list', [edit]),
    argument: { node: (items[0] as Argument).node, type: LIST, exact: true, items },
  };
}
