import { unmet, type Check } from '../../model/checks';
import { child, isNull, lacks, type Node } from '../../syntax/nodes';
import { listed } from '../../words/phrases';

export interface Mismatch {
  readonly node: Node;
  /** Completes "must be ...". */
  readonly expected: string;
}

const STRING: Check = { kind: 'string' };
const STRINGS: Check = { kind: 'stringList' };
const NOT_NULL: Check = { kind: 'notNull' };

/** The first of Storm's ConfigValidation checks that a value fails. Null passes nearly all of them. */
export function mismatchOf(node: Node, checks: readonly Check[]): Mismatch | undefined {
  return firstOf(checks, (check) => apply(node, check));
}

function apply(node: Node, check: Check): Mismatch | undefined {
  if (node.kind === 'unknown') return undefined;
  const demand = (holds: boolean, expected: string): Mismatch | undefined => (holds ? undefined : { node, expected });
  const choices = check.kind === 'string' ? (check.values as string[] | undefined) : undefined;
  const folded = (text: string): string => (check.anyCase ? text.toUpperCase() : text);
  if (choices)
    return demand(node.kind === 'scalar' && choices.map(folded).includes(folded(node.text)), `one of ${listed(choices, 'or')}`);
  if (check.kind === 'custom') return applyValidator(node, check.validator);
  if (isNull(node)) return demand(!unmet(check, null), 'set');

  const type = node.kind === 'scalar' ? node.type : node.kind;
  switch (check.kind) {
    case 'stringOrStringList':
      return type === 'string'
        ? undefined
        : node.kind === 'list'
          ? apply(node, STRINGS)
          : { node, expected: 'text or a list of texts' };
    case 'scalar':
      return demand(node.kind === 'scalar', 'a single value');
    case 'stringList':
      return apply(node, { kind: 'list', entries: [STRING] });
    case 'list':
      return node.kind === 'list'
        ? firstOf(node.items, (item) => mismatchOf(item, check.entries ?? []))
        : { node, expected: 'a list' };
    case 'map':
      if (node.kind !== 'map') return { node, expected: 'a map' };
      return firstOf(
        [...node.entries.values()],
        ({ key, value }) => mismatchOf(key, check.keys ?? []) ?? mismatchOf(value, (check.values ?? []) as Check[]),
      );
    default: {
      const expected = unmet(check, node.kind === 'scalar' && type !== 'timestamp' ? node.value : {});
      return expected === undefined ? undefined : { node, expected };
    }
  }
}

function applyValidator(node: Node, validator: string | undefined): Mismatch | undefined {
  if (validator === 'MapOfStringToMapOfStringToObjectValidator') {
    const inner = [NOT_NULL, { kind: 'map', keys: [STRING] }];
    return mismatchOf(node, [NOT_NULL, { kind: 'map', keys: [STRING], values: inner }]);
  }
  if (validator === 'PacemakerAuthTypeValidator') return apply(node, { kind: 'string', values: ['NONE', 'DIGEST', 'KERBEROS'] });
  if (isNull(node)) return undefined;
  const listsOfStrings: Check = { kind: 'list', entries: [NOT_NULL, { kind: 'list', entries: [NOT_NULL, STRING] }] };
  switch (validator) {
    case 'KryoRegValidator':
      if (node.kind !== 'list') return { node, expected: 'a list' };
      return firstOf(node.items, (item) =>
        mismatchOf(
          item,
          item.kind === 'map' ? [{ kind: 'map', keys: [STRING], values: [NOT_NULL, STRING] }] : [NOT_NULL, STRING],
        ),
      );
    case 'MetricRegistryValidator':
      return withKeys(node, { class: STRING, 'parallelism.hint': { kind: 'integer' } });
    case 'ClusterMetricRegistryValidator':
    case 'EventLoggerRegistryValidator':
    case 'MetricReportersValidator':
      return withKeys(node, { class: STRING });
    case 'ListOfListOfStringValidator':
      return apply(node, listsOfStrings);
    case 'CustomIsExactlyOneOfValidators':
      return node.kind === 'map' ? apply(node, { kind: 'map', values: [{ kind: 'map' }] }) : apply(node, listsOfStrings);
    default:
      return undefined;
  }
}

function withKeys(node: Node, checks: Record<string, Check>): Mismatch | undefined {
  const keys = Object.keys(checks);
  if (node.kind !== 'map' || keys.some((key) => !node.entries.has(key) && lacks(node, key)))
    return { node, expected: `a map with ${listed(keys)}` };
  return firstOf(Object.entries(checks), ([key, check]) => {
    const value = child(node, key);
    return value && apply(value, check);
  });
}

function firstOf<T>(items: readonly T[], test: (item: T) => Mismatch | undefined): Mismatch | undefined {
  for (const item of items) {
    const mismatch = test(item);
    if (mismatch) return mismatch;
  }
  return undefined;
}
