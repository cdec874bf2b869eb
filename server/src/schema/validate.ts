import type { Entry, Mapping, Node, Scalar, Unknown } from '../syntax/nodes';
import { parseBoolean, parseInteger } from '../syntax/scalars';
import { mainType, schemaOfStep, schemas, type Schema, type SchemaName } from './schemas';
import * as validators from './validators';

/** A value, with the place in the schema that it fills. */
export interface Slot {
  readonly node: Node;
  readonly schema: Schema;
  /** The entry that holds the value, or the list that it is an item of. */
  readonly entry: Entry | undefined;
  readonly parent: Slot | undefined;
}

export interface UnknownKey {
  readonly map: Mapping;
  readonly entry: Entry;
  readonly slot: Slot;
}

export interface Validation {
  /** The tree as plain data, converted as the schema's types ask. */
  readonly data: unknown;
  readonly unknownKeys: readonly UnknownKey[];
  readonly invalid: readonly Slot[];
  /** Keys that only some Storm versions have. */
  readonly versioned: readonly Slot[];
  /** Entries that a later one with the same key replaces, and whose own value does not fit. */
  readonly badShadowed: readonly Entry[];
}

interface Notes {
  readonly versioned: Slot[];
  readonly badShadowed: Entry[];
}

/** Stands for text that does not convert, so that it fails whatever else the schema tolerates. */
const INCONVERTIBLE = {};

/**
 * Validates a tree with ajv and gives at most one fault for a value. Missing keys are left to the rules,
 * because they matter only in the definitions that Flux goes on to build.
 */
export function validate(name: SchemaName, root: Node): Validation {
  const top: Slot = { node: root, schema: schemas[name], entry: undefined, parent: undefined };
  const notes: Notes = { versioned: [], badShadowed: [] };
  const data = toData(top, name, notes);
  const unknownKeys: UnknownKey[] = [];
  const invalid = new Map<Node, Slot>();
  for (const error of validators[name](data) ? [] : (validators[name].errors ?? [])) {
    const slot = slotAt(top, error.instancePath);
    if (!slot || slot.node.kind === 'unknown' || error.keyword === 'required') continue;
    if (error.keyword !== 'additionalProperties') invalid.set(slot.node, slot);
    else if (slot.node.kind === 'map') {
      const entry = slot.node.entries.get(String(error.params.additionalProperty));
      if (entry) unknownKeys.push({ map: slot.node, entry, slot });
      // The key may be a slip for one that now looks absent.
      slot.node.partial = true;
    }
  }
  return { data, unknownKeys, invalid: [...invalid.values()], ...notes };
}

function toData(slot: Slot, name: SchemaName, notes: Notes): unknown {
  const { node, schema } = slot;
  if (node.kind === 'scalar' || node.kind === 'unknown') return convert(node, mainType(schema), name);
  // SnakeYAML takes a list in a String field for constructor arguments, so `[a]` gives "a".
  const wrapsText = node.kind === 'list' ? node.items.length === 1 && node.items[0]?.kind === 'scalar' : node.entries.size === 0;
  if (name === 'flux' && wrapsText && mainType(schema) === 'string' && !schema.enum) return '';
  if (node.kind === 'list') {
    const { items } = schema;
    return items
      ? node.items.map((item) => toData({ node: item, schema: items, entry: slot.entry, parent: slot }, name, notes))
      : [];
  }
  // A key may be `__proto__`.
  const data = Object.create(null) as Record<string, unknown>;
  if (!schema.properties && !schema.additionalProperties) return data;
  for (const entry of node.written.length > node.entries.size ? node.written : []) {
    if (node.entries.get(entry.name) !== entry && isMisfit(entry.value, schemaOfStep(schema, entry.name), name))
      notes.badShadowed.push(entry);
  }
  for (const entry of node.entries.values()) {
    const inner = schemaOfStep(schema, entry.name);
    const innerSlot = inner && { node: entry.value, schema: inner, entry, parent: slot };
    if (innerSlot && inner['x-since']) notes.versioned.push(innerSlot);
    data[entry.name] = innerSlot ? toData(innerSlot, name, notes) : null;
  }
  return data;
}

/** SnakeYAML and Jackson both convert text to the type of the field that it fills. */
function convert(node: Scalar | Unknown, type: string | undefined, name: SchemaName): unknown {
  if (node.kind === 'unknown' || node.type === 'null') return null;
  if (type === 'string') return node.text;
  if (type === 'boolean') return parseBoolean(node.text) ?? INCONVERTIBLE;
  if (type !== 'integer') return node.value;
  if (name === 'flux') return parseInteger(node.text) ?? INCONVERTIBLE;
  if (typeof node.value === 'number') return name === 'settings' ? node.value : Math.trunc(node.value);
  return /^\s*[-+]?\d+\s*$/.test(node.text) ? Number(node.text) : INCONVERTIBLE;
}

function isMisfit(node: Node, schema: Schema | undefined, name: SchemaName): boolean {
  const type = schema && mainType(schema);
  if (node.kind === 'unknown' || !type) return false;
  if (node.kind !== 'scalar') return type === 'integer' || type === 'boolean';
  return node.type === 'null'
    ? !schema.type?.includes('null')
    : type === 'array' || type === 'object' || convert(node, type, name) === INCONVERTIBLE;
}

function slotAt(top: Slot, pointer: string): Slot | undefined {
  let slot = top;
  for (const escaped of pointer.split('/').slice(1)) {
    const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    const parent = slot.node;
    const entry = parent.kind === 'map' ? parent.entries.get(key) : slot.entry;
    const node = parent.kind === 'list' ? parent.items[Number(key)] : entry?.value;
    const schema = schemaOfStep(slot.schema, parent.kind === 'list' ? Number(key) : key);
    if (!node || !schema) return undefined;
    slot = { node, schema, entry, parent: slot };
  }
  return slot;
}
