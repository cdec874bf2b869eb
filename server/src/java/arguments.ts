import { referencesIn, type Call } from '../sources/flux/objects';
import { child, stringOf, type Node, type Scalar } from '../syntax/nodes';
import { JAVA_INT_MAX } from '../syntax/scalars';
import { STRING } from './hierarchy';

/** What Flux holds once it has built a definition. */
export interface Instance {
  readonly type: string;
  /** Otherwise a factory made it, and it may be of any subclass. */
  readonly exact: boolean;
}

/** A value as Flux passes it. Without a type it is unknown, or is a null that another rule reports. */
export interface Argument extends Partial<Instance> {
  readonly node: Node;
  /** Set for a value that is written in the file. */
  readonly scalar?: Scalar;
  /** Set for a list that is written in the file. */
  readonly items?: readonly Argument[];
}

export const LIST = 'java.util.ArrayList';

const SCALAR_TYPES = {
  string: STRING,
  float: 'java.lang.Double',
  boolean: 'java.lang.Boolean',
  timestamp: 'java.util.Date',
  null: undefined,
};

/** Nothing when even the number of arguments is unknown. */
export function argumentsOf(call: Call, instanceOf: (id: string) => Instance | undefined): Argument[] | undefined {
  const { via, node, args } = call;
  const listKeys = {
    constructor: ['constructorArgs'],
    factory: ['constructorArgs', 'factoryArgs'],
    method: ['args'],
    property: [],
  };
  const lists = listKeys[via].flatMap((key) => child(node, key) ?? []);
  if (node.partial || lists.some((list) => list.kind !== 'list' || list.partial)) return undefined;
  if (via === 'property' && args.length === 0) return [{ node }];
  const component = (id: Node, at: Node): Argument => ({ node: at, ...instanceOf(stringOf(id) ?? '') });
  return args.map((arg) => {
    const [first, ...others] = referencesIn(call, arg);
    if (first?.inList)
      return { node: arg, type: LIST, exact: true, items: [first, ...others].map(({ id }) => component(id, id)) };
    if (first) return component(first.id, arg);
    const reflist = via !== 'property' && arg.kind === 'map' && arg.entries.size === 1 ? child(arg, 'reflist') : undefined;
    return reflist && reflist.kind !== 'list' ? { node: arg } : { ...literal(reflist ?? arg), node: arg };
  });
}

/** The object that SnakeYAML builds for a value. Only a list's own items matter to Flux, so no deeper ones are read. */
export function literal(node: Node, isItem = false): Argument {
  if (node.kind === 'unknown' || (node.kind !== 'scalar' && node.partial)) return { node };
  if (node.kind === 'map') return { node, type: 'java.util.LinkedHashMap', exact: true };
  if (node.kind === 'list')
    return { node, type: LIST, exact: true, items: isItem ? undefined : node.items.map((item) => literal(item, true)) };
  if (node.placeholders.some(({ outcome }) => outcome !== 'filled')) return { node };
  return { node, scalar: node, exact: true, type: node.type === 'integer' ? integerType(node) : SCALAR_TYPES[node.type] };
}

function integerType({ value, text }: Scalar): string {
  const number = Number(value);
  if (number >= -JAVA_INT_MAX - 1 && number <= JAVA_INT_MAX) return 'java.lang.Integer';
  // A double cannot tell Long.MAX_VALUE from the next number.
  const whole = /^-?[1-9]\d*$/.test(text) ? BigInt(text) : number;
  return whole >= -(2n ** 63n) && whole < 2n ** 63n ? 'java.lang.Long' : 'java.math.BigInteger';
}
