import { replace, setScalar } from '../../syntax/edits';
import { asMap, itemsOf, type Node, type Scalar } from '../../syntax/nodes';
import { exactText } from '../../syntax/scalars';
import { isSecret } from '../../syntax/secrets';
import { textOf } from '../../syntax/source';
import { fix, type Fix, type Problem, type Rule } from '../rule';

const SURPRISING_NUMBER = /^[-+]?(?:0\d+|\d[\d_]*(?::\d+)+)$/;
const UNTYPED_SLOTS = new Set(['value', 'args', 'constructorArgs', 'factoryArgs']);
const TEXT_SLOTS = new Set(['id', 'name', 'from', 'to', 'ref', 'file', 'streamId', 'className', 'grouping', 'includes']);

export const surprisingScalar: Rule = {
  name: 'surprising-scalar',
  severity: 'warning',
  summary: 'YAML 1.1 reads a value as something other than what it looks like.',
  why: 'Flux reads YAML 1.1, where `010` is 8, `1:30` is 90, `no` and `off` are false, and `2024-01-31` is a date. Quote the value to keep it as text.',
  bad: { config: 'acme.country: NO', bolt: 'parallelism: 010' },
  good: { config: 'acme.country: "NO"', bolt: 'parallelism: 10' },
  flux(_, { context, documents }) {
    const problems: Problem[] = [];
    const seen = new Set<Node>();
    const visit = (node: Node, key: string, untyped: boolean): void => {
      if (node.kind === 'scalar') {
        const problem = node.quoted || node.type === 'string' ? undefined : surpriseOf(node, key, context.keys.isPublished(key));
        if (problem) problems.push(problem);
      } else if (!seen.has(node)) {
        seen.add(node);
        for (const item of itemsOf(node)) visit(item, key, untyped);
        for (const { name, value } of asMap(node)?.written ?? []) {
          if (untyped || !TEXT_SLOTS.has(name)) visit(value, name, untyped || UNTYPED_SLOTS.has(name));
        }
      }
    };
    for (const { name, value } of documents.flatMap(({ map }) => map?.written ?? [])) visit(value, name, name === 'config');
    return problems;
  },
};

function surpriseOf(node: Scalar, key: string, isCatalogued: boolean): Problem | undefined {
  const { text, type, value, span } = node;
  if (type === 'integer' && !SURPRISING_NUMBER.test(text)) return undefined;
  if (key === 'includes' || key === 'name' || key === 'override' || key === 'resource' || isSecret(node, key)) return undefined;
  const quoteIt = (): Fix | undefined =>
    fix('Quote it, to keep it as text', node.home ? [replace(span, `"${textOf(span)}"`)] : undefined);
  if (type === 'integer' && value !== Number(text)) {
    const isOctal = !text.includes(':');
    const wantsNumber = isCatalogued || /^(?:parallelism|numTasks|\w+Load)$/.test(key);
    return {
      at: span,
      message: `YAML reads ${text} as ${isOctal ? 'octal' : 'base 60'}, so this is the number ${exactText(node)}.`,
      fixes: () => [
        isOctal && Number.isSafeInteger(Number(text))
          ? fix(`Change to ${Number(text)}`, setScalar(node, Number(text)))
          : undefined,
        wantsNumber ? undefined : quoteIt(),
      ],
    };
  }
  // Known keys are checked against their types, and `yes` is a fair way to write a flag.
  if (isCatalogued) return undefined;
  if (type === 'timestamp')
    return { at: span, message: `YAML reads ${text} as a java.util.Date, not as text.`, fixes: () => [quoteIt()] };
  if (type !== 'boolean' || /^(?:true|false)$/i.test(text) || /enable|disable|debug|(?:^|\.)(?:is|use|has)[.A-Z_]/.test(key))
    return undefined;
  return {
    at: span,
    message: `YAML reads ${text} as the boolean ${String(value)}, not as text.`,
    fixes: () => [quoteIt(), fix(`Change to ${String(value)}`, setScalar(node, value === true))],
  };
}
