import { isAlias, isMap, isScalar, type ParsedNode } from 'yaml';
import { scalarFault, type TextFault } from './yaml-dialect';
import type { Lexed } from './yaml-lexer';
import { blockText, doubleQuotedText } from './yaml-text';

/** What we keep of the `yaml` package's nodes. They are read again after each edit, so they are small and of one shape. */
export interface Parsed {
  readonly kind: 'scalar' | 'alias' | 'map' | 'list';
  /** From the start of the block. */
  readonly start: number;
  readonly end: number;
  /** A scalar's text, or the anchor that an alias names. */
  readonly text: string;
  /** A scalar that is not plain, or a collection in brackets. */
  readonly delimited: boolean;
  /** A list's items, or a map's keys and values in turn. A key may have no value. */
  readonly items: readonly (Parsed | undefined)[];
  readonly anchor: string | undefined;
  readonly tag: string | undefined;
  readonly fault: Omit<TextFault, 'range'> | undefined;
}

export function compact(node: ParsedNode, block: string, blockIndents: Lexed['blockIndents'], inBrackets = false): Parsed {
  const start = node.range[0];
  const end = node.range[1];
  let kind: Parsed['kind'] = 'alias';
  let text = '';
  let delimited = false;
  let items: Parsed['items'] = [];
  let fault: Parsed['fault'];
  if (isScalar(node)) {
    kind = 'scalar';
    const written = block.slice(start, end);
    delimited = node.type !== 'PLAIN';
    const indent = delimited ? blockIndents.get(start) : undefined;
    if (indent !== undefined) text = blockText(written, indent);
    else text = node.type === 'QUOTE_DOUBLE' ? doubleQuotedText(written, node.source) : node.source;
    // Under a tag, = is ordinary text.
    if (written !== '=' || !node.tag) fault = scalarFault(written, !delimited, inBrackets);
  } else if (isAlias(node)) text = node.source;
  else {
    kind = isMap(node) ? 'map' : 'list';
    delimited = node.flow === true;
    const children: (ParsedNode | null)[] = isMap(node) ? [] : node.items;
    if (isMap(node)) for (const { key, value } of node.items) children.push(key, value);
    items = children.map((child) => (child ? compact(child, block, blockIndents, inBrackets || delimited) : undefined));
  }
  return { kind, start, end, text, delimited, items, anchor: node.anchor, tag: node.tag, fault };
}
